"""One person on a laptop and a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_legible
from tests.browser.steps import PHONE, assert_accessible, button, cards, held, press, press_key
from tests.harness.in_process import InProcessServer
from tests.harness.loopback import Person


@pytest.fixture
def server(tmp_path):
    with InProcessServer(tmp_path) as running:
        yield running


def confirm(page, answer):
    press_key(button(page.get_by_role("dialog"), answer))


def name_oneself(page, name):
    page.get_by_role("link", name="You", exact=True).click()
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Saved")).to_be_visible()


def device_link(page):
    press_key(button(page, "Use on another device"))
    return page.get_by_role("textbox", name="Device link").input_value()


def check_layout(page):
    assert_accessible(page)
    assert_legible(page)


def test_a_game_goes_to_the_phone_and_back_out(new_page, server):
    laptop, phone = new_page(), new_page(PHONE)
    game = {"seats": [{"who": "here", "name": "Zoë"}, {"who": "invited"}]}
    game = laptop.request.post("/api/games", data=game).json()["id"]
    table, invitation = f"/table/{game}", laptop.request.get(f"/api/games/{game}/invitation").json()
    Person(server).post(f"invitations/{invitation['link'].rpartition('/')[2]}")
    name_oneself(laptop, "Zoë")
    laptop.get_by_label("Theme").select_option("dark")
    name_oneself(phone, "Guest")
    phone.get_by_label("Four suit colours").check()
    phone.goto(table)
    expect(phone.get_by_text("Use on another device")).to_be_visible()
    check_layout(phone)

    phone.goto(device_link(laptop))
    check_layout(laptop)
    expect(phone.get_by_text("This device will become Zoë (1 game)")).to_be_visible()
    check_layout(phone)
    press_key(button(phone, "Use this device"))
    expect(button(phone, "Play the computer")).to_be_visible()
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")
    theirs = laptop.request.get("/api/me/preferences").json()["values"]
    assert theirs == {"names": ["Zoë"], "pace": "instant", "theme": "dark"}
    phone.goto("/me")
    press_key(button(phone, "Make a recovery code"))
    code = phone.get_by_label("Your recovery code").input_value()
    device_link(phone)
    check_layout(phone)
    phone.goto(table)
    expect(cards(phone)).to_have_count(13)

    expect(laptop.get_by_role("textbox", name="Device link")).to_have_count(0)
    press_key(laptop.get_by_role("button", name="Sign out Chrome"))
    confirm(laptop, "Sign out")
    expect(phone.get_by_text("no longer signed in")).to_be_visible()
    assert held(phone) == []
    press(phone.get_by_role("link", name="use your recovery code"))
    expect(phone.get_by_label("Your name")).to_have_value("Guest")
    expect(phone.get_by_label("Four suit colours")).to_be_checked()

    phone.get_by_role("textbox", name="Recovery code").fill(code)
    phone.keyboard.press("Enter")
    press_key(button(phone, "Use this device"))
    expect(button(phone, "Play the computer")).to_be_visible()
    phone.goto("/me")
    press_key(button(phone, "Merge the two"))
    check_layout(phone)
    confirm(phone, "Ask to merge")
    press_key(button(laptop, "Confirm the merge"))
    confirm(laptop, "Merge")
    expect(button(laptop, "Do not merge")).to_have_count(0)

    with laptop.expect_download() as download:
        press_key(laptop.get_by_role("link", name="Download everything"))
    assert json.loads(download.value.path().read_bytes())["preferences"]["fourColours"]
    press_key(button(laptop, "Delete everything"))
    confirm(laptop, "Delete for good")
    expect(laptop.get_by_role("heading", name="Everything is deleted")).to_be_visible()
    assert "Zoë" not in laptop.evaluate("JSON.stringify(localStorage)")

    laptop.goto(f"/#key={server.owner_key}")
    expect(button(laptop, "Play the computer")).to_be_visible()
    assert laptop.url == f"{server.origin}/"
    laptop.goto("/me")
    device_link(laptop)
    laptop.get_by_label("Public address").fill("https://hearts.example")
    laptop.keyboard.press("Enter")
    link = laptop.get_by_role("textbox", name="Device link")
    expect(link).to_have_value(re.compile("^https://hearts.example/device#"))
    check_layout(laptop)
