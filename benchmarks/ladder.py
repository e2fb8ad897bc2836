"""What each level wins a hand from the one below, with the 95% interval.

python -m benchmarks.ladder --deals 1500

Each row is `twohearts arena LEVEL BELOW` with the same rules, deals and seed, in one process.
"""

import argparse
import functools
import itertools
from collections.abc import Sequence

from twohearts import LEVELS, Rules, View, make_bot
from twohearts._arena.match import MatchPlan
from twohearts._arena.referee import Referee
from twohearts._arena.statistics import Estimate, margin


class Remembering:
    """A level for three to six, whose moves follow from its seed and the view alone.

    A deal's seatings are alike until the stronger bot first differs, and need no second search.
    """

    def __init__(self, level: str, seed: int) -> None:
        self._level, self._seed = level, seed

    def choose_card(self, view: View) -> str:
        return _move(self._level, self._seed, view)[0]

    def choose_pass(self, view: View) -> Sequence[str]:
        return _move(self._level, self._seed, view)


@functools.lru_cache(maxsize=1024)
def _move(level: str, seed: int, view: View) -> Sequence[str]:
    bot = make_bot(level, seed)
    return bot.choose_pass(view) if view.passers else [bot.choose_card(view)]


def referee_for(level: str, below: str, rules: Rules, deals: int, seed: int) -> Referee:
    name = "{}" if rules.players == 2 else "benchmarks.ladder:Remembering({})"
    bots = name.format(level), name.format(below)
    return Referee(MatchPlan(bots=bots, rules=rules, rounds=deals, seed=seed), lambda _: None)


def step(level: str, below: str, rules: Rules, deals: int, seed: int) -> Estimate:
    referee = referee_for(level, below, rules, deals, seed)
    return margin(rules, [referee.play_round(index).sums[0] for index in range(deals)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=LEVELS, help="weakest first")
    parser.add_argument("--deals", type=int, default=1500)
    parser.add_argument("--rules", default="two-player")
    parser.add_argument("--players", type=int)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    players = options.players or Rules.preset(options.rules).players
    rules = Rules.preset(options.rules, players=players)
    for below, level in itertools.pairwise(options.levels):
        mean, _, high = step(level, below, rules, options.deals, options.seed)
        print(f"{level:7} over {below:7} {mean:+.2f} ± {high - mean:.2f}", flush=True)


if __name__ == "__main__":
    main()
