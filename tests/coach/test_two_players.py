import random

import pytest

from tests.coach.oracle import NAMES, fitting_deals, played_out, positions
from tests.support import random_deal, random_rules
from twohearts import Deal, Rules, analyse, make_bot, solve
from twohearts._bots.two_player import deal_odds
from twohearts._coach import hint, review_hand
from twohearts._coach.grades import grade_play


def any_two_player_hand(seed):
    rng = random.Random(seed)
    return random_deal(random_rules(rng, players=2) if seed % 3 else Rules(), rng)


@pytest.mark.parametrize("seed", range(3))
def test_a_grade_is_the_engines_analysis_of_the_players_view(seed):
    deal = any_two_player_hand(seed)
    for position, grade in zip(positions(deal), review_hand(deal, NAMES)["plays"], strict=True):
        analysis = analyse(position.view(position.turn))
        assert (grade["values"], grade["policy"]) == (analysis.values, analysis.policy)
        assert grade["odds"].keys() == analysis.odds.keys()
        assert analysis.policy[grade["choice"]] > 0
        assert {card for card, chance in analysis.policy.items() if chance} <= set(grade["best"])
        if grade["cost"]:
            gap = analysis.values[grade["choice"]] - analysis.values[grade["card"]]
            assert grade["cost"] == gap > analysis.error
        assert grade["open_values"] == solve(position)


@pytest.mark.parametrize("preset", ["two-player", "two-player-no-trump"])
def test_a_fresh_expert_makes_no_mistake(preset):
    for seed in range(3):
        deal, bot = (
            Deal.shuffled(Rules.preset(preset), random.Random(seed)),
            make_bot("expert", seed),
        )
        for seat in deal.passers:
            deal.pass_cards(seat, bot.choose_pass(deal.view(seat)))
        while not deal.is_over:
            deal.play(bot.choose_card(deal.view(deal.turn)))
        assert {grade["cost"] for grade in review_hand(deal, NAMES)["plays"]} == {0}


def happens(event, ended, seat):
    points = ended.view(seat).points
    if event == "queen":
        return all(points) and "QS" in ended.view(seat).taken[seat]
    return points[seat if event == "moon-allowed" else 1 - seat] == 0


def hearts_taken(ended, seat):
    view = ended.view(seat)
    return sum(card.endswith("H") for card in view.taken[seat]) if all(view.points) else 0


def check_outcome(reason, position, cost):
    """Play both cards out on every deal that fits, and weigh the deals as the engine does."""
    seat, deals, code = position.turn, list(fitting_deals(position)), reason["code"]
    odds = deal_odds(position.view(seat))
    ends = [[played_out(deal, *reason[key]) for key in ("worse", "better")] for deal in deals]

    def mean(measure):
        chances = (odds.get(deal.hands[1 - seat], 0) for deal in deals)
        return sum(chance * measure(*pair) for chance, pair in zip(chances, ends, strict=True))

    def gain(worse, better):
        margins = [end.scores()[1 - seat] - end.scores()[seat] for end in (worse, better)]
        return margins[1] - margins[0]

    assert (code == "guesses") == (mean(gain) < cost / 2)
    if code == "guesses":
        found = mean(gain)
    elif code == "hearts":
        found = mean(lambda worse, better: hearts_taken(worse, seat) - hearts_taken(better, seat))
    elif code == "more-often":
        found = [mean(lambda *pair: gain(*pair) < 0), mean(lambda *pair: gain(*pair) > 0)]
    else:
        found = [
            mean(lambda worse, _: happens(code, worse, seat)),
            mean(lambda _, better: happens(code, better, seat)),
        ]
        assert (found[0] < found[1]) == (code == "moon-missed")
    assert reason.get("chances", reason.get("amount")) == pytest.approx(found, abs=1e-5)


def check_trick(reason, position):
    for key in ("worse", "better"):
        after = position.copy()
        after.play(*reason[key])
        takes = (reason["code"] == "takes-trick") == (key == "worse")
        assert (after.tricks[-1].winner == position.turn) == takes


def test_every_reason_is_borne_out_by_playing_the_deals_to_their_end():
    codes = set()
    for seed in range(18):
        deal = any_two_player_hand(seed)
        for position, (seat, card) in list(zip(positions(deal), deal.plays, strict=True))[12:]:
            grade = grade_play(position.view(seat), card, NAMES, stand_in=False)
            for reason in grade["reasons"]:
                assert (reason["worse"], reason["better"]) == ([grade["card"]], [grade["choice"]])
                if reason is grade["reasons"][-1]:
                    check_outcome(reason, position, grade["cost"])
                elif reason["code"] != grade["idea"]:
                    check_trick(reason, position)
                codes.add(reason["code"])
    assert codes >= {"moon-allowed", "moon-missed", "queen", "hearts", "more-often", "takes-trick"}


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
