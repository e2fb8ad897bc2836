"""A player's own page: their name, preferences and devices."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from twohearts._store.identity.sessions import Way
from twohearts._web.wire.incoming import Incoming

_Plain = bool | int | str | None
Preference = _Plain | list[_Plain] | dict[str, _Plain | list[_Plain] | dict[str, _Plain]]


class PreferenceChanges(Incoming):
    player: str
    """As in `PreferencesJson`, so that a page left open cannot give one player's to another."""
    changes: dict[str, Preference]


class OwnName(Incoming):
    name: str


class Secret(Incoming):
    """A device link's, a recovery code, or the owner's key."""

    secret: str


class PreferencesJson(TypedDict):
    player: str | None
    """Tells players apart, and gives nothing. None until the browser is one."""
    isNative: bool
    """Whether what this browser chose before it was any player is this player's."""
    values: Mapping[str, Preference]


class PortraitJson(TypedDict):
    name: str | None
    games: int
    owner: bool


class DeviceJson(TypedDict):
    id: str
    label: str
    way: Way | None
    added: float
    seen: float
    here: bool
    away: bool
    """Whether it is another player for now, and could come back."""


class EarlierPlayerJson(TypedDict):
    id: str
    player: PortraitJson
    offered: bool


class MergeOfferJson(TypedDict):
    id: str
    player: PortraitJson
    device: str
    acceptable: bool
    """At this device."""


class MeJson(TypedDict):
    id: str | None
    """As `player` in `PreferencesJson`."""
    name: str | None
    """The one that was chosen."""
    player: PortraitJson | None
    devices: Sequence[DeviceJson]
    earlier: Sequence[EarlierPlayerJson]
    """Who this browser was before, the latest first."""
    mergeOffers: Sequence[MergeOfferJson]
    recoveryCodeMade: float | None


class DeviceLinkJson(TypedDict):
    link: str
    seconds: int
    qrCode: Sequence[str]
    """Its rows, with 1 for a dark square. An image's address would put the secret in logs."""


class LinkPreviewJson(TypedDict):
    player: PortraitJson
    current: PortraitJson | None
    same: bool


class NewSecretJson(TypedDict):
    secret: str
