from tests.browser.firefox import firefox_tab

PLAYABLE = "[data-card][aria-disabled=false]"


def test_a_hand_in_firefox(server, tmp_path):
    with firefox_tab(tmp_path) as tab:
        tab.goto(server.origin)
        choices = '{pace: "instant", level: "easy"}'
        tab.evaluate(f"localStorage.setItem('twohearts', JSON.stringify({choices}))")
        tab.goto(server.origin)
        tab.click(".hero button")
        for left in range(13, 0, -1):
            tab.wait_for(PLAYABLE)
            assert tab.evaluate("document.querySelectorAll('[data-card]').length") == left
            tab.evaluate("dispatchEvent(new KeyboardEvent('keydown'))")  # As in steps.press.
            tab.click(PLAYABLE)
            tab.wait_for(f".hand:not(:has(> :nth-child({left})))")
        tab.wait_for(".summary")
        assert tab.evaluate("document.querySelector('.summary h2').textContent") == "Hand 1 is over"
        felt = tab.evaluate("getComputedStyle(document.querySelector('.table')).backgroundColor")
        assert felt in ("rgb(23, 105, 74)", "rgb(17, 64, 58)")
        assert tab.errors == []
