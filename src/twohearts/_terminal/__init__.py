"""The game and the review in a terminal. See docs/players/terminal.md."""
