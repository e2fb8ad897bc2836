"""What each level wins a hand from the one below, with the 95% interval.

python -m benchmarks.ladder --deals 1500

Each row is `twohearts arena LEVEL BELOW` with the same rules, deals and seed, in one process.
"""

import argparse
import itertools

from twohearts import LEVELS, Rules
from twohearts._arena.match import MatchPlan
from twohearts._arena.referee import Referee
from twohearts._arena.statistics import Estimate, margin


def step(level: str, below: str, rules: Rules, deals: int, seed: int) -> Estimate:
    referee = Referee(
        MatchPlan(bots=(level, below), rules=rules, rounds=deals, seed=seed), lambda _: None
    )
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
