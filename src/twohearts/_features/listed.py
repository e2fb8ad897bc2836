"""The features that a server has. Hooks run, and styles cascade, in this order."""

import importlib
from typing import Final

from twohearts._server.feature import Feature

_NAMES = (
    "play",
    "pads",
    "review",
    "history",
    "partners",
    "learning",
    "ratings",
    "lobby",
    "contests",
    "daily",
    "evenings",
    "notifications",
    "account",
    "reach",
    "moderation",
    "monitoring",
)

FEATURES: Final[list[Feature]] = [
    importlib.import_module(f"{__package__}.{name}.feature").FEATURE for name in _NAMES
]
