"""A game whose people come and go: what waits for whom, and what they missed."""

import asyncio
import contextlib
import random

import pytest
from sqlalchemy import event

from tests.harness.in_process import InProcessServer
from tests.harness.loopback import Page, Person, move_once
from tests.table.sitting import Sitting
from tests.web.tables import finish_hand, two_pages, wait_for
from twohearts._features.storage import open_database
from twohearts._server.live.state import last_move
from twohearts._store.play import games, history
from twohearts._table.commands import AskForStandIn, PlayLastCard, Resign

pytestmark = pytest.mark.anyio


def pending(person):
    """The lists that are not empty."""
    lists = person.get("pending").items()
    return {name: [game["id"] for game in listed] for name, listed in lists if listed}


def save(database, *sittings):
    for sitting in sittings:
        for change in sitting.changes:
            database.write(games.save, [change])


async def test_a_game_is_listed_for_whoever_has_to_move_or_answer(server):
    game, (first, second), pages = await two_pages(server)
    assert (pending(first), pending(second)) == ({"yourTurn": [game]}, {"waiting": [game]})
    await move_once(pages, random.Random(0))
    assert (pending(first), pending(second)) == ({"waiting": [game]}, {"yourTurn": [game]})
    assert pending(Person(server)) == {}
    await pages[0].send(type="resign")
    await wait_for(pages[1], lambda state: state["over"])
    assert (pending(first), pending(second)) == ({}, {"finished": [game]})
    await pages[0].send(type="rematch")
    await wait_for(pages[1], lambda state: state["rematchRules"])
    assert (pending(first), pending(second)) == ({"waiting": [game]}, {"offers": [game]})
    await pages[1].send(type="rematch", settings={"target": 30})
    await wait_for(pages[1], lambda state: state["rematchRules"]["settings"]["target"] == 30)
    assert (pending(first), pending(second)) == ({"offers": [game]}, {"waiting": [game]})
    await pages[0].send(type="rematch")
    rematch = (await wait_for(pages[1], lambda state: state["rematch"]))["rematch"]
    lists = pending(first) | pending(second)
    assert lists == {"yourTurn": [rematch], "waiting": [rematch], "finished": [game]}


def test_an_open_invitation_waits_and_a_game_against_the_computer_is_not_listed(south):
    south.create("easy")
    game = south.create("invited")
    assert pending(south) == {"waiting": [game]}


def test_nothing_waits_for_somebody_who_has_resigned_or_has_a_stand_in(database):
    sitting = Sitting("a", "b", "c", "d")
    sitting.submit(Resign(1))
    sitting.submit(AskForStandIn((2,), 2, ()))
    sitting.finish_hand()
    save(database, sitting)
    listed = {who: database.read(history.games_by_link, [who], "playing", 9) for who in "abc"}
    awaited = {who: [game.is_awaited for game in found] for who, found in listed.items()}
    assert awaited == {"a": [True], "b": [], "c": [False]}
    assert not database.read(history.stalled_games)


def test_a_card_that_was_played_for_somebody_is_news_to_them():
    sitting = Sitting("a", "b")
    sitting.submit(PlayLastCard(0, on=True))
    sitting.submit(AskForStandIn((1,), 1, ()))
    plays = sitting.finish_hand().deal.plays
    twelfth = [at for at, play in enumerate(plays, 1) if play.seat == 0][11]
    sitting.step()
    assert last_move(sitting.table, [0]) == {"hand": 0, "plays": twelfth}
    assert last_move(sitting.table, [1]) == {"hand": 0, "plays": 0}


async def test_whoever_returns_can_see_the_hand_that_ended_and_no_other(server):
    game, people, pages = await two_pages(server)
    ended = await finish_hand(pages)
    await pages[0].send(type="next", version=ended["version"])
    await wait_for(pages[0], lambda state: state["deal"]["number"] == 1)
    info = await Page(await people[1].connect(game)).receive("table")
    seat = pages[1].state["seat"]
    assert info["lastMove"] == {"hand": 0, "plays": 25 + (ended["deal"]["plays"][-1][0] == seat)}
    assert people[1].get(f"games/{game}/hands/0/result") == ended["deal"]
    assert people[1].request("GET", f"games/{game}/hands/1/result").status_code == 404
    assert Person(server).request("GET", f"games/{game}/hands/0/result").status_code == 404


def left_thinking(*whos):
    sitting = Sitting(*whos, pass_cards=0)
    sitting.play_until(lambda table: table.computer_to_move is not None)
    return sitting


async def test_a_computer_that_was_left_thinking_moves_with_nobody_there(store, open_store):
    at_start, later = left_thinking("a", "b", "easy"), left_thinking("a", "b", "easy")
    alone, database = left_thinking("a", "easy"), open_store(store)
    save(database, at_start, alone)

    async def moves_on(sitting):
        while database.read(games.load, sitting.table.id).seq == sitting.table.seq:
            await asyncio.sleep(0.05)

    with InProcessServer(store, sweep_seconds=0.2):
        await asyncio.wait_for(moves_on(at_start), 120)
        save(database, later)
        await asyncio.wait_for(moves_on(later), 120)
    assert database.read(games.load, alone.table.id).seq == alone.table.seq


def test_the_sweep_reads_its_index_alone(tmp_path):
    def plan(connection):
        asked = []
        event.listen(connection, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
        history.stalled_games(connection)
        statement, values = asked[-1]
        return connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values).all()

    with contextlib.closing(open_database(tmp_path)) as database:
        assert "INDEX computers_to_move" in str(database.read(plan))
