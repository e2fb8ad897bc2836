"""Finding the system's Chromium. Run as a program, it fails if there is none."""

import os
import shutil

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def find_chromium():
    for name in (os.environ.get("CHROMIUM", ""), *NAMES):
        if path := shutil.which(name):
            return path
    raise FileNotFoundError("Chromium was not found. Install it, or set CHROMIUM to its path.")


def find_light_chromium():
    """Its headless shell if there is one, which takes far less CPU but shows no notifications."""
    shell = "CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell")
    return shell or find_chromium()


if __name__ == "__main__":
    print(find_chromium())
