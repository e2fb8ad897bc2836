"""Each idea against a second statement of it, in plain lists, and against the real cards."""

import collections
import itertools
import random

import pytest

from tests.support import advance, random_deal, random_rules
from tests.two_player.hands import replayed
from twohearts import Card, Rules
from twohearts._bots.classic.counting import CardCount, possible_cards
from twohearts._bots.classic.guards import moon_threat
from twohearts._coach import hint, review_hand
from twohearts._coach.ideas import IDEAS, holds, idea_of
from twohearts._coach.position import Position
from twohearts._coach.wording import IDEA_WORDS
from twohearts._game.cards import cards_of

QUEEN = Card("QS")


def suit(cards, letter):
    return [card for card in cards if card[1] == letter]


def can_cover(high, low):
    high, low = (sorted((card.rank for card in cards), reverse=True) for cards in (high, low))
    return len(high) >= len(low) and all(a > b for a, b in zip(high, low, strict=False))


class Counted:
    """What a player at the table would say of each card."""

    def __init__(self, view):
        self.view, self.players, self.hand = view, view.rules.players, view.hand
        self.theirs = [cards_of(mask) for mask in possible_cards(view)]
        others = [(view.seat + step) % self.players for step in range(1, self.players)]
        self.behind = others[: self.players - 1 - len(view.trick)]
        self.out = sorted({card for seat in others for card in self.theirs[seat]})
        self.table = [card for _, card in view.trick]
        self.scorers = {seat for seat, points in enumerate(view.points) if points}
        self.high_spades = [c for c in suit(self.hand, "S") if c == QUEEN] + [
            c for c in ("KS", "AS") if c in self.hand and QUEEN in self.out
        ]
        self.shot_at = not view.points[view.seat]
        if self.players > 2:
            shooter = moon_threat(CardCount(view))
            on_top = {seat for seat, card in view.trick if card == self.top(self.table)}
            self.shot_at = shooter is not None and on_top <= {shooter}

    def top(self, trick):
        trumps = suit(trick, "H") if self.view.rules.hearts_trump else []
        return max(trumps or suit(trick, trick[0][1]), key=lambda card: card.rank)

    def over(self, card):
        return [other for other in suit(self.out, card[1]) if other.rank > card.rank]

    def under(self, card):
        return [other for other in suit(self.out, card[1]) if other.rank < card.rank]

    def is_exit(self, card):
        return bool(self.over(card)) and not self.under(card)

    def may_win(self, card):
        return self.top([*self.table, card]) == card if self.table else not self.is_exit(card)

    def must_win(self, card):
        replies = [[reply] for seat in self.behind for reply in self.theirs[seat]]
        return all(self.top([*self.table, card, *more]) == card for more in [[], *replies])

    def has_points(self, card):
        return any(each[1] == "H" or each == QUEEN for each in [*self.table, card])

    def scores(self, card):
        return self.has_points(card) and self.must_win(card)

    def may_catch_queen(self, card):
        trick = [*self.table, card]
        to_come = self.behind and QUEEN in self.out and trick[0][1] == "S" and card in ("KS", "AS")
        return self.may_win(card) and bool(QUEEN in trick or to_come)

    def may_score(self, card):
        return self.may_catch_queen(card) or (self.has_points(card) and self.may_win(card))

    def hearts_after(self, card):
        return [heart for heart in suit(self.hand, "H") if heart != card]

    def stopper_after(self, card):
        hearts = self.hearts_after(card)
        return bool(hearts) and len(self.over(hearts[-1])) < len(hearts)


def conditions(at, good, bad):
    """For each idea, all that must be true."""
    leads, rules = not at.table, at.view.rules
    length = {card: len(suit(at.hand, card[1])) for card in (good, bad)}
    out = {card: len(suit(at.out, card[1])) for card in (good, bad)}
    if leads:
        followed = all(suit(at.theirs[seat], good[1]) for seat in at.behind)
        high = [followed, out[good] >= at.players, at.over(bad), not at.over(good)]
        high.append(not at.may_score(good))
    else:
        both_win = at.must_win(bad) and not at.behind
        high = [good[1] == bad[1], len(at.over(good)) < len(at.over(bad))]
        high += [both_win or not at.may_win(good), QUEEN not in (good, bad)]
    return {
        "stop-moon": [at.shot_at, at.scores(good), not at.scores(bad), not at.stopper_after(bad)],
        "keep-stopper": [
            at.shot_at and not at.may_win(bad) and not at.stopper_after(bad),
            at.stopper_after(good) or bad == QUEEN,
        ],
        "shoot-moon": [
            at.scorers <= {at.view.seat},
            can_cover(suit(at.hand, "H"), suit([*at.out, *at.table], "H")),
            at.scores(good) and at.has_points(bad) and not at.must_win(bad),
        ],
        "dodge-queen": [at.may_catch_queen(bad), not at.may_catch_queen(good)],
        "shed-queen": [
            good == QUEEN and not at.may_win(good),
            at.stopper_after(good) or not at.shot_at,
        ],
        "count-trumps": [
            rules.hearts_trump and at.shot_at and at.scorers,
            not can_cover(suit(at.out, "H"), at.hearts_after(good)),
            at.scores(bad) and not at.scores(good),
        ],
        "drive-queen": [leads, QUEEN in at.out, not at.high_spades, good[1] == "S" != bad[1]],
        "avoid-void": [leads, bad[1] != "H", out[bad] == 0, out[good] > 0],
        "lose-lead": [leads, len(at.scorers) >= 2, at.is_exit(good), not at.is_exit(bad)],
        "empty-suit": [good[1] != "H", length[good] < min(3, length[bad], out[good])],
        "guard-queen": [at.high_spades, bad[1] == "S" != good[1], bad[0] not in "QKA", out[bad]],
        "keep-exit": [
            at.is_exit(bad) and not at.is_exit(good),
            at.scores(bad) or not at.may_score(good),
            not leads or (len(at.scorers) <= 1 and out[good]),
        ],
        "shed-high": high,
    }


@pytest.fixture(scope="module")
def positions():
    """Half are of the default game. The rest have any rules, and any number of players."""
    rng = random.Random(14)
    tables = [Rules() if turn % 2 else random_rules(rng) for turn in range(1200)]
    return [
        random_deal(rules, rng, rng.randrange(rules.players * (rules.hand_size - 1)))
        for rules in tables
    ]


@pytest.fixture(scope="module")
def cases(positions):
    """For each idea, a deal and two cards wherever it holds."""
    found = collections.defaultdict(list)
    for deal in positions:
        at = Position(deal.view(deal.turn))
        for good, bad in itertools.permutations(deal.legal_cards(), 2):
            for idea in IDEAS:
                if holds(idea, at, good, bad):
                    found[idea].append((deal, good, bad))
    return found


def test_an_idea_holds_exactly_where_its_second_statement_does(positions, cases):
    expected = collections.defaultdict(list)
    for deal in positions:
        at = Counted(deal.view(deal.turn))
        for good, bad in itertools.permutations(deal.legal_cards(), 2):
            for idea, needed in conditions(at, good, bad).items():
                if all(needed):
                    expected[idea].append((deal, good, bad))
    assert cases == expected
    assert set(cases) == set(IDEAS) == set(IDEA_WORDS)


def test_no_idea_backs_each_of_two_cards_against_the_other(cases):
    for found in cases.values():
        pairs = {(id(deal), good, bad) for deal, good, bad in found}
        assert not pairs & {(deal, bad, good) for deal, good, bad in pairs}


def played_out(deal, card, seed):
    deal = deal.copy()
    deal.play(card)
    return advance(deal, random.Random(seed)).view(0)


@pytest.mark.parametrize("idea", ["stop-moon", "count-trumps"])
def test_what_is_said_to_stop_a_moon_does_however_the_hand_goes_on(cases, idea):
    for (deal, good, _), seed in itertools.product(cases[idea], range(3)):
        assert played_out(deal, good, seed).points[deal.turn] > 0


def test_what_is_said_of_other_hands_is_true_of_the_real_cards(cases):
    def others(deal, card):
        hands = (hand for seat, hand in enumerate(deal.hands) if seat != deal.turn)
        return [other for hand in hands for other in hand if other.suit == card.suit]

    assert not any(others(deal, bad) for deal, _, bad in cases["avoid-void"])
    assert all(o.rank > bad.rank for deal, _, bad in cases["keep-exit"] for o in others(deal, bad))
    for deal, good, _ in cases["shed-queen"]:
        if deal.view(0).trick or others(deal, good):
            assert QUEEN not in played_out(deal, good, 0).taken[deal.turn]


def test_an_idea_is_named_only_if_it_holds_against_half_of_the_cards():
    deal = replayed(
        "2C 4C 6C 8C 2D 4D 6D 2H 4H AH 2S 4S QS / TC QC AC QD AD 6H 8H TH QH 6S 8S TS AS",
        "2C TC AS",
    )
    view, two, four = deal.view(0), Card("2S"), Card("4S")
    assert idea_of(view, QUEEN, [two, four]) == "shed-queen"
    assert idea_of(view, four, [two]) is idea_of(view, QUEEN, []) is None
    deal = replayed(
        "2C 4C 6C 8C 2D 4D 6D 2H 4H 6H 2S 4S QS / TC QC AC QD AD 8H TH QH AH 6S 8S TS AS",
        "2C TC",
    )
    view, (queen, ace) = deal.view(1), map(Card, ("QC", "AC"))
    spades = [card for card in view.legal_cards if card.suit == 3]
    assert idea_of(view, queen, [ace, spades[-1]]) == "dodge-queen"
    assert idea_of(view, queen, [ace, Card("AD"), spades[-1]]) is None


def test_hints_and_reviews_name_the_idea_that_holds_and_no_other():
    rng, named = random.Random(3), collections.Counter()
    for _ in range(6):
        deal = random_deal(Rules(), rng)
        for index, grade in enumerate(review_hand(deal, ["South", "North"])["plays"]):
            before = replayed(
                " / ".join(map(" ".join, deal.dealt)),
                " ".join(card for _, card in deal.plays[:index]),
            )
            view, choice = before.view(grade["seat"]), Card(grade["choice"])
            idea = idea_of(view, choice, [Card(grade["card"])]) if grade["mistake"] else None
            said = [
                name for name, words in IDEA_WORDS.items() if words.name in str(grade["comment"])
            ]
            assert (grade["idea"], said) == (idea, [idea] if idea else [])
            if idea:
                possible = {idea_of(view, choice, [card]) for card in view.legal_cards} - {None}
                assert hint(view).reason.startswith(tuple(IDEA_WORDS[i].name for i in possible))
            named[bool(idea), grade["mistake"]] += 1
    assert named[True, True] > 5 and named[False, True] > 0
