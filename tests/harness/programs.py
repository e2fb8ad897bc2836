"""Finding the system's programs that the tests drive. Given a name, it fails if that is missing.

It needs the standard library alone, so that `./check` can ask while pip is still at work.
"""

import os
import shutil
import sys
from pathlib import Path

_CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_FIREFOXES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
_POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/pgsql-*/bin",
)


def find_chromium() -> str:
    return _find_browser("Chromium", _CHROMIUMS)


def find_light_chromium() -> str:
    """Its headless shell if there is one, which takes far less CPU but shows no notifications."""
    shell = "CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell")
    return shell or find_chromium()


def find_firefox() -> str:
    return _find_browser("Firefox", _FIREFOXES)


def find_webkit_driver() -> str:
    return _find_program("WebKitWebDriver")


def find_xvfb() -> str:
    return _find_program("Xvfb")


def find_postgres() -> Path:
    """The folder with `initdb` and `postgres`."""
    folders = [each for pattern in _POSTGRES_FOLDERS for each in sorted(Path("/").glob(pattern))]
    path = os.pathsep.join([os.environ.get("PATH", ""), *map(str, reversed(folders))])
    if (initdb := shutil.which("initdb", path=path)) is None:
        raise FileNotFoundError("PostgreSQL is not installed. ./check installs it.")
    return Path(initdb).resolve().parent


def _find_program(name: str) -> str:
    if (path := shutil.which(name)) is None:
        raise FileNotFoundError(f"{name} is not installed. ./check installs it.")
    return path


def _find_browser(browser: str, names: tuple[str, ...]) -> str:
    variable = browser.upper()
    for name in (os.environ.get(variable, ""), *names):
        if path := shutil.which(name):
            return path
    raise FileNotFoundError(f"{browser} was not found. Install it, or set {variable} to its path.")


if __name__ == "__main__":
    finders = {"chromium": find_chromium, "firefox": find_firefox, "postgres": find_postgres}
    print(finders[sys.argv[1]]())
