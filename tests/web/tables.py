"""Steps that many tests of the server share."""

import random

from tests.harness.loopback import move_once, seat_two_friends


async def two_pages(server, **settings):
    """A game between friends, its people, and their pages; whoever is to play comes first."""
    game, people = seat_two_friends(server, **settings)
    pages = [await person.sit(game) for person in people]
    if pages[1].state["own"]["legal"]:
        people.reverse()
        pages.reverse()
    return game, people, pages


async def caught_up(page):
    """The page's state, once the server has answered all that the page has sent."""
    await page.send(type="ping")
    await page.receive("pong")
    return page.state


async def refusal(page, **message):
    await page.send(**message)
    return await page.receive("refused")


async def wait_for(page, condition):
    while not condition(page.state):
        await page.receive("state")
    return page.state


async def my_turn(page):
    return await wait_for(page, lambda state: state["own"]["legal"] or state["deal"]["result"])


async def finish_hand(pages):
    """Play a hand out, between friends or with one page against the computer."""
    rng = random.Random(0)
    while True:
        if len(pages) == 1:
            await my_turn(pages[0])
        if pages[0].state["deal"]["result"]:
            return pages[0].state
        await move_once(pages, rng)
