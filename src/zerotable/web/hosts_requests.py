"""Telling the host's own requests from everyone else's."""

import re
import secrets

from starlette.requests import HTTPConnection

_LOOPBACK = re.compile(r"(http://)?(127(\.\d+){3}|localhost|\[::1])(:\d+)?", re.IGNORECASE)
_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-connecting-ip")


class HostsBrowser:
    """The one that the server opened. It gets a cookie, from a link that works once."""

    def __init__(self, port: int) -> None:
        self.cookie = f"host_{port}"  # cookies ignore ports, and two servers may run
        self._ticket: str | None = None
        self._secret = secrets.token_urlsafe(32)

    def new_ticket(self) -> str:
        self._ticket = secrets.token_urlsafe(16)
        return self._ticket

    def redeem(self, ticket: str) -> str | None:
        """The cookie's value, once: other users of the computer can read a browser's command."""
        if not (self._ticket and secrets.compare_digest(self._ticket.encode(), ticket.encode())):
            return None
        self._ticket = None
        return self._secret

    def sent(self, request: HTTPConnection) -> bool:
        given = request.cookies.get(self.cookie, "")
        return secrets.compare_digest(self._secret.encode(), given.encode())


def is_from_this_computer(request: HTTPConnection) -> bool:
    """As far as can be told. A proxy puts everyone on loopback, so any sign of one says no."""
    headers = request.headers
    named = (headers.get(name, "localhost") for name in ("host", "origin"))
    return (
        all(map(_LOOPBACK.fullmatch, named))
        and not any(name.startswith(_PROXY_HEADERS) for name in headers)
        and request.scope.get("http_version") != "1.0"  # nginx's, when it is told to set nothing
    )
