"""The second half of a double press does nothing, and what is meant to be repeated still can be."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, button, cards, has_move, held, open_position, playable
from tests.game.test_numbered_rules import after
from twohearts import Rules
from twohearts._table.replays import moves_of


class Fingers:
    """Input that carries its own times, so that a slow machine cannot stretch a double press."""

    def __init__(self, page):
        self._browser, self._time = page.context.new_cdp_session(page), time.time()

    def click(self, x, y, seconds_later=0.0):
        self._time += seconds_later
        for kind in ("mousePressed", "mouseReleased"):
            self._send("Mouse", type=kind, x=x, y=y, button="left", clickCount=1)

    def key(self, key, seconds_later=0.0, held_down=False):
        self._time += seconds_later
        text, code = {"Enter": ("\r", 13), " ": (" ", 32)}[key]
        stroke = {"key": key, "windowsVirtualKeyCode": code}
        self._send("Key", type="keyDown", text=text, autoRepeat=held_down, **stroke)
        self._send("Key", type="keyUp", **stroke)

    def _send(self, device, **event):
        self._browser.send(f"Input.dispatch{device}Event", {**event, "timestamp": self._time})


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def count_clicks(page):
    page.evaluate("window.clicks = 0; document.addEventListener('click', () => clicks++)")
    return lambda: page.evaluate("clicks")


def test_a_double_tap_on_the_cover_plays_no_card(new_page):
    page = new_page(PHONE, has_touch=True)
    page.get_by_role("button", name="Pass and play").click()
    x, y = middle(page.get_by_role("button", name=re.compile("Show .* cards")))
    fingers, clicks = Fingers(page), count_clicks(page)
    fingers.click(x, y, 1)
    expect(cards(page)).to_have_count(13)
    fingers.click(x + 9, y - 9, 0.3)
    assert clicks() == 1
    fingers.click(x, y, 0.11)
    assert clicks() == 2


@pytest.mark.parametrize("key", ["Enter", " "])
def test_a_key_pressed_twice_or_held_plays_one_card(page, server, key):
    open_position(page, server, Rules(), moves_of(after("2C 4C 6D QD")), "easy")
    fingers, before = Fingers(page), held(page)
    button(page, "Ten of clubs").focus()
    fingers.key(key)
    expect(cards(page)).to_have_count(len(before) - 1)
    has_move(page)
    expect(playable(page).and_(page.locator(":focus"))).to_have_count(1)
    clicks = count_clicks(page)
    fingers.key(key, 0.15)
    fingers.key(key, 1, held_down=True)
    assert clicks() == 0
    fingers.key(key, 0.41)
    expect(cards(page)).to_have_count(len(before) - 2)


def test_a_double_click_does_not_reach_the_next_page(page):
    page.goto("/")
    fingers, place = Fingers(page), middle(button(page, "Play the computer"))
    fingers.click(*place, 600)  # Far ahead, as a page takes no time from before its own start.
    expect(cards(page)).to_have_count(13)
    clicks = count_clicks(page)
    fingers.click(*place, 0.2)
    assert clicks() == 0


def test_quick_clicks_on_different_cards_all_count(page, server):
    open_position(page, server, Rules(pass_cards=3), moves_of(after("", pass_cards=3)), "easy")
    fingers = Fingers(page)
    for at in range(3):
        fingers.click(*middle(cards(page).nth(at)), 0.02)
    expect(cards(page, "[aria-pressed=true]")).to_have_count(3)


def test_typing_ticking_and_stepping_can_be_repeated(page):
    page.goto("/")
    page.wait_for_selector("main")
    page.evaluate("""document.body.innerHTML = `<textarea></textarea>
        <label><input type=checkbox>Tick</label> <button data-repeatable>Step</button>`""")
    fingers, clicks = Fingers(page), count_clicks(page)
    page.get_by_role("textbox").focus()
    for key in (" ", " ", "Enter", "Enter"):
        fingers.key(key, 0.05)
    expect(page.get_by_role("textbox")).to_have_value("  \n\n")
    for _ in range(2):
        fingers.click(*middle(button(page, "Step")), 0.05)
    for _ in range(2):
        fingers.key("Enter", 0.05)
    assert clicks() == 4
    for is_ticked in (True, False):
        fingers.click(*middle(page.get_by_text("Tick")), 0.05)
        assert page.get_by_role("checkbox").is_checked() == is_ticked
