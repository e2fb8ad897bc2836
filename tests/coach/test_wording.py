import random
from typing import get_args

import pytest

from twohearts import Deal, Rules
from twohearts._coach.results import Cause, Code
from twohearts._coach.wording import ADVICE, in_words

VIEW = Deal.shuffled(Rules(), random.Random(0)).view(0)


def names_in(union):
    return [name for literal in get_args(union) for name in get_args(literal)]


def worded(code, names=("South", "North"), **parameters):
    return in_words([{"code": code, "worse": ["AS"], "better": ["TS"], **parameters}], VIEW, names)


def test_every_code_has_a_sentence_and_every_cause_its_advice():
    sentences = {worded(code, suits=[0]) for code in names_in(Code)}
    assert len(sentences) == len(names_in(Code)) > 15
    assert all(each[0].isupper() and each.endswith(".") for each in sentences)
    assert set(ADVICE) == {*names_in(Cause), "pass"}


@pytest.mark.parametrize(
    ("code", "parameters", "ending"),
    [
        ("queen", {"chances": [0.96, 0.002]}, "96% of the time, the 10♠ under 1% of the time."),
        (
            "moon-allowed",
            {"chances": [1, 0]},
            "lets North shoot the moon every time, the 10♠ never.",
        ),
        (
            "moon-missed",
            {"chances": [0, 0.5]},
            "10♠ shoots the moon 50% of the time, the A♠ never.",
        ),
        ("more-often", {"chances": [0, 0.5]}, "than the A♠ 50% of the time, and never worse."),
        ("more-often", {"chances": [0.1, 0.5]}, "50% of the time, and worse 10% of the time."),
        ("hearts", {"amount": 1.04}, "the A♠ gives South 1 more heart on average than the 10♠."),
        ("empties", {"suits": [0, 3]}, "South with no clubs and no spades."),
        ("about-as-good", {"better": ["2C", "4C", "6C"]}, "the 2♣, 4♣ or 6♣."),
    ],
)
def test_a_sentence_gives_its_reasons_figures(code, parameters, ending):
    assert worded(code, **parameters).endswith(ending)


def test_a_name_stays_text():
    assert "leaves {better} with" in worded("queen", ("{better}", "North"))
