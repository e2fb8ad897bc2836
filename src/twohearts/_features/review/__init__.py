"""Looking back at a game: its grades, its record, a hand tried again, and a link to share."""
