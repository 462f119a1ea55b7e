"""Who sent a request: the host, someone on their network, or a visitor through the tunnel."""

import asyncio
import ipaddress
import re
import secrets
from collections.abc import Awaitable
from typing import TYPE_CHECKING, TypeVar

from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import Receive

from zerotable.errors import NotAllowed
from zerotable.service.credentials import digest

if TYPE_CHECKING:
    from zerotable.web.sharing import Sharing

_Result = TypeVar("_Result")

COOKIE_PREFIX = "seat_"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # the longest that browsers keep one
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


def seat_mark(request: HTTPConnection) -> str:
    """It tells this browser's cookie for the table from any other, and opens nothing."""
    token = request.cookies.get(COOKIE_PREFIX + request.path_params.get("table", ""))
    return digest("page", token)[:16] if token else ""


def is_visitor(request: HTTPConnection) -> bool:
    """Whether it came through the tunnel."""
    return "visitor" in request.scope.get("state", ())


def address(request: HTTPConnection) -> str:
    if not is_visitor(request):
        return request.client.host if request.client else ""
    try:
        visitor = ipaddress.ip_address(request.headers.get("cf-connecting-ip", ""))
    except ValueError:
        return "unknown visitor"
    # Whoever has one IPv6 address can use any other in its /64.
    return str(ipaddress.ip_network((visitor, min(visitor.max_prefixlen, 64)), strict=False))


def sharing_of(request: HTTPConnection) -> "Sharing | None":
    sharing: Sharing | None = request.app.state.sharing
    return sharing


def is_hosts_browser(request: HTTPConnection) -> bool:
    browser: HostsBrowser | None = request.app.state.hosts_browser
    return bool(browser and not is_visitor(request) and browser.sent(request))


async def refuse_visitors(request: HTTPConnection) -> None:
    if is_visitor(request):
        raise NotAllowed("The lab is closed to visitors, since it works the host's computer hard.")


async def while_connected(receive: Receive, work: Awaitable[_Result]) -> _Result:
    """For a client that has no more to send, so that any message means that it has gone."""
    working, leaving = asyncio.ensure_future(work), asyncio.ensure_future(receive())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()


def is_from_this_computer(request: HTTPConnection) -> bool:
    """As far as can be told. A proxy puts everyone on loopback, so any sign of one says no."""
    headers = request.headers
    named = (headers.get(name, "localhost") for name in ("host", "origin"))
    return (
        all(map(_LOOPBACK.fullmatch, named))
        and not any(name.startswith(_PROXY_HEADERS) for name in headers)
        and request.scope.get("http_version") != "1.0"  # nginx's, when it is told to set nothing
    )
