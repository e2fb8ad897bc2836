import statistics

import pytest

from tests.arena.runs import arena, bot, faulty_match, local_fault, quick_result, result

BOTS = ("random", "medium", bot("Lowest"))


@pytest.mark.parametrize(
    "options",
    [
        ("--deals", 6),
        ("--games", 2, "--set", "target=20"),
        ("--deals", 2, "--rules", "classic", "--set", "players=3"),
    ],
)
def test_each_pair_gets_the_result_of_its_own_match(options):
    data = quick_result(*BOTS, *options)
    for row in data["standings"]:
        assert BOTS[row["index"]] == row["bot"] and row["against"][row["index"]] is None
        for other, against in zip(BOTS, row["against"], strict=True):
            if other != row["bot"]:
                assert against.items() <= quick_result(row["bot"], other, *options).items()
    figure = "won" if "--games" in options else "margin"
    overall = [row[figure] for row in data["standings"]]
    means = [
        statistics.mean(each[figure] for each in row["against"] if each)
        for row in data["standings"]
    ]
    assert overall == pytest.approx(means) and overall == sorted(overall, reverse=True)


def test_the_tables_are_in_order_of_strength(no_processes):
    text = arena("random", "medium", "random", "--deals", 30, "--seed", 1, "--jobs", 1).stdout
    overall, crossed = (
        [line.split() for line in part.splitlines()] for part in text.split("\n\n")[1:]
    )
    margin = f"{quick_result('medium', 'random', '--deals', 30)['margin']:+.2f}"
    assert overall[1][:3] == ["1", "medium", margin]
    assert crossed[2] == ["1", "medium", "-", margin, margin]
    assert crossed[3] == ["2", "random", margin.replace("+", "-"), "-", "+0.00~"]


def test_a_fault_names_the_opponent_and_leaves_every_pair_the_same_deals():
    data = result("random", *faulty_match("cheats"), "--jobs", 1, status=1)
    assert data["deals"] == local_fault("cheats")["deals"] and data["hands"] == 6 * data["deals"]
    assert f"against random, {bot('cheats')}" in data["fault"]["message"]
