"""The parts that every route reaches, and who is asking."""

import secrets
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from zerotable.errors import NotAllowed, NotSeated, TooFast
from zerotable.service import Credential, Lobby, Reader, Service
from zerotable.web.live import Channels
from zerotable.web.settings import Settings
from zerotable.workers import Workers

COOKIE_PREFIX = "seat_"
_COOKIE_SECONDS = 400 * 24 * 60 * 60  # the longest that browsers keep one
_WRITERS = 40
SEATS_PER_ADDRESS = 10  # a group on one Wi-Fi shares an address, and so its allowance


class Rate:
    """So many requests in each minute of the clock."""

    def __init__(self, limit: int, what: str) -> None:
        self._limit, self._what = limit, what
        self._minute = 0
        self._counts: Counter[str] = Counter()

    def count(self, who: str) -> None:
        if (minute := int(time.monotonic() // 60)) != self._minute:
            self._minute, self._counts = minute, Counter()
        self._counts[who] += 1
        if self._counts[who] > self._limit:
            raise TooFast(f"The limit is {self._limit:,} {self._what} a minute. Wait a little.")


class Host:
    def __init__(self, service: Service, settings: Settings) -> None:
        self.service, self.settings = service, settings
        self.lobby = Lobby(service, settings.max_tables)
        self.workers = Workers()
        # Commands have threads of their own, so that pages load while they wait for a lock.
        self.writers = ThreadPoolExecutor(_WRITERS, "zerotable-command")
        self.channels = Channels(service)
        each = settings.requests_per_minute
        self.seat_rate = Rate(each, "requests from one seat")
        self.address_rate = Rate(each * SEATS_PER_ADDRESS, "requests from one address")
        self.table_rate = Rate(settings.tables_per_minute, "new tables from one address")

    def credential(self, request: HTTPConnection, table: str) -> Credential:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            token = request.cookies.get(COOKIE_PREFIX + table, "")
        who = Credential.of_token(table, token.strip())
        if not token:
            raise NotSeated("You have no seat at this table. Ask its GM for a link.")
        self.seat_rate.count(who.digest)
        return who

    def check_may_create(self, request: Request, *, keyed: bool = True) -> None:
        self.table_rate.count(address(request))
        wanted, given = self.settings.create_key, request.headers.get("create-key", "").strip()
        if keyed and wanted and not secrets.compare_digest(wanted.encode(), given.encode()):
            raise NotAllowed("Making a table on this server takes the host's key.")

    def remember(
        self,
        request: Request,
        response: Response,
        table: str,
        token: str,
        *,
        seconds: int = _COOKIE_SECONDS,
    ) -> None:
        """Keep a seat's token in this browser, where no script can read it."""
        public = urlsplit(self.settings.public_url or "/")
        # A server behind a proxy can also be reached directly, where there is no sub-path.
        proxied = (
            public.netloc == request.headers.get("host") or "x-forwarded-for" in request.headers
        )
        response.set_cookie(
            COOKIE_PREFIX + table,
            token,
            max_age=seconds,
            path=public.path if proxied else "/",
            secure=request.url.scheme == "https",
            httponly=True,
            samesite="lax",
        )


def address(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def host_of(request: HTTPConnection) -> Host:
    host: Host = request.app.state.host
    return host


# These two never block, and a plain function would cost each request a trip to a thread.
async def _host(request: Request) -> Host:
    return host_of(request)


async def _who(request: Request, table: str) -> Credential:
    return host_of(request).credential(request, table)


TheHost = Annotated[Host, Depends(_host)]
Who = Annotated[Credential, Depends(_who)]


def _reader(host: TheHost, who: Who) -> Reader:
    return Reader(host.service, who)


Reading = Annotated[Reader, Depends(_reader)]
