"""Browser profiles that are wiped and used again, since most of a page's cost is its first load."""

from playwright.sync_api import expect

from tests.browser.steps import DESKTOP

PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)

_AT_INSTANT_PACE = """localStorage.twohearts ??= '{"pace": "instant"}'"""
# Every sound is still put together, but no thread plays it.
_IN_SILENCE = """window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 1, 48000); }
    async resume() {}
}"""
HOME = "127.0.0.2"
_NAMES = f"MAP hearts.example {HOME}, MAP laptop {HOME}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*"
OPTIONS = (
    f"--host-resolver-rules={_NAMES}",
    # The rest save CPU.
    "--force-gpu-mem-available-mb=0",  # Pages are laid out and animated, but no pixel is drawn.
    "--process-per-site",  # A profile's tabs share their compiled scripts.
    "--js-flags=--no-flush-bytecode --max-opt=1 --min-semi-space-size=16",  # Pages live briefly.
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
)


def new_profile(browser, origin, **options):
    options.setdefault("service_workers", "block")  # It would take pages past `page.route`.
    profile = browser.new_context(base_url=origin, viewport=DESKTOP, **options)
    profile.set_default_timeout(PATIENCE)
    profile.add_init_script(f"if (origin === '{origin}') {_AT_INSTANT_PACE}")
    profile.add_init_script(_IN_SILENCE)
    return profile


class Profiles:
    """All for one origin. Each keeps only the page's files from one test to the next."""

    def __init__(self, browser, origin):
        self.browser, self.origin = browser, origin
        self._idle = {False: [], True: []}

    def borrow(self, stack, *, has_touch):
        """Until the stack is closed."""
        idle = self._idle[has_touch]
        if not idle:
            idle.append(new_profile(self.browser, self.origin, has_touch=has_touch))
            idle[0].new_page().goto("/static/icon.svg")  # This tab keeps the process alive.
        profile = idle.pop()
        profile.pages[0].evaluate("localStorage.clear()")
        profile.clear_cookies()
        profile.set_offline(False)

        @stack.callback
        def give_back():
            for tab in profile.pages[1:]:
                tab.close()
            if profile.pages[0].evaluate("'__pwClock' in window"):  # A false clock stays for good.
                profile.close()
            else:
                idle.append(profile)

        return profile
