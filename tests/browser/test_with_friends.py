import json
import re

from playwright.sync_api import expect

from tests.browser.steps import (
    PHONE,
    assert_accessible,
    button,
    cards,
    held,
    play_card,
    playable,
    result,
)
from twohearts._game.record import read_record

CARD = re.compile(r"\b[2-9TJQKA][CDHS]\b")
MARKUP = "<img src=x>&amp;"


def overhear(page):
    """Every WebSocket message that the page gets from now on."""
    frames = []

    def listen(socket):
        socket.on("framereceived", lambda text: frames.append(text))  # noqa: PLW0108

    page.on("websocket", listen)
    return frames


def cards_seen(deal, seat, state):
    """What a seat had seen of the true deal by the moment that a state describes."""
    shown = state["deal"]
    seen = {*deal.dealt[seat], *(play.card for play in deal.plays[: len(shown["plays"])])}
    if not shown["passers"]:
        seen |= {*deal.passes[1 - seat]}
    return seen | {*deal.dead} if len(shown["plays"]) == len(deal.plays) else seen


def assert_nothing_hidden(frames, game, seat):
    assert len(frames) > 26 * len(game.deals)
    for text in frames:
        message = json.loads(text)
        number = (message.get("deal") or {}).get("number")
        seen = set() if number is None else cards_seen(game.deals[number], seat, message)
        assert set(CARD.findall(text)) <= seen


def play_hand_together(pages):
    while not all(result(page).count() for page in pages):
        for page in pages:
            if button(page, "Pass 1 card").count():
                cards(page).last.click()
                button(page, "Pass 1 card").click()
                expect(button(page, "Pass 1 card")).to_have_count(0)
            elif cards(page, "[aria-disabled=false]:not([aria-pressed])").count():
                play_card(page)


def test_two_browsers_play_a_game_and_neither_is_sent_a_hidden_card(new_page):
    pages = host, friend = new_page(), new_page(PHONE)
    frames = [overhear(page) for page in pages]
    host.get_by_label("Game", exact=True).select_option("two-player-no-trump")
    host.get_by_label("Play to").fill("15")
    button(host, "Invite a friend").click()
    link = host.get_by_role("textbox", name="Invite link").input_value()
    expect(host.get_by_text("./play --share")).to_be_visible()
    assert_accessible(host)
    friend.goto(link)
    expect(friend.get_by_text("There are no trumps.")).to_be_visible()
    assert_accessible(friend)
    friend.get_by_label("Your name").fill(MARKUP)
    button(friend, "Take a seat").click()
    expect(host.locator(".plate", has_text=MARKUP)).to_contain_text("Connected")
    expect(button(host, "Hint")).to_have_count(0)

    play_hand_together(pages)
    while button(host, "Next hand").count():
        for page in pages:
            button(page, "Next hand").click()
            expect(cards(page)).to_have_count(13)
        play_hand_together(pages)

    table = host.url
    record = read_record(host.request.get(f"{table.replace('table', 'api/games')}/record").body())
    assert record.names[1] == MARKUP and record.game.winner is not None
    for seat, heard in enumerate(frames):
        assert_nothing_hidden(heard, record.game, seat)
    button(host, "Offer a rematch").click()
    button(friend, "Accept the rematch").click()
    for page in pages:
        expect(playable(page)).to_have_count(13)
    assert host.url == friend.url != table


def test_pass_and_play_hides_each_hand_between_turns(page_of_each_size):
    page, hands = page_of_each_size, {}
    page.get_by_role("button", name="Pass and play").click()
    show = page.get_by_role("button", name=re.compile("Show .* cards"))
    while len(hands) < 2:
        name = show.inner_text()
        expect(cards(page)).to_have_count(0)
        assert_accessible(page)
        show.click()
        expect(cards(page)).to_have_count(13)
        hands[name] = held(page)
        play_card(page)
    assert len({card for hand in hands.values() for card in hand}) == 26
