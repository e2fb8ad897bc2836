import json
from pathlib import Path

import pytest

from twohearts import Deal, Rules

LINES = (Path(__file__).parents[1] / "data/move-counts.jsonl").read_text().splitlines()


def count_sequences(deal, counts, depth=0):
    legal = deal.legal_cards()
    counts[depth] += len(legal)
    if depth + 1 < len(counts):
        for card in legal:
            after = deal.copy()
            after.play(card)
            count_sequences(after, counts, depth + 1)


@pytest.mark.parametrize("line", range(len(LINES)))
def test_the_number_of_legal_sequences_matches_a_separate_implementation(line):
    case = json.loads(LINES[line])
    deal = Deal(Rules.preset(case["preset"], **case["settings"]), case["hands"])
    counts = [0] * len(case["counts"])
    count_sequences(deal, counts)
    assert counts == case["counts"]
