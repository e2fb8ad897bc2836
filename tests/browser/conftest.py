import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import find_light_chromium
from tests.browser.steps import DESKTOP, PHONE
from tests.harness.loopback import Server

PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_light_chromium())


@pytest.fixture
def new_page(browser, server):
    """Opens the start page in a browser of its own. A script error fails the test."""
    contexts, errors = [], []

    def note_policy_breach(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(size=DESKTOP, **options):
        options.setdefault("service_workers", "block")  # It would take pages past `page.route`.
        contexts.append(browser.new_context(base_url=server.origin, viewport=size, **options))
        contexts[-1].set_default_timeout(PATIENCE)
        page = contexts[-1].new_page()
        page.on("pageerror", errors.append)
        page.on("console", note_policy_breach)
        page.goto("/")
        page.get_by_label("Pace").select_option(label="Instant")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(params=[(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"])
def page_of_each_size(new_page, request):
    size, scheme = request.param
    return new_page(size, color_scheme=scheme, has_touch=size is PHONE)
