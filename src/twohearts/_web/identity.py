"""Who a browser is. There is no sign-up: a secret in a cookie is one of a player's sessions."""

import hashlib
import re
import secrets
import time
from typing import NamedTuple

from starlette.requests import HTTPConnection
from starlette.responses import Response

from twohearts._store import ConflictError, Store, players
from twohearts._table import OWNER

_BROWSER_COOKIE = "twohearts"
_SECRET = re.compile(r"[0-9a-f]{32}")
_LONGEST_COOKIE_LIFE = 400 * 24 * 60 * 60


class Visitor(NamedTuple):
    session: str | None
    """None without a cookie."""
    players: tuple[str, ...]
    """All that the browser has shown itself to be, the one for new seats first."""
    address: str

    @property
    def key(self) -> str:
        """What tells visitors apart in a queue."""
        return self.players[0] if self.players else self.address


class Identities:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.owner_key = store.database.read(players.owner_key)
        # Cookies ignore ports, so each database needs a name of its own.
        self._owner_cookie = f"twohearts-owner-{_digest(self.owner_key)[:8]}"

    async def visitor(self, connection: HTTPConnection) -> Visitor:
        secret = _browser_secret(connection)
        session = secret and _digest(secret)
        player = await self._store.read(players.player_of, session) if session else None
        known = (*([OWNER] if self.is_owner(connection) else []), *([player] if player else []))
        return Visitor(session, known, connection.client.host if connection.client else "")

    async def enrolled(self, visitor: Visitor) -> Visitor:
        """A browser becomes a player when it first has something to keep."""
        if visitor.players or not visitor.session:
            return visitor
        try:
            player = await self._store.write(players.enrol, visitor.session, time.time())
        except ConflictError:  # Another of its requests has just done so.
            player = str(await self._store.read(players.player_of, visitor.session))
        return visitor._replace(players=(player,))

    def set_cookies(self, connection: HTTPConnection, response: Response) -> None:
        """Give a browser its secrets, or renew them."""
        cookies = {_BROWSER_COOKIE: _browser_secret(connection) or secrets.token_hex(16)}
        if self.is_owner(connection) or self._is_key(connection.query_params.get("key", "")):
            cookies[self._owner_cookie] = self.owner_key
        secure = connection.url.scheme == "https"
        for name, value in cookies.items():
            response.set_cookie(name, value, _LONGEST_COOKIE_LIFE, httponly=True, secure=secure)

    def is_owner(self, connection: HTTPConnection) -> bool:
        return self._is_key(connection.cookies.get(self._owner_cookie, ""))

    def _is_key(self, text: str) -> bool:
        return secrets.compare_digest(text.encode(), self.owner_key.encode())


def _browser_secret(connection: HTTPConnection) -> str | None:
    secret = connection.cookies.get(_BROWSER_COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:32]
