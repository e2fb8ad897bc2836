"""Checks every shipped puzzle, and shows how often each level solves those of each difficulty.

python -m benchmarks.puzzles
"""

import collections
import sys

from tests.learning.oracle import is_sound
from twohearts import LEVELS, make_bot, warm_up
from twohearts._learning.positions import SOUTH
from twohearts._learning.puzzles import Puzzle, shipped

BAND = 250


def solved_share(level: str, puzzles: list[Puzzle]) -> float:
    solved = (
        make_bot(level, seed).choose_card(puzzle.deal.view(SOUTH)) in puzzle.answers
        for seed, puzzle in enumerate(puzzles)
    )
    return sum(solved) / len(puzzles)


def main() -> None:
    warm_up()
    puzzles = list(shipped().values())
    unsound = [puzzle.id for puzzle in puzzles if not is_sound(puzzle.deal, puzzle.answers)]
    print(f"{len(puzzles)} puzzles, {len(unsound)} unsound", *unsound)
    print(dict(collections.Counter(puzzle.theme for puzzle in puzzles)))

    bands = collections.defaultdict(list)
    for puzzle in puzzles:
        bands[puzzle.difficulty // BAND * BAND].append(puzzle)
    levels = LEVELS[: LEVELS.index("hard")]  # By a puzzle's definition, `hard` solves them all.
    print("difficulty puzzles", *(f"{level:>9}" for level in levels))
    for start, band in sorted(bands.items()):
        shares = (f"{solved_share(level, band):9.0%}" for level in levels)
        print(f"{start:>9}+ {len(band):7}", *shares)
    sys.exit(bool(unsound))


if __name__ == "__main__":
    main()
