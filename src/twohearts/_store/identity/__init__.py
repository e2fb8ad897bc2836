"""Players and their devices, from the first visit to a merge or a deletion."""
