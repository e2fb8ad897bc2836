"""How much can a fair player win from a policy that it knows? `two-player` only.

A policy maps a view to each card's chance. The responder sees only its own cards. It asks the
policy about every hand that the opponent may hold, which gives it exact odds on those hands and
shows what each of its own cards would draw. What it wins is a lower bound on what a true best
response wins, after Lisý and Bowling's local best response (arXiv 1612.07547).

    python -m benchmarks.local_best_response HANDS [FIRST_SEED]    # against analyse(view).policy
"""

import itertools
import random
import statistics
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

import twohearts
from twohearts import Card, Deal, Rules, View, solve

Policy = Callable[[View], Mapping[Card, float]]
Worlds = list[tuple[float, Deal]]
Item = TypeVar("Item")

NEGLIGIBLE = 0.03  # hands and replies this much less likely than the likeliest are not searched


class OutOfQuestionsError(Exception):
    pass


def after(deal: Deal, card: Card) -> Deal:
    deal = deal.copy()
    deal.play(card)
    return deal


def margin(deal: Deal, seat: int) -> int:
    return deal.scores()[1 - seat] - deal.scores()[seat]


def equal_cards(view: View) -> list[list[Card]]:
    """The legal cards, in groups that play alike as far as this seat can tell."""
    others = [*view.unseen, *(card for _, card in view.trick)]
    groups: dict[tuple[int, int, bool], list[Card]] = {}
    for card in view.legal_cards:
        below = sum(other.suit == card.suit and other.rank < card.rank for other in others)
        groups.setdefault((card.suit, below, card == "QS"), []).append(card)
    return list(groups.values())


def likeliest(weighted: list[tuple[float, Item]]) -> list[tuple[float, Item]]:
    floor = NEGLIGIBLE * max(weight for weight, _ in weighted)
    return [(weight, item) for weight, item in weighted if weight >= floor]


class Responder:
    """Follows one hand from its first view. It may ask the policy `questions` times a card."""

    def __init__(self, view: View, policy: Policy, questions: int) -> None:
        self.seat, self.policy, self.questions = view.seat, policy, questions
        self.answers: dict[View, Mapping[Card, float]] = {}
        self.left = float("inf")
        order = 1 if self.seat == 0 else -1
        deals = (
            Deal(view.rules, [view.hand, theirs][::order])
            for theirs in itertools.combinations(view.unseen, 13)
        )
        self.worlds = [(1.0, deal) for deal in deals if deal.turn == view.turn]

    def ask(self, deal: Deal) -> Mapping[Card, float]:
        legal = deal.legal_cards()
        if len(legal) == 1:
            return {legal[0]: 1.0}
        view = deal.view(1 - self.seat)
        if view not in self.answers:
            self.left -= 1
            if self.left < 0:
                raise OutOfQuestionsError
            self.answers[view] = self.policy(view)
        return self.answers[view]

    def see(self, card: Card) -> None:
        weighted = (
            (weight * (1 if deal.turn == self.seat else self.ask(deal).get(card, 0)), deal)
            for weight, deal in self.worlds
        )
        self.worlds = [(weight, after(deal, card)) for weight, deal in weighted if weight]

    def expected_loss(self, card: Card | None = None) -> float:
        """The open-hand margin that the next card is expected to give up; `card` if it is ours."""
        total = 0.0
        for weight, deal in self.worlds:
            margins, chances = solve(deal), {card: 1.0} if card else self.ask(deal)
            total += weight * (
                max(margins.values()) - sum(margins[c] * p for c, p in chances.items())
            )
        return total / sum(weight for weight, _ in self.worlds)

    def choose_card(self) -> Card:
        worlds = likeliest(self.worlds)
        values = self.card_values(worlds, 0)
        self.left = self.questions
        try:
            for depth in range(1, len(worlds[0][1].hands[self.seat]) if len(values) > 1 else 0):
                values = self.card_values(worlds, depth)
        except OutOfQuestionsError:
            pass
        self.left = float("inf")
        return max(values, key=values.__getitem__)

    def card_values(self, worlds: Worlds, depth: int) -> dict[Card, float]:
        cards = [group[0] for group in equal_cards(worlds[0][1].view(self.seat))]
        if depth == 0:
            solved = [(weight, solve(deal)) for weight, deal in worlds]
            return {
                card: sum(weight * margins[card] for weight, margins in solved) for card in cards
            }
        return {
            card: self.value([(w, after(deal, card)) for w, deal in worlds], depth - 1)
            for card in cards
        }

    def value(self, worlds: Worlds, depth: int) -> float:
        first = worlds[0][1]
        if first.is_over:
            return sum(weight * margin(deal, self.seat) for weight, deal in worlds)
        if first.turn == self.seat:
            return max(self.card_values(worlds, depth).values())
        replies: dict[Card, Worlds] = {}
        for weight, deal in worlds:
            chances, groups = self.ask(deal), equal_cards(deal.view(1 - self.seat))
            kept = likeliest(
                [(sum(chances.get(card, 0) for card in group), group[0]) for group in groups]
            )
            for chance, card in kept:
                share = chance / sum(chance for chance, _ in kept)
                replies.setdefault(card, []).append((weight * share, after(deal, card)))
        return sum(self.value(same, depth) for same in replies.values())


def gain(policy: Policy, seed: int, questions: int = 100) -> tuple[float, float]:
    """The responder's gain in one hand, measured twice. Both have the same mean.

    A hand's margin is its open-hand value, whose mean is 0, plus what the opponent gave up, less
    what we did. The first figure takes each loss as expected under the exact odds, which removes
    most of the noise. The second takes them as they fell.
    """
    rng, seat = random.Random(seed), seed % 2
    deal = Deal.shuffled(Rules(), rng)
    open_hand_value = max(solve(deal).values()) * (1 if deal.turn == seat else -1)
    responder, expected = Responder(deal.view(seat), policy, questions), 0.0
    while not deal.is_over:
        if deal.turn == seat:
            card = responder.choose_card()
            expected -= responder.expected_loss(card)
        else:
            chances = responder.ask(deal)
            (card,) = rng.choices(list(chances), list(chances.values()))
            expected += responder.expected_loss()
        deal.play(card)
        responder.see(card)
    return expected, margin(deal, seat) - open_hand_value


def report(gains: Sequence[tuple[float, float]]) -> str:
    """The mean and its standard error, for each of the two figures."""
    expected, fallen = (
        f"{statistics.mean(each):+.2f} ± {statistics.stdev(each) / len(each) ** 0.5:.2f}"
        for each in zip(*gains, strict=True)
    )
    return f"{expected} points a hand; as they fell, {fallen}"


def engine_policy(view: View) -> Mapping[Card, float]:
    return twohearts.analyse(view).policy


if __name__ == "__main__":
    twohearts.warm_up()
    hands, first = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
    print(report([gain(engine_policy, first + n) for n in range(hands)]))
