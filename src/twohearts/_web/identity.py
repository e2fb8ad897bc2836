"""Who a browser is. There is no sign-up: a secret in a cookie is one of a player's sessions."""

import contextlib
import hashlib
import ipaddress
import re
import secrets
import time
from typing import NamedTuple

from starlette.requests import HTTPConnection
from starlette.responses import Response

from twohearts._store import ConflictError, Store
from twohearts._store.identity import players, sessions
from twohearts._store.identity.sessions import Browser, Most
from twohearts._store.moderation import admission, roster
from twohearts._table import OWNER
from twohearts._web.fair_queue import Asker
from twohearts._web.limits import Limits
from twohearts._web.user_agents import device_label

_BROWSER_COOKIE = "twohearts"
_SECRET = re.compile(r"[0-9a-f]{32}")
_LONGEST_COOKIE_LIFE = 400 * 24 * 60 * 60


class Visitor(NamedTuple):
    session: str | None
    """None without a cookie."""
    players: tuple[str, ...]
    """All that the browser has shown itself to be, the one for new seats first."""
    address: str
    label: str = ""
    """What kind of device it says it is."""
    has_key: bool = False
    """Whether it still has the first release's cookie, which holds the owner's key itself."""
    shut_out: roster.Exclusion | None = None
    is_organiser: bool = False
    fixed_name: str | None = None
    """The name that the owner has given the player, which every seat of theirs takes."""

    @property
    def key(self) -> str:
        """What tells visitors apart."""
        return self.players[0] if self.players else self.address

    @property
    def asker(self) -> Asker:
        return Asker(self.key, self.address)

    @property
    def is_owner(self) -> bool:
        return OWNER in self.players

    @property
    def browser(self) -> Browser:
        assert self.session
        return Browser(self.session, self.label, time.time())


class Identities:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store = store
        self.most = Most(limits.devices_per_player, limits.earlier_players_per_device)
        self.key_at_start = store.database.read(players.owner_key)
        # Cookies ignore ports, so each database had a name of its own.
        self._key_cookie = f"twohearts-owner-{digest(self.key_at_start)[:8]}"
        self._owners_sessions: set[str] = set()

    async def visitor(self, connection: HTTPConnection) -> Visitor:
        """Looked up once for each request."""
        if "visitor" not in connection.scope:
            claimed = self._as_claimed(connection, _browser_secret(connection))
            connection.scope["visitor"] = await self.refreshed(claimed)
        visitor: Visitor = connection.scope["visitor"]
        return visitor

    async def refreshed(self, visitor: Visitor) -> Visitor:
        """With the players that the browser is now."""
        access = await self._store.read(roster.access_of, visitor.session)
        known = access.players
        if visitor.session:
            self._owners_sessions.discard(visitor.session)
            if OWNER in known:
                self._owners_sessions.add(visitor.session)
        if visitor.has_key and access.owner_key == self.key_at_start:
            if OWNER not in known:
                known = await self._store.read(players.ids_of, OWNER) + known
            return visitor._replace(players=known, is_organiser=True)
        return visitor._replace(
            players=known,
            has_key=False,
            shut_out=access.shut_out,
            is_organiser=access.is_organiser,
            fixed_name=access.fixed_name,
        )

    async def enrolled(self, visitor: Visitor) -> Visitor:
        """A browser becomes a player when it first has something to keep."""
        if visitor.players or not visitor.session:
            return visitor
        with contextlib.suppress(ConflictError):  # Another of its requests has just done so.
            await self._store.write(sessions.enrol, visitor.browser)
        return await self.refreshed(visitor)

    async def welcome(self, connection: HTTPConnection, response: Response, key: str) -> None:
        """Give a browser its secret, or renew it. The owner's key is exchanged for a session."""
        secret = _browser_secret(connection) or secrets.token_hex(16)
        visitor, secure = self._as_claimed(connection, secret), connection.url.scheme == "https"
        for shown in filter(None, (key, self.key_at_start if visitor.has_key else "")):
            is_key = await self._store.read(admission.is_key, shown)
            if is_key:
                await self._store.write(admission.use_key, shown, visitor.browser, self.most)
                await self.refreshed(visitor)
        response.set_cookie(
            _BROWSER_COOKIE, secret, _LONGEST_COOKIE_LIFE, httponly=True, secure=secure
        )
        if visitor.has_key:
            response.delete_cookie(self._key_cookie, httponly=True, secure=secure)

    def was_owner(self, connection: HTTPConnection) -> bool:
        """As last seen, for when the database cannot be asked. It must decide no access."""
        visitor = self._as_claimed(connection, _browser_secret(connection))
        return visitor.has_key or visitor.session in self._owners_sessions

    def _as_claimed(self, connection: HTTPConnection, secret: str | None) -> Visitor:
        in_cookie = connection.cookies.get(self._key_cookie, "")
        return Visitor(
            session=secret and digest(secret),
            players=(),
            address=_subscriber(connection.client.host) if connection.client else "",
            label=device_label(connection.headers.get("user-agent", "")),
            has_key=secrets.compare_digest(in_cookie.encode(), self.key_at_start.encode()),
        )


def digest(secret: str) -> str:
    """Our secrets are random and long, so a fast hash hides them as well as a slow one."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def _subscriber(host: str) -> str:
    """One home or office has a whole /64 of IPv6, so that counts as one address."""
    with contextlib.suppress(ValueError):
        address = ipaddress.IPv6Address(host)
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return host


def _browser_secret(connection: HTTPConnection) -> str | None:
    secret = connection.cookies.get(_BROWSER_COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None
