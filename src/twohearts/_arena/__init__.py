"""Matches between two bots, or among more as a round robin.

A match is a run of rounds. A round is one deal (or one game's deals) played by every pairing from
every seat. It follows from the match and its index alone, so it does not matter where it is played.
"""
