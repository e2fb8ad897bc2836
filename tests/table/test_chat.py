import json

import pytest

from tests.table.sitting import Sitting
from twohearts._store.encoding import read_events, write_events
from twohearts._table import Refused, Table
from twohearts._table.commands import GiveSeatBack, MarkRead, Mute, Say, TakeSeat
from twohearts._table.limits import TableLimits


def shown(sitting, seat):
    return [(m.author.name, m.text) for m in sitting.table.chat.shown_to(seat)]


def refusal(sitting, command):
    with pytest.raises(Refused) as refused:
        sitting.submit(command)
    return refused.value.code


def test_messages_are_kept_in_the_log_and_are_no_news_of_the_game():
    sitting = Sitting("a", "b")
    before = sitting.table
    sitting.now += 5
    said = sitting.submit(Say(0, '"hello" <b>'))
    sitting.submit(MarkRead(1, said.table.seq))
    sitting.submit(Mute(0, 1, on=True))
    table = sitting.table
    assert (table.version, table.updated) == (before.version, before.updated)
    assert before.chat.messages == ()
    stored = json.loads(write_events(sitting.log))
    assert stored[-3:] == [
        [1005, "person", "say", 0, '"hello" <b>'],
        [1005, "person", "read", 1, 4],
        [1005, "person", "mute", 0, 1, True],
    ]
    log = read_events(1, stored)
    assert Table.replay(table.setup, log).chat == table.chat
    assert shown(sitting, 1) == [("South", '"hello" <b>')]
    assert sitting.step().table.chat is table.chat


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (" well\r\n\tplayed\u2028! ", "well played !"),
        ("\x1b[2Ja\x00\x9b", "[2Ja"),
        ("\u202eabc\u2066\u200f\u061c", "abc"),
        ("e\u0301 👩\u200d👧 שלום", "é 👩\u200d👧 שלום"),
    ],
)
def test_a_message_is_one_plain_line(typed, kept):
    sitting = Sitting("a", "b")
    sitting.submit(Say(0, typed))
    assert shown(sitting, 1) == [("South", kept)]


def test_length_rate_and_number_are_limited_for_each_seat():
    sitting = Sitting("a", "b", limits=TableLimits(chat_per_minute=2, chat_per_seat=3))
    assert refusal(sitting, Say(0, "x" * 201)) == "message-too-long"
    assert refusal(sitting, Say(0, " \u200b\u3164\u202e")) == "message-empty"
    sitting.submit(Say(0, "x" * 200))
    sitting.submit(Say(0, "two"))
    assert refusal(sitting, Say(0, "three")) == "messages-too-fast"
    sitting.now += 60
    sitting.submit(Say(0, "three"))
    assert refusal(sitting, Say(0, "four")) == "too-many-messages"
    sitting.submit(Say(1, "mine"))
    assert len(shown(sitting, 0)) == 4


@pytest.mark.parametrize("other", ["a", "easy"])
def test_only_invited_people_talk(other):
    assert refusal(Sitting("a", other), Say(0, "hello")) == "no-messages"


def test_a_mute_hides_one_player_from_one_player_until_it_is_lifted():
    sitting = Sitting("a", "b", "c", "easy")
    sitting.submit(Mute(0, 1, on=True))
    sitting.submit(Say(1, "one"))
    sitting.submit(Say(2, "two"))
    assert shown(sitting, 0) == [("North", "two")]
    assert len(sitting.table.chat.unread_by(0)) == 1
    assert len(shown(sitting, 1)) == len(shown(sitting, 2)) == 2
    sitting.submit(Mute(0, 1, on=False))
    assert len(shown(sitting, 0)) == 2
    assert {refusal(sitting, Mute(0, seat, on=True)) for seat in (0, 3, 4, -2)} == {
        "nobody-to-mute"
    }


def test_a_seat_that_changes_hands_passes_on_no_messages_and_no_mute():
    sitting = Sitting("a", "b")
    sitting.submit(Say(0, "for North"))
    sitting.submit(Say(1, "goodbye"))
    sitting.submit(Mute(0, 1, on=True))
    sitting.submit(GiveSeatBack(1))
    sitting.submit(TakeSeat(("c",), "East"))
    assert shown(sitting, 1) == []
    sitting.submit(Say(1, "hello"))
    sitting.submit(GiveSeatBack(1))
    sitting.submit(TakeSeat(("b",), "Other"))
    sitting.submit(Say(1, "it is me again"))
    assert shown(sitting, 0) == [("South", "for North"), ("East", "hello")]


def test_reading_is_logged_only_when_it_changes_what_is_unread():
    sitting = Sitting("a", "b")
    first = sitting.submit(Say(0, "one")).table.seq
    sitting.submit(Say(0, "two"))
    assert not sitting.table.chat.unread_by(0)
    sitting.submit(MarkRead(1, first))
    assert [m.text for m in sitting.table.chat.unread_by(1)] == ["two"]
    assert not sitting.submit(MarkRead(1, first)).events
    sitting.submit(MarkRead(1, 10**9))
    sitting.submit(Say(0, "three"))
    assert [m.text for m in sitting.table.chat.unread_by(1)] == ["three"]
