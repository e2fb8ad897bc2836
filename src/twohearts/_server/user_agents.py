"""Naming a device, well enough for its player to tell it from their others."""

from collections.abc import Mapping

# In order, since each browser and system also names those that it descends from.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "; wv)": "An app's browser",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
    "Mobile/": "An app's browser",
}
_SYSTEMS = {
    "iPhone": "an iPhone",
    "iPad": "an iPad",
    "Android": "Android",
    "CrOS": "a Chromebook",
    "Windows": "Windows",
    "Macintosh": "a Mac",
    "Linux": "Linux",
}


def device_label(user_agent: str) -> str:
    """In our own words alone: nothing that the browser sent is kept."""
    browser, system = _first(_BROWSERS, user_agent) or "A browser", _first(_SYSTEMS, user_agent)
    return f"{browser} on {system}" if system else browser


def _first(names: Mapping[str, str], user_agent: str) -> str | None:
    return next((name for sign, name in names.items() if sign in user_agent), None)
