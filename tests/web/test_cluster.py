"""Two servers on one PostgreSQL database."""

import asyncio
import random

import pytest

from tests.harness.in_process import NO_LIMITS, InProcessServer
from tests.harness.loopback import Person, move_once, seat_two_friends
from tests.web.tables import finish_hand, my_turn, wait_for
from twohearts._store.backends.peer import Peer

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def servers(postgres):
    url = postgres.new_database()
    with InProcessServer(url, **NO_LIMITS) as one, InProcessServer(url, **NO_LIMITS) as other:
        yield one, other


async def a_page_at_each(servers):
    game, (host, friend) = seat_two_friends(servers[0], target=1000)
    return game, friend, [await host.sit(game), await friend.at(servers[1]).sit(game)]


async def sees_connected(page, connected):
    await wait_for(page, lambda state: [seat["connected"] for seat in state["seats"]] == connected)


async def test_seats_at_different_servers_see_each_other_and_play_a_hand(servers):
    _, _, pages = await a_page_at_each(servers)
    for page in pages:
        await sees_connected(page, [True, True])
    await finish_hand(pages)
    assert pages[0].state["sheet"] == pages[1].state["sheet"] != []
    await pages[1].socket.close()
    await sees_connected(pages[0], [True, False])


async def test_two_takers_of_one_seat_get_one_seat_and_one_refusal(servers):
    host = Person(servers[0])
    for _ in range(15):
        invitation = host.invitation(host.create("invited"))
        takers = [Person(server) for server in servers]
        answers = await asyncio.gather(
            *(asyncio.to_thread(taker.request, "POST", invitation, json={}) for taker in takers)
        )
        assert sorted(answer.status_code for answer in answers) == [200, 409]
        assert sum(len(taker.get("games")["items"]) for taker in takers) == 1


async def test_a_computer_waits_while_another_server_has_it_and_moves_when_that_one_dies(
    servers, open_store
):
    south = Person(servers[0])
    game, third = south.create("easy"), Peer(open_store(servers[0].store))
    assert third.claim(game)
    pages = [await south.at(server).sit(game) for server in servers]
    if pages[0].state["own"]["legal"]:
        await move_once(pages, random.Random(0))
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(pages[0].reach(pages[0].state["version"] + 1), 0.5)
    third._claims.close()
    assert (await my_turn(pages[0]))["deal"] == (await my_turn(pages[1]))["deal"]


async def test_a_game_deleted_at_one_server_closes_at_the_other(servers):
    south = Person(servers[0])
    page = await south.at(servers[1]).sit(game := south.create("here"))
    south.request("DELETE", f"games/{game}")
    assert (await page.receive("refused"))["cause"] == "deleted"


async def test_a_killed_server_costs_its_players_a_reconnect(servers):
    game, friend, pages = await a_page_at_each(servers)
    await move_once(pages, random.Random(0))
    await sees_connected(pages[0], [True, True])
    servers[1].kill()
    await sees_connected(pages[0], [True, False])
    assert (await friend.sit(game)).state["deal"] == pages[1].state["deal"]
    servers[1].start()


async def test_a_restarted_database_is_ridden_out_on_the_same_sockets(servers, postgres):
    _, _, pages = await a_page_at_each(servers)
    postgres.kill()
    postgres.start()
    await finish_hand(pages)
    for page in pages:
        await sees_connected(page, [True, True])
