"""How long `hard` and `expert` think with two players once warm, and the memory that it takes."""

import argparse
import random
import statistics
import time

import psutil

from twohearts import Deal, Rules, make_bot, warm_up
from twohearts._game.record.writer import written_rules
from twohearts._solver import fetch_table

GAMES = (
    Rules(),
    Rules.preset("two-player-literal"),
    Rules.preset("two-player-no-trump"),
    # The most cards to choose from: any lead from the first trick on, and the longest pass.
    Rules(pass_cards=4, hold_hand=False, opening="left-of-dealer", breaks_hearts="not-needed"),
)


def waits(level: str, rules: Rules, hands: int) -> list[float]:
    """The milliseconds of each of a level's moves against `hard`, forced cards included."""
    found = []
    for number in range(hands):
        deal = Deal.shuffled(rules, random.Random(number), number)
        bots = [make_bot(level, number), make_bot("hard", number)]
        while not deal.is_over:
            seat, started = deal.turn or 0, time.perf_counter()
            if deal.passers:
                seat = deal.passers[0]
                deal.pass_cards(seat, bots[seat].choose_pass(deal.view(seat)))
            else:
                deal.play(bots[seat].choose_card(deal.view(seat)))
            if seat == 0:
                found.append(1000 * (time.perf_counter() - started))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=60, help="for each level and game")
    hands = parser.parse_args().hands
    warm_up()
    for rules in GAMES:
        fetch_table(rules)
        for level in ("hard", "expert"):
            times = waits(level, rules, hands)
            most = statistics.quantiles(times, n=100)[98]
            print(
                f"{level}, {written_rules(rules)}: mean move {statistics.mean(times):.1f} ms, "
                f"99% of moves {most:.0f} ms, slowest {max(times):.0f} ms, "
                f"{psutil.Process().memory_info().rss / 1e6:.0f} MB"
            )


if __name__ == "__main__":
    main()
