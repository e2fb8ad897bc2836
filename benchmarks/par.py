"""How closely the daily deal's par is known, and how much of the cards' luck it takes out."""

import argparse
import math
import statistics
import time

from twohearts import warm_up
from twohearts._features.contests.contest import Contest
from twohearts._features.daily import daily
from twohearts._features.daily.limits import DailyLimits
from twohearts._features.daily.par import play_out


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=5)
    parser.add_argument("--playouts", type=int, default=DailyLimits().par_playouts)
    options = parser.parse_args()
    warm_up()
    start, seeds = time.process_time(), range(options.playouts)
    hands = [
        play_out(Contest("daily", day, daily.HANDS), hand, seeds)
        for day in range(options.days)
        for hand in range(daily.HANDS)
    ]
    seconds = (time.process_time() - start) / options.days
    left = math.sqrt(daily.HANDS * statistics.fmean(map(statistics.variance, hands)))
    raw = math.sqrt(daily.HANDS) * statistics.stdev(m for margins in hands for m in margins)
    error = left / math.sqrt(options.playouts)
    print(
        f"Over a day's hands, expert's margin has a standard deviation of {raw:.1f} points, and "
        f"{left:.1f} against par. Par's standard error is {error:.2f}, "
        f"for {seconds:.0f} s of CPU a day."
    )


if __name__ == "__main__":
    main()
