"""Draw the installed page's icons from icon.svg, with Chromium: `python -m scripts.icons`."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

STATIC = Path(__file__).parents[1] / "src/twohearts/_page"

# A launcher may cut an icon down to a circle of 80%, and Android shows a badge's outline alone.
_APP = "body { background: #fffdf7 } svg { width: 62% }"
_BADGE = "svg { width: 96% } path { fill: #fff }"
_ICONS = {"app-180": _APP, "app-192": _APP, "app-512": _APP, "badge-96": _BADGE}
_CENTRED = "body { display: grid; place-items: center; height: 100vh; margin: 0 }"


def draw_icons() -> None:
    artwork = (STATIC / "icon.svg").read_text("utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, style in _ICONS.items():
            size = int(name.partition("-")[2])
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<!doctype html><style>{_CENTRED} {style}</style>{artwork}")
            page.screenshot(path=STATIC / f"icons/{name}.png", omit_background=True)


if __name__ == "__main__":
    draw_icons()
