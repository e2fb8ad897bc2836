"""How long the searching levels and `analyse` take with three to six players.

python -m benchmarks.classic_latency
"""

import argparse
import collections
import random
import statistics
import time
from collections.abc import Callable
from typing import TypeVar

from twohearts import Deal, Rules, View, analyse, make_bot
from twohearts._bots import classic

Answer = TypeVar("Answer")

GAMES = {
    "3 players": Rules.preset("classic", players=3),
    "4 players": Rules.preset("classic"),
    "5 players": Rules.preset("classic", players=5),
    "6 players": Rules.preset("classic", players=6),
    # The most cards, the most passes to choose from, and no playout that can stop early.
    "heaviest": Rules.preset("omnibus", players=3, pass_cards=4, no_tricks_bonus=5),
}


def waits(rules: Rules, hands: int) -> dict[str, list[float]]:
    """The milliseconds of each real choice in some hands between experts."""
    found = collections.defaultdict(list)

    def timed(name: str, choose: Callable[[View], Answer], view: View) -> Answer:
        start = time.perf_counter()
        answer = choose(view)
        found[name].append(1000 * (time.perf_counter() - start))
        return answer

    hard, expert = make_bot("hard", seed=0), make_bot("expert", seed=0)
    for number in range(hands):
        deal = Deal.shuffled(rules, random.Random(number), number)
        for seat in deal.passers:
            deal.pass_cards(seat, timed("expert pass", expert.choose_pass, deal.view(seat)))
        while deal.turn is not None:
            view = deal.view(deal.turn)
            card = view.legal_cards[0]
            if len(view.legal_cards) > 1:
                timed("hard card", hard.choose_card, view)
                timed("analyse", analyse, view)
                card = timed("expert card", expert.choose_card, view)
            deal.play(card)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2, help="for each game")
    hands = parser.parse_args().hands
    classic.warm_up()
    for game, rules in GAMES.items():
        for name, times in waits(rules, hands).items():
            mean = statistics.mean(times)
            print(f"{game:10} {name:12} mean {mean:4.0f} ms, most {max(times):4.0f} ms")


if __name__ == "__main__":
    main()
