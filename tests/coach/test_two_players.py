import random
import re
from fractions import Fraction

import pytest

from tests.coach.oracle import NAMES, fitting_deals, played_out, positions
from tests.support import random_deal, random_rules
from twohearts import Card, Deal, Rules, solve
from twohearts._coach import hint, review_hand

CARD = r"\d*[JQKA]?[♣♦♥♠]"
SHARE = r"(?:(?P<count>\d+) of the|all|both|the only) ?(?P<deals>\d*) possible deals?"
EVENT = r"(?P<event>lets \w+ shoot the moon|shoots the moon|leaves \w+ with the queen)"
OPENING = rf"With best play, the (?P<one>{CARD})"
CLAIMS = {
    "contrast": rf"{OPENING} {EVENT} in {SHARE}, the (?P<other>{CARD}) in (?P<fewer>\w+)\.",
    "hearts": rf"{OPENING} gives (?P<who>\w+) (?P<hearts>[\d.]+) more hearts?(?: on average)? "
    rf"than the (?P<other>{CARD})\.",
    "better": rf"{OPENING} does better than the (?P<other>{CARD}) in {SHARE}"
    r"(?:, and worse in (?P<behind>\d+))?\.",
}


def any_two_player_hand(seed):
    rng = random.Random(seed)
    return random_deal(random_rules(rng, players=2) if seed % 3 else Rules(), rng)


@pytest.mark.parametrize("seed", range(6))
def test_a_cost_is_the_margin_given_up_over_every_deal_that_fits(seed):
    deal = any_two_player_hand(seed)
    for position, grade in zip(positions(deal), review_hand(deal, NAMES)["plays"], strict=True):
        solved = [solve(twin) for twin in fitting_deals(position)]
        means = {
            card: Fraction(sum(each[card] for each in solved), len(solved)) for card in solved[0]
        }
        top = max(means.values())
        assert grade["values"] == {card: float(mean) for card, mean in means.items()}
        assert grade["best"] == [card for card, mean in means.items() if mean == top]
        assert grade["cost"] == float(top - means[grade["card"]])
        assert grade["open_values"] == solve(position)
        assert (grade["comment"] is None) == (grade["cost"] == 0)


def happens(event, ended, seat):
    points = ended.view(seat).points
    assert not event.startswith("lets") or NAMES[1 - seat] in event
    assert not event.startswith("leaves") or NAMES[seat] in event
    if "moon" in event:
        return points[seat if event.startswith("lets") else 1 - seat] == 0
    return all(points) and "QS" in ended.view(seat).taken[seat]


def check_claim(kind, claim, position):
    seat, deals = position.turn, list(fitting_deals(position))
    one, other = ([played_out(deal, claim[key]) for deal in deals] for key in ("one", "other"))
    assert int(claim.get("deals") or len(deals)) == len(deals)
    count = int(claim.get("count") or len(deals))
    if "event" in claim:
        fewer = int(claim["fewer"].replace("none", "0"))
        assert [
            sum(happens(claim["event"], end, seat) for end in ends) for ends in (one, other)
        ] == [count, fewer]
        assert count > fewer
    elif kind == "hearts":
        taken = [
            sum(
                card.endswith("H")
                for end in ends
                if all(end.view(0).points)
                for card in end.view(0).taken[seat]
            )
            for ends in (one, other)
        ]
        assert claim["who"] == NAMES[seat]
        assert float(claim["hearts"]) == pytest.approx(
            (taken[0] - taken[1]) / len(deals), abs=0.051
        )
    else:
        margins = [
            [end.scores()[1 - seat] - end.scores()[seat] for end in ends] for ends in (one, other)
        ]
        gains = [first - second for first, second in zip(*margins, strict=True)]
        assert sum(gain > 0 for gain in gains) == count
        assert sum(gain < 0 for gain in gains) == int(claim["behind"] or 0)


def check_trick_claim(sentence, position):
    """Each card that is said to take or duck the trick does."""
    for card, verb in re.findall(rf"({CARD}) (takes|ducks)", sentence):
        after = position.copy()
        after.play(card)
        assert (after.tricks[-1].winner == position.turn) == (verb == "takes")


def test_every_sentence_is_borne_out_by_playing_the_deals_to_their_end():
    kinds, causes = set(), set()
    for seed in range(24):
        deal = any_two_player_hand(seed)
        graded = zip(positions(deal), review_hand(deal, NAMES)["plays"], strict=True)
        for position, grade in list(graded)[8:]:
            if sentence := grade["comment"]:
                found = {
                    kind: re.search(pattern + "$", sentence) for kind, pattern in CLAIMS.items()
                }
                ((kind, claim),) = ((kind, claim) for kind, claim in found.items() if claim)
                named = {Card(claim["one"]), Card(claim["other"])}
                assert grade["card"] in named and named & set(grade["best"])
                check_claim(kind, claim.groupdict(), position)
                check_trick_claim(sentence, position)
                kinds.add(kind)
                causes.add(grade["cause"])
    assert kinds == set(CLAIMS)
    assert causes >= {"moon-allowed", "moon-missed", "queen", "lead", "duck", "discard"}


def test_the_course_follows_the_open_hands_and_starts_at_the_worth_of_the_deal():
    deal = random_deal(Rules(), random.Random(4))
    review = review_hand(deal, NAMES)
    for position, margins in zip(positions(deal), review["course"], strict=False):
        assert (
            margins[position.turn] == max(solve(position).values()) == -margins[1 - position.turn]
        )
    assert [split["deal"] for split in review["split"]] == review["course"][0]


def test_a_plainly_bad_pass_costs_and_a_hint_names_a_better_one():
    rules = Rules.preset("two-player-no-trump", queen_points=13)
    hands = ["2C 4C 6C 8C 2D 4D 6D 8D 2H 4H 6H 8H QS", "TC QC AC TD QD AD TH QH AH 2S 4S 6S 8S"]
    deal = Deal(rules, hands)
    advice = hint(deal.view(0))
    deal.pass_cards(0, ["2H"])
    (grade,) = review_hand(deal, NAMES)["passes"]
    assert advice.estimate and grade["best"] == list(advice.cards) != ["2H"]
    assert grade["cost"] > 1 and "in place of the 2♥" in grade["comment"]
