"""WebKitGTK, which has the engine of every browser on iOS, driven by WebDriver."""

import contextlib
import os
import subprocess

import httpx

from tests.browser.tabs import PATIENCE, Tab
from tests.harness.programs import find_webkit_driver, find_xvfb
from tests.harness.proxies import free_port, listening

# The driver shows no console, so each page is watched from the first command that it gets.
_WATCH = """if (!window.errors) {
    window.errors = [];
    addEventListener("error", event => errors.push(event.message));
    addEventListener("unhandledrejection", event => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", event => errors.push(event.violatedDirective));
}"""


class WebKitTab(Tab):
    def __init__(self, driver):
        self._driver, self._session, self.errors = driver, "session", []
        wishes = {"proxy": {"proxyType": "direct"}}
        self._session += "/" + self._command("", capabilities={"alwaysMatch": wishes})["sessionId"]

    def goto(self, url):
        self._command("/url", url=url)

    def evaluate(self, expression):
        script = f"{_WATCH} return [{expression}, errors.splice(0)]"
        value, errors = self._command("/execute/sync", script=script, args=[])
        self.errors += errors
        return value

    def perform(self, actions):
        self._command("/actions", actions=actions)

    def close(self):
        self._driver.delete(self._session)

    def _command(self, path, **parameters):
        answer = self._driver.post(self._session + path, json=parameters)
        assert answer.is_success, answer.text
        return answer.json()["value"]


@contextlib.contextmanager
def _screen():
    """The name of a new X display, since WebKitGTK has no headless mode."""
    command = [find_xvfb(), "-displayfd", "1", "-screen", "0", "1024x800x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()


@contextlib.contextmanager
def webkit_tab(profile):
    port = free_port("127.0.0.1")
    command = [find_webkit_driver(), f"--port={port}", "--host=127.0.0.1"]
    with _screen() as display:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(profile),
            "DISPLAY": display,
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # With no GPU, that would be emulated.
        }
        with (
            listening(command, "127.0.0.1", port, profile, env=environment),
            httpx.Client(
                base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE
            ) as driver,
            contextlib.closing(WebKitTab(driver)) as tab,
        ):
            yield tab
