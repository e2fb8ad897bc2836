"""How often a determined shooter with a strong hand gets a moon past three bots of each level.

python -m benchmarks.moon --hands 400
"""

import argparse
import math
import statistics

from tests.harness.shooters import RULES, Grabber, Sneak, play, strong_deal

LEVELS = ("easy", "medium", "hard", "expert")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=LEVELS)
    parser.add_argument("--hands", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    for level in options.levels:
        for shooter in (Grabber(), Sneak()):
            deals = (strong_deal(number, options.seed) for number in range(options.hands))
            scores = [play(shooter, level, deal).scores() for deal in deals]
            moons = statistics.mean(sum(each[1:]) == 3 * RULES.moon_points for each in scores)
            error = math.sqrt(moons * (1 - moons) / len(scores))
            margin = statistics.mean(statistics.mean(each[1:]) - each[0] for each in scores)
            print(
                f"{level:7} {type(shooter).__name__:8} moons {moons:5.1%} ± {error:.1%}"
                f"   the shooter's margin {margin:+.1f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
