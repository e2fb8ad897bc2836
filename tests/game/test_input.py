"""What a user gives: card words, names and tallies, and the kind of error that refuses them."""

import pytest

from twohearts import Card, Rules
from twohearts._game.card_words import typed_cards
from twohearts._game.cards import CARDS
from twohearts._game.errors import InvalidInput
from twohearts._game.names import distinct_name, recorded_name, table_names
from twohearts._game.rules import read_settings
from twohearts._game.tally import Tally, check_new_tally, taken_cards

CLASSIC = Rules.preset("classic")


@pytest.mark.parametrize(
    "refused",
    [
        lambda: Card("1X"),
        lambda: Rules.preset("bridge"),
        lambda: Rules(target=0),
        lambda: Rules(jack_bonus=5),
        lambda: read_settings(["colour=red"]),
        lambda: table_names(["x" * 25, ""]),
        lambda: taken_cards(Rules(), Tally((9, 9), 0)),
    ],
)
def test_a_users_mistake_is_invalid_input(refused):
    with pytest.raises(InvalidInput):
        refused()


def test_a_programs_mistake_is_not():
    with pytest.raises(ValueError) as raised:
        Rules().winner([1])
    assert not isinstance(raised.value, InvalidInput)


def test_every_card_reads_as_it_is_spoken():
    assert typed_cards(", ".join(card.name for card in CARDS)) == CARDS


@pytest.mark.parametrize(
    "text",
    [
        "10 of clubs, Q of spades",
        "the Ten of Clubs and then the QUEEN OF SPADES",
        "ten clubs queen spade",
        "a ten of clubs, a queen of spades",
        "10clubs QueenOfSpades",
        "ten-of-clubs, queen_of_spades",
        "club 10, spade queen",
        "ten ♣️ → Q of S",
        "TC & queen of spades",
        "♣10 qs",
    ],
)
def test_cards_in_words(text):
    assert typed_cards(text) == ("TC", "QS")


@pytest.mark.parametrize(
    "text", ["2, 6 and 10 of clubs, ace of hearts", "♣ 2 6 10 ♥ A", "Clubs: 2 6 10; Hearts: A"]
)
def test_a_suit_may_be_named_once(text):
    assert typed_cards(text) == ("2C", "6C", "TC", "AH")


@pytest.mark.parametrize(
    ("text", "blamed"),
    [
        ("Q of spaeds", "spaeds"),
        ("2 of clubs, oops", "oops"),
        ("queens", "queens"),
        ("2 8C", "2"),
        ("2C ace", "ace"),
    ],
)
def test_what_is_no_card_is_named(text, blamed):
    with pytest.raises(InvalidInput, match=f"^'{blamed}' is not a card"):
        typed_cards(text)


@pytest.mark.parametrize(
    "name",
    ["\u200b", "\u200d \u2060", "\u3164", "\u2800", "\ufe0f", "\u00ad", "\u0301", "\U000e0041"],
)
def test_a_new_name_must_be_seen(name):
    with pytest.raises(InvalidInput, match="can be seen"):
        distinct_name(name, [])
    assert recorded_name(name) == name


@pytest.mark.parametrize(
    "twin",
    ["Zo\u200bë A", "zoë a\u200e", "Zoe\u200d\u0308 A", "Ｚoë A", "Zoë\u2800A", "Zoë \u200b A"],
)
def test_a_new_name_must_look_different(twin):
    with pytest.raises(InvalidInput, match="already called"):
        table_names(["Zoë A", twin])


def test_real_names_keep_their_joiners():
    scotland, wales = (
        "🏴" + "".join(chr(0xE0000 + ord(c)) for c in f"{tag}\x7f") for tag in ("gbsct", "gbwls")
    )
    names = ("علی\u200cرضا", "👨\u200d👩\u200d👧", "❤\ufe0f", "श्\u200dरी", scotland, wales)
    assert table_names(names) == names


def test_only_a_new_tally_is_bounded():
    padded = Tally((13, 0, 0, 0), 1, no_tricks=(2, 3) * 3)
    assert taken_cards(CLASSIC, padded)[2:] == [0, 0]
    with pytest.raises(InvalidInput, match="At most 4 players"):
        check_new_tally(CLASSIC, padded)
    with pytest.raises(InvalidInput, match="took no trick"):
        check_new_tally(CLASSIC, Tally((13, 0, 0, 0), 1, no_tricks=(1,)))
