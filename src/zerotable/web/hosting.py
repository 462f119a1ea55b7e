"""The parts that every route reaches, and who is asking."""

import asyncio
import ipaddress
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Header, HTTPException, Request, Response
from starlette.requests import HTTPConnection

from zerotable.errors import NotAllowed
from zerotable.service import Credential, Reader, Service
from zerotable.service.create_key import CreateKey
from zerotable.service.credentials import digest
from zerotable.table.command import Command
from zerotable.web.hosts_requests import HostsBrowser, is_from_this_computer
from zerotable.web.live import Streams
from zerotable.web.long_reads import LongReads
from zerotable.web.rates import Rate, SeatRate
from zerotable.web.settings import Settings
from zerotable.wording.table.events import ToldEvent
from zerotable.workers import Workers

if TYPE_CHECKING:
    from zerotable.web.sharing import Sharing

COOKIE_PREFIX = "seat_"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # the longest that browsers keep one
_WRITERS = 40


class Host:
    def __init__(self, service: Service, settings: Settings, key: CreateKey | None) -> None:
        self.service, self.settings, self.key = service, settings, key
        self.lobby = service.lobby
        self.workers = Workers()
        # Commands have threads of their own, so that pages load while they wait for a lock.
        self.writers = ThreadPoolExecutor(_WRITERS, "zerotable-command")
        self.streams = Streams(service)
        self.long_reads, self.searches = LongReads(), LongReads("searches")
        self.seat_rate = SeatRate(settings.requests_per_minute, self.lobby)
        self.table_rate = Rate(settings.tables_per_minute, "new tables from one address")

    async def credential(
        self, request: HTTPConnection, table: str, incarnation: str | None, token: str | None = None
    ) -> Credential:
        """Of `token`, or else of the request's bearer or cookie. It counts toward a seat's rate."""
        if token is None:
            scheme, _, token = request.headers.get("authorization", "").partition(" ")
            if scheme.lower() != "bearer":
                token = request.cookies.get(COOKIE_PREFIX + table, "")
                if request.headers.get("page-seat", seat := seat_mark(request)) != seat:
                    raise HTTPException(412, "Another tab has moved this browser to another seat.")
        who = Credential.of_token(table, token.strip(), incarnation)
        if token:
            await self.seat_rate.count(who)
        return who

    async def submit(self, who: Credential, command: Command, key: str | None) -> list[ToldEvent]:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self.writers, self.service.submit, who, command, key)

    def check_may_create(self, request: Request, *, keyed: bool = True) -> None:
        if is_visitor(request):
            raise NotAllowed("Only the host makes tables here. Ask them for an invite.")
        self.table_rate.count(address(request))
        if keyed and (key := self.key_asked_of(request)):
            key.check(request.headers.get("create-key", ""))

    def key_asked_of(self, request: Request) -> CreateKey | None:
        """None for the host: their browser or, while nobody else can get in, their computer."""
        if not self.key or is_hosts_browser(request):
            return None
        sharing = sharing_of(request)  # a server with a public URL has none
        private = sharing and sharing.network is False and not self.key.is_chosen
        if private and is_from_this_computer(request):
            return None
        self.key.announce()
        return self.key

    def remember(
        self,
        request: Request,
        response: Response,
        table: str,
        token: str,
        *,
        seconds: int = COOKIE_SECONDS,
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
            secure=request.url.scheme == "https" or is_visitor(request),
            httponly=True,
            samesite="lax",
        )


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


async def keep_visitors_from_lab(request: Request) -> None:
    if is_visitor(request):
        raise NotAllowed("The lab is closed to visitors, since it works the host's computer hard.")


def host_of(request: HTTPConnection) -> Host:
    host: Host = request.app.state.host
    return host


# These two never block, and a plain function would cost each request a trip to a thread.
async def _host(request: Request) -> Host:
    return host_of(request)


async def _who(request: Request, table: str) -> Credential:
    incarnation = request.headers.get("table-incarnation")
    return await host_of(request).credential(request, table, incarnation)


TheHost = Annotated[Host, Depends(_host)]
Who = Annotated[Credential, Depends(_who)]
IdempotencyKey = Annotated[str | None, Header(alias="idempotency-key", max_length=200)]


def _reader(host: TheHost, who: Who) -> Reader:
    return host.service.read(who)


Reading = Annotated[Reader, Depends(_reader)]


async def _long_reader(host: TheHost, reader: Reading) -> AsyncIterator[Reader]:
    async with host.long_reads.place():  # held until the answer is sent
        yield reader


LongReading = Annotated[Reader, Depends(_long_reader)]


async def _searcher(host: TheHost, reader: Reading) -> AsyncIterator[Reader]:
    async with host.searches.place():
        yield reader


Searching = Annotated[Reader, Depends(_searcher, scope="function")]
