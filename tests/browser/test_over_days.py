"""Two people play a game on three devices, never online together, across a restart."""

import asyncio
import contextlib
import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    PHONE,
    assert_accessible,
    button,
    cards,
    playable,
    press,
    press_key,
    result,
)
from tests.harness.loopback import Person
from tests.web.tables import caught_up


@pytest.fixture
def server(new_server, postgres):
    """The other tests in a browser have SQLite."""
    with new_server(postgres.new_database()) as running:
        yield running


@contextlib.contextmanager
def online(page, address="/"):
    page.goto(address)
    yield page
    page.goto("about:blank")


def open_listed(page, title):
    press_key(page.get_by_role("region", name=title).get_by_role("link"))


def play_by_key(page):
    card = playable(page).first
    name = card.get_attribute("data-card")
    press_key(card)
    expect(cards(page, f"[data-card='{name}']")).to_have_count(0)


def person_at(page, server):
    person = Person(server)
    person.cookie = "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())
    return person


def skip_ahead(people, game, until):
    """One visit after another, by socket alone: to load a page for each card would be slow."""

    async def visit(person):
        page = await person.sit(game)
        try:
            if until(page.state):
                return True
            if move := page.any_move(random.Random(0)):
                await page.send(**move)
            await caught_up(page)
            return False
        finally:
            await page.socket.close()

    async def take_turns():
        while not any([await visit(person) for person in people]):
            pass

    with ThreadPoolExecutor(1) as thread:  # Playwright has this one's event loop.
        thread.submit(asyncio.run, take_turns()).result()


def is_to_play(state, seat, held):
    return state["seat"] == seat == state["deal"]["turn"] and len(state["own"]["hand"]) == held


def test_a_game_over_days(new_page, server):
    with online(new_page(address=None)) as laptop:
        laptop.get_by_label("Play to").fill("22")  # More than one hand can give.
        press(button(laptop, "Invite a friend"))
        invitation = laptop.get_by_role("textbox", name="Invite link").input_value()
        game = laptop.url.rpartition("/")[2]
        laptop.goto("/me")
        press(button(laptop, "Use on another device"))
        device_link = laptop.get_by_role("textbox", name="Device link").input_value()
    with online(new_page(PHONE, address=None), invitation) as phone:
        expect(phone.get_by_text("A game over days")).to_be_visible()
        press(button(phone, "Take a seat"))
        expect(cards(phone)).to_have_count(13)
        press(button(phone, "Menu"))
        phone.get_by_label("Play my last card for me").check()
    people = person_at(laptop, server), person_at(phone, server)
    skip_ahead(people, game, lambda state: is_to_play(state, 0, held=12))
    with online(laptop):
        expect(laptop).to_have_title(re.compile(r"^\(1\) Your turn"))
        open_listed(laptop, "Your turn")
        play_by_key(laptop)

    server.kill()
    server.start()
    skip_ahead(people, game, lambda state: is_to_play(state, 0, held=1))
    with online(new_page(PHONE, address=None), device_link) as tablet:
        press(button(tablet, "Use this device"))
        expect(tablet.get_by_role("region", name="Your turn")).to_contain_text("Against North")
        assert_accessible(tablet)
        open_listed(tablet, "Your turn")
        play_by_key(tablet)
        sums = result(tablet).locator("tfoot").text_content()  # North's last card was played.
        press(button(tablet, "Next hand"))
        expect(cards(tablet)).to_have_count(13)
    with online(phone, f"/table/{game}"):
        expect(result(phone)).to_contain_text("The next hand has been dealt")
        expect(result(phone).locator("tfoot")).to_have_text(sums)
        expect(phone.get_by_text("Since your last move:")).to_be_visible()
        assert_accessible(phone)
        press(button(phone, "Next hand"))
        expect(cards(phone)).to_have_count(13)
        phone.reload()
        expect(cards(phone)).to_have_count(13)
        expect(result(phone)).to_have_count(0)

    skip_ahead(people, game, lambda state: state["over"])
    with online(tablet):
        expect(tablet.get_by_role("region", name="Finished")).to_contain_text(
            re.compile("Won|Lost")
        )
        open_listed(tablet, "Finished")
        expect(tablet.get_by_role("heading", name="Game over")).to_be_visible()
        press(button(tablet, "Offer a rematch"))
        expect(result(tablet)).to_contain_text("You have offered a rematch")
    with online(phone):
        open_listed(phone, "Offers")
        press(button(phone, "Accept the rematch"))
        expect(cards(phone)).to_have_count(13)
    assert Person(server).request("GET", f"games/{game}/probe").status_code == 404
