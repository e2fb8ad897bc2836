"""Two partners: their messages, their figures, another game, and a review for anybody."""

import re

from playwright.sync_api import expect

from tests.browser.screens import SIDEWAYS, ask, assert_legible, assert_names_are_isolated
from tests.browser.steps import (
    PHONE,
    assert_accessible,
    button,
    cards,
    hurry,
    play_card,
    playable,
    press,
    resign,
)
from tests.browser.test_layout import FAULTS

MARKUP = "<img src=x> &amp; שלום"


def seat_two(new_page):
    """One at a desk, and one on a phone."""
    south, north = new_page(address=None), new_page(PHONE, address=None, color_scheme="dark")
    game = ask(south, "POST", "games", {"seats": [{"who": "here"}, {"who": "invited"}]})["id"]
    code = ask(south, "GET", f"games/{game}/invitation")["link"].rpartition("/")[2]
    ask(north, "POST", f"invitations/{code}", {"name": "שרה"})
    south.goto(f"/table/{game}")
    return south, north, game


def said(page):
    return page.get_by_role("log", name="Said so far")


def say(page, text):
    page.get_by_role("textbox", name="Message").fill(text)
    page.keyboard.press("Enter")


def test_messages_wait_for_a_player_stay_text_and_can_be_muted(new_page, refusals):
    refusals.expect("illegal message-empty")
    south, north, _ = seat_two(new_page)
    press(button(south, "Messages"))
    say(south, MARKUP)
    expect(said(south)).to_contain_text(MARKUP)

    north.goto("/")
    expect(north.get_by_text("1 new message")).to_be_visible()
    press(north.get_by_role("link", name="1 new message"))
    unread = button(north, "Messages, 1 unread")
    expect(unread).to_be_visible()
    if playable(south).count():
        play_card(south)
    else:
        play_card(north)
    expect(north.locator(".slot > .card")).to_have_count(1)
    for size in (SIDEWAYS, {"width": 320, "height": 568}, PHONE):
        north.set_viewport_size(size)
        north.wait_for_timeout(300)  # The cards slide to their places.
        assert north.evaluate(FAULTS) == []
    unread.focus()
    north.keyboard.press("Enter")
    expect(said(north).locator("bdi")).to_have_text(["South", MARKUP])
    expect(button(north, "Messages")).to_be_attached()

    say(north, "\u200b")
    expect(north.get_by_role("dialog").get_by_role("alert")).to_contain_text(
        "a character that can be seen"
    )
    expect(north.get_by_role("textbox", name="Message")).to_have_value("\u200b")
    say(north, "Good luck. " + "x" * 60)
    expect(said(south)).to_contain_text("Good luck")
    assert_accessible(north)
    north.set_viewport_size(SIDEWAYS)
    expect(button(north, "Send")).to_be_in_viewport(ratio=1)

    south.get_by_label("Mute שרה").check()
    expect(said(south)).not_to_contain_text("Good luck")
    south.reload()
    press(button(south, "Messages"))
    expect(south.get_by_label("Mute שרה")).to_be_checked()

    # The end of the game leaves a half-typed message alone.
    south.keyboard.type("Well")
    north.keyboard.press("Escape")
    resign(north)
    expect(south.get_by_role("heading", name="Game over")).to_be_visible()
    south.keyboard.type(" played\n")
    expect(button(north, "Messages, 1 unread")).to_be_visible()
    expect(said(south)).to_contain_text("Well played")


def test_partners_share_a_review_see_their_figures_and_play_again(new_page, refusals):
    refusals.expect("404 GET /api/shared/*")
    south, north, game = seat_two(new_page)
    north.goto(f"/table/{game}")
    hurry(south, north)
    resign(north)
    expect(south.get_by_role("heading", name="Game over")).to_be_visible()
    south.set_viewport_size(PHONE)

    south.goto(f"/review/{game}")
    press(button(south, "Share"))
    button(south, "Make a link").focus()
    south.keyboard.press("Enter")
    link = south.get_by_label("Review link").input_value()
    assert_accessible(south)
    anybody = new_page(PHONE, address=None)
    anybody.context.clear_cookies()
    anybody.goto(link)
    expect(anybody.get_by_role("region", name="Replay")).to_be_visible()
    expect(anybody.get_by_text("The coach is going through")).to_have_count(0)
    assert game not in anybody.content()
    expect(anybody.get_by_text(re.compile(r"Try again|Swap hands|Download|Back to"))).to_have_count(
        0
    )
    assert_accessible(anybody)
    press(button(south, "Withdraw the link"))
    expect(button(south, "Make a link")).to_be_focused()
    anybody.reload()
    expect(anybody.get_by_role("alert")).to_contain_text("withdrawn")

    south.goto("/history")
    expect(south.get_by_text("Won 1, lost 0 of 1 game")).to_be_visible()
    assert_accessible(south)
    press(south.get_by_role("link", name="Figures with שרה"))
    expect(south.get_by_role("img", name="Your lead over 1 hand")).to_be_visible()
    expect(south.get_by_role("row", name="Games won").get_by_role("cell")).to_have_text(["1", "0"])
    for check in (assert_accessible, assert_legible, assert_names_are_isolated):
        check(south)
    south.get_by_role("button", name="Play again").focus()
    south.keyboard.press("Enter")
    expect(cards(south)).to_have_count(13)
    north.goto("/")
    again = south.url.rpartition("/")[2]
    assert again != game
    press(north.locator(f"a[href='/table/{again}']"))
    expect(cards(north)).to_have_count(13)
