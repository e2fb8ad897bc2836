"""Web Push: telling a player who is away that a game waits. See docs/contributors/server.md."""
