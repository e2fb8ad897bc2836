"""Why a player is told no here: each cause has a code, and is worded in this one place."""

import functools

from twohearts._store.refusals import SENTENCES
from twohearts._table import Refused

refused = functools.partial(
    Refused,
    sentences=SENTENCES
    | {
        "no-partner": "That is no partner of yours, or they have deleted their player.",
        "partner-left": "{name} has deleted your games. Invite them with a new link.",
    },
)
