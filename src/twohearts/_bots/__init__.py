"""Computer players. A view goes in and a card comes out, so they cannot see a hidden card."""
