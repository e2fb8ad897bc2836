"""The host's page, on a phone and by keyboard."""

from playwright.sync_api import expect

from tests.browser.steps import PHONE, assert_accessible, button, cards, press_key
from tests.host.steps import table_for

RUDE = "<b>Rude</b> WWWWWWWWWWWW"


def enter(page, name, within=None):
    press_key(button(within or page, name).last)


def test_the_host_deals_with_a_report_closes_a_table_and_shuts_the_door(server, new_page, refusals):
    refusals.expect("403 GET /host", "dismissed banned", "403 GET /api/*")
    host, guest = new_page(PHONE, address=None), new_page(PHONE, address=None)
    game, rude, friend = table_for(server, RUDE)
    friend.request("POST", f"games/{game}/seats/0/report").raise_for_status()
    cookie = {"name": "twohearts", "value": rude.cookie.partition("=")[2], "url": server.origin}
    guest.context.add_cookies([cookie])
    guest.goto(f"/table/{game}")
    expect(cards(guest)).to_have_count(13)
    host.goto(f"/host#key={server.owner_key}")
    reports = host.get_by_role("region", name="Reported names")
    expect(reports).to_contain_text(RUDE)
    assert_accessible(host)

    enter(host, f"Manage {RUDE}", reports)
    name = host.get_by_role("dialog").get_by_label("Name", exact=True)
    name.fill("South")
    name.press("Enter")
    expect(host.get_by_role("dialog")).to_contain_text("Renamed")
    assert_accessible(host)
    host.keyboard.press("Escape")
    expect(reports).to_contain_text("No name has been reported")
    expect(reports).to_be_focused()

    enter(host, "Close the table of South and North")
    enter(host, "Close it")
    expect(guest.get_by_text("The host closed this table.")).to_be_visible()
    enter(host, "Manage South", host.get_by_role("region", name="Players"))
    enter(host, "Ban")
    enter(host, "Ban")
    expect(guest.get_by_text("The host has banned you")).to_be_visible()
    host.keyboard.press("Escape")

    host.get_by_label("Admit members by link only").press("Space")
    link = host.get_by_label("Members’ link")
    expect(link).to_be_visible()
    guest.context.clear_cookies()
    guest.goto("/")
    expect(guest.get_by_role("heading", name="Members only")).to_be_visible()
    assert_accessible(guest)
    guest.goto(link.input_value())
    expect(button(guest, "Join the club")).to_be_visible()
    assert_accessible(guest)
    enter(guest, "Join the club")
    expect(button(guest, "Play the computer")).to_be_visible()

    enter(host, "Change the key")
    enter(host, "Change it")
    guest.goto(host.get_by_label("Your new address").input_value().replace("/#", "/host#"))
    expect(guest.get_by_role("heading", name="Who may join")).to_be_visible()
