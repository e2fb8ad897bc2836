"""Matches between two bots.

A match is a run of rounds. A round is one deal (or one game's deals) played from every seat, and
follows from the match and its index alone, so it does not matter where it is played.
"""
