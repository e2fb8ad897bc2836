"""Who a browser is. There are no accounts: a secret in a cookie is all that a seat belongs to."""

import hashlib
import re
import secrets

from starlette.requests import HTTPConnection
from starlette.responses import Response

from twohearts._table import OWNER

_BROWSER_COOKIE = "twohearts"
_SECRET = re.compile(r"[0-9a-f]{32}")
_LONGEST_COOKIE_LIFE = 400 * 24 * 60 * 60


class Identities:
    def __init__(self, owner_key: str) -> None:
        self.owner_key = owner_key
        # Cookies ignore ports, so each database needs a name of its own.
        self._owner_cookie = f"twohearts-owner-{_digest(owner_key)[:8]}"

    def players(self, connection: HTTPConnection) -> tuple[str, ...]:
        """Every identity that a browser has shown, the one for new seats first."""
        secret = _browser_secret(connection)
        browser = (_digest(secret),) if secret else ()
        return (OWNER, *browser) if self._is_owner(connection) else browser

    def set_cookies(self, connection: HTTPConnection, response: Response) -> None:
        """Give a browser its secrets, or renew them."""
        cookies = {_BROWSER_COOKIE: _browser_secret(connection) or secrets.token_hex(16)}
        if self._is_owner(connection) or self._is_key(connection.query_params.get("key", "")):
            cookies[self._owner_cookie] = self.owner_key
        secure = connection.url.scheme == "https"
        for name, value in cookies.items():
            response.set_cookie(name, value, _LONGEST_COOKIE_LIFE, httponly=True, secure=secure)

    def _is_owner(self, connection: HTTPConnection) -> bool:
        return self._is_key(connection.cookies.get(self._owner_cookie, ""))

    def _is_key(self, text: str) -> bool:
        return secrets.compare_digest(text.encode(), self.owner_key.encode())


def _browser_secret(connection: HTTPConnection) -> str | None:
    secret = connection.cookies.get(_BROWSER_COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:32]
