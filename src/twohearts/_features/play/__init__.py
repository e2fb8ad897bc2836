"""Starting a game, inviting people to it, and the table itself."""
