"""The daily deal and the duplicate evening: who meets whom, and what a result is worth.

Both are made of contests. A contest is a few deals that several tables play. Each of its games is
sealed, so that it cannot be reviewed or exported, until the contest opens.
"""
