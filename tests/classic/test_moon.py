"""A seat that plays like a shooter is opposed long before it has the points to prove it."""

import random

import pytest

from tests.classic.positions import position
from tests.harness.shooters import Grabber, play, strong_deal
from twohearts._bots.classic.simulation import Simulation
from twohearts._bots.classic.suspicion import likeliest_shooter
from twohearts._game.cards import mask_of

HANDS = [
    "2C KC AC KD AD 9H JH QH KH TS QS KS AS",
    "3C 4C 5C 2D 3D 4D 5D 2H 3H 4H 2S 3S 4S",
    "6C 7C 8C 9C 6D 7D 8D 9D 5H 6H 5S 6S 7S",
    "TC JC QC TD JD QD 7H 8H TH AH 8S 9S JS",
]
OPENING = "2C 3C 6C QC  QD AD 2D 6D"
RUNNING = f"{OPENING}  AC 4C 7C TC  AS 2S 5S 8S  KD 3D 7D TD  KS 3S 6S 9S  KC 5C 8C"


def test_suspicion_grows_with_each_winner_led():
    early, late = (
        likeliest_shooter(position(HANDS, plays)) for plays in (OPENING + " AC", RUNNING)
    )
    assert early.seat == late.seat == 0
    assert early.chance < 0.1 < 0.8 < late.chance


def test_nobody_is_suspected_once_two_seats_have_points():
    plays = f"{RUNNING} JC  QS 4S 7S JS  TS 2H 5H 7H  9H 3H 6H TH"
    assert likeliest_shooter(position(HANDS, plays)) is None


def test_the_suspect_shoots_in_its_share_of_the_deals_and_holds_more_honours_there():
    view = position(HANDS, f"{OPENING}  AC 4C 7C TC  AS 2S 5S 8S  KD 3D 7D")
    deals = Simulation(view, random.Random(0), reading=False).deals(1000)
    shooting = deals["shooter"] == 0
    assert shooting.mean() == pytest.approx(likeliest_shooter(view).chance, abs=0.002)
    has_king = (deals["held"][:, 0] & mask_of(c for c in view.unseen if c == "KH")) != 0
    assert has_king[shooting].mean() > has_king[~shooting].mean() + 0.15


def test_medium_stops_most_of_a_grabbers_moons():
    scores = [play(Grabber(), "medium", strong_deal(number, 5)).scores() for number in range(60)]
    assert scores.count((0, 26, 26, 26)) <= 18
