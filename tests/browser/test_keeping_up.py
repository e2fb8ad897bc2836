"""A page keeps up with its server: with its lists, its build and the features that it has."""

import re

from playwright.sync_api import expect

from tests.browser.screens import ask
from tests.browser.steps import button, link
from tests.harness import in_process

OPTIONAL = ("evenings", "lobby", "notifications")


def test_a_list_is_asked_for_only_when_it_changes(page, new_page):
    sockets, asked = [], []
    page.route_web_socket("**/changes*", lambda s: (s.connect_to_server(), sockets.append(s)))
    page.on("request", lambda request: asked.append(request.url))
    page.clock.install()
    page.goto("/lobby")
    expect(page.get_by_text("No table is open")).to_be_visible()
    sockets[0].close()
    ask(new_page(address=None), "POST", "lobby/tables", {"clock": 86_400})
    expect(button(page, "Take a seat")).to_be_visible()
    page.wait_for_timeout(2500)  # The server may tell of it once more, after its pause.
    asked.clear()
    page.clock.run_for(120_000)
    page.wait_for_timeout(200)
    assert (len(sockets), asked) == (2, [])


def test_an_older_page_reloads_once_and_not_over_typing(page):
    def from_a_newer_server(route):
        answer = route.fetch()
        route.fulfill(response=answer, headers=answer.headers | {"twohearts-build": "newer"})

    loads = []
    page.on("load", loads.append)
    page.goto("/pad")
    page.get_by_label("Player 1").wait_for()
    page.route("**/api/**", from_a_newer_server)
    page.get_by_label("Player 1").fill("South")
    with page.expect_response("**/api/choices"):
        page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_timeout(1200)
    assert len(loads) == 1
    with page.expect_event("load"):
        page.get_by_label("Player 1").fill("")
    page.get_by_label("Player 1").wait_for()
    page.wait_for_timeout(1200)
    assert len(loads) == 2
    page.unroute_all(behavior="ignoreErrors")


def test_a_feature_that_the_server_lacks_leaves_no_trace(page, tmp_path, monkeypatch):
    others = [feature for feature in in_process.FEATURES if feature.name not in OPTIONAL]
    monkeypatch.setattr(in_process, "FEATURES", others)
    trace = re.compile("evening|organiser|lobby|opponent|notif", re.IGNORECASE)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    with in_process.InProcessServer(tmp_path) as server:
        page.goto(f"{server.origin}/#key={server.owner_key}")
        for address in ("/host", "/me", "/history", "/ratings", "/"):
            expect(link(page, "History")).to_be_visible()
            page.goto(server.origin + address)
            expect(page.locator("main")).not_to_contain_text(trace)
        button(page, "Invite a friend").click()
        expect(page.get_by_label("Invite link")).to_be_visible()
        expect(page.locator("main")).not_to_contain_text(re.compile("notif", re.IGNORECASE))
        page.close()
    assert list(filter(trace.search, asked)) == []
