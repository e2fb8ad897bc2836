from playwright.sync_api import expect

from tests.browser.steps import button, press
from tests.record.samples import SAMPLE

WRONG_ON_LINE_10 = SAMPLE.replace("2C AC", "2C AD")
WRONG_ON_LINE_50 = SAMPLE.replace("leads: 6S\n", "leads: 6X\n")


def box(page):
    return page.get_by_label("Paste a record")


def selection(page):
    return box(page).evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")


def choose_file(page, content):
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": content}
    with page.expect_response("**/api/records"):
        page.get_by_label("Or upload a file").set_input_files(file)
    expect(page.get_by_role("alert")).not_to_be_empty()


def test_a_typed_record_outlasts_a_reload_the_rules_and_its_review(page):
    page.route("/review/*", lambda route: route.fulfill(body="A review"))
    page.goto("/review")
    box(page).fill(SAMPLE)
    page.reload()
    expect(box(page)).to_have_value(SAMPLE)
    page.get_by_role("link", name="Rules", exact=True).click()
    page.wait_for_url("**/rules")
    page.go_back()
    button(page, "Review").click()
    page.wait_for_url("/review/*")
    page.go_back()
    expect(box(page)).to_have_value(SAMPLE)


def test_the_faulty_line_is_selected_and_numbered_in_view(page, refusals):
    refusals.expect("400 POST /api/records")
    page.goto("/review")
    box(page).fill(WRONG_ON_LINE_50)
    button(page, "Review").click()
    expect(page.get_by_role("alert")).to_contain_text("Line 50")
    assert selection(page) == '"North, Jr." leads: 6X'
    mark = page.locator(".line-numbers mark").first
    expect(mark).to_be_in_viewport(ratio=0.95)
    number_beside = mark.evaluate(
        """mark => {
            const numbers = mark.parentNode.lastChild;
            const [row, all] = [mark, numbers].map(each => each.getBoundingClientRect());
            return numbers.textContent.split("\\n")[Math.round((row.y - all.y) / row.height)];
        }"""
    )
    assert number_beside == "50"


def test_a_refused_file_goes_in_the_box_whatever_its_encoding(page, refusals):
    refusals.expect("400 POST /api/records")
    page.goto("/review")
    box(page).fill("Half typed")
    for encoding, line_break in [
        ("utf-8-sig", "\r\r\n"),
        ("cp1252", "\r\n"),
        ("utf-16", "\u2028"),
        ("utf-32", "\r"),
    ]:
        choose_file(page, WRONG_ON_LINE_10.replace("\n", line_break).encode(encoding))
        expect(box(page)).to_have_value(WRONG_ON_LINE_10)
        assert selection(page) == '"North, Jr." leads: 2C AD'
    page.reload()
    press(button(page, "Put back what you typed"))
    choose_file(page, b"PK\x03\x04\x14\x00\x00\x00 a Word file")
    expect(box(page)).to_have_value("Half typed")
