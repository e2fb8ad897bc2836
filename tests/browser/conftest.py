import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.refusals import Refusals
from tests.browser.steps import DESKTOP, PHONE
from tests.harness.in_process import InProcessServer
from tests.harness.programs import find_light_chromium

AT_INSTANT_PACE = """localStorage.twohearts ??= '{"pace": "instant"}'"""
PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """In the tests' own process, which loads the kernels once for all modules."""
    with InProcessServer(tmp_path_factory.mktemp("data"), warms_up=True) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_light_chromium())


@pytest.fixture
def refusals():
    """A test names the refusals that it causes. Any other fails it."""
    watched = Refusals()
    yield watched
    assert not watched.unexpected, "\n".join(watched.unexpected)


@pytest.fixture
def new_page(browser, server, refusals):
    """Opens an address, or none, in a new browser. A script error in any tab fails the test."""
    contexts, errors = [], []

    def note_policy_breach(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(size=DESKTOP, address="/", **options):
        options.setdefault("service_workers", "block")  # It would take pages past `page.route`.
        contexts.append(browser.new_context(base_url=server.origin, viewport=size, **options))
        contexts[-1].set_default_timeout(PATIENCE)
        contexts[-1].add_init_script(f"if (origin === '{server.origin}') {AT_INSTANT_PACE}")
        contexts[-1].on("weberror", lambda fault: errors.append(fault.error))
        contexts[-1].on("console", note_policy_breach)
        refusals.watch(contexts[-1])
        page = contexts[-1].new_page()
        if address:
            page.goto(address)
            page.wait_for_selector("main")
        else:
            page.request.get("/")  # For the cookie.
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    """At no address yet, since a page is dear to load."""
    return new_page(address=None)


@pytest.fixture(params=[(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"])
def page_of_each_size(new_page, request):
    size, scheme = request.param
    return new_page(size, color_scheme=scheme, has_touch=size is PHONE)
