"""What every route can reach, and the dependencies through which it asks for that."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any
from urllib.parse import urlsplit

from fastapi import Depends, Header, HTTPException, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from zerotable.errors import NotAllowed, NotFound, NotSeated
from zerotable.service import Credential, Reader, Service
from zerotable.service.create_key import CreateKey
from zerotable.table.command import Command
from zerotable.web import clients
from zerotable.web.clients import COOKIE_PREFIX, COOKIE_SECONDS, is_visitor
from zerotable.web.live import Streams
from zerotable.web.long_reads import LongReads
from zerotable.web.rates import Rate, SeatRate
from zerotable.web.settings import Settings
from zerotable.web.threads import Runner, run_blocking
from zerotable.wording.table.events import DescribedEvent
from zerotable.workers import Pool

_LISTED = 100


@dataclass(frozen=True)
class Platform:
    """What a computer has, and a browser lacks or does another way."""

    run_blocking: Runner
    run_command: Runner  # apart from the rest, so that pages load while commands wait for a lock
    pool: Pool
    lab_pool: Pool
    render_sheet: Callable[..., Any]  # as `sheets.render`
    render_rulebook: Callable[..., Any]  # as `sheets.render_rulebook`
    qr_code: Callable[[str], str]  # from an address to an SVG, as a data URI


class Context:
    def __init__(
        self, service: Service, settings: Settings, platform: Platform, key: CreateKey | None = None
    ) -> None:
        self.service, self.settings, self.platform, self.key = service, settings, platform, key
        self.lobby = service.lobby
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
                if request.headers.get("page-seat", seat := clients.seat_mark(request)) != seat:
                    raise HTTPException(412, "Another tab has moved this browser to another seat.")
        who = Credential.of_token(table, token.strip(), incarnation)
        if token:
            await self.seat_rate.count(who)
        return who

    async def submit(
        self, who: Credential, command: Command, key: str | None
    ) -> list[DescribedEvent]:
        submit = partial(self.service.submit, who, command, key)
        events: list[DescribedEvent] = await self.platform.run_command(submit)
        return events

    def check_may_create(self, request: Request, given_key: str) -> None:
        if is_visitor(request):
            raise NotAllowed("Only the host makes tables here. Ask them for an invite.")
        self.table_rate.count(clients.address(request))
        if key := self.key_asked_of(request):
            key.check(given_key)

    def key_asked_of(self, request: Request) -> CreateKey | None:
        """None for the host: their browser or, while nobody else can get in, their computer."""
        if not self.key or clients.is_hosts_browser(request):
            return None
        sharing = clients.sharing_of(request)  # a server with a public URL has none
        private = sharing and sharing.network is False and not self.key.is_chosen
        if private and clients.is_from_this_computer(request):
            return None
        self.key.announce()
        return self.key

    def seats_of(self, request: Request) -> tuple[list[Reader], list[str]]:
        """This browser's seats, the latest first, and the tables whose cookie opens none."""
        seats, stale = [], []
        for name, token in list(request.cookies.items())[-_LISTED:]:
            if (table := name.removeprefix(COOKIE_PREFIX)) == name or not table.isalnum():
                continue
            try:
                reader = self.service.read(Credential.of_token(table, token))
            except NotSeated:
                stale.append(table)
            except NotFound:  # cookies ignore ports, so it may be another server's
                continue
            else:
                if not reader.view.setup.practice:
                    seats.append(reader)
        return seats[::-1], stale

    def set_seat_cookie(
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


def context_of(request: HTTPConnection) -> Context:
    ctx: Context = request.app.state.context
    return ctx


async def _context(request: Request) -> Context:
    return context_of(request)


class _Token(HTTPBearer):
    """FastAPI declares a security scheme on each route that depends on it, however indirectly."""

    async def __call__(self, request: Request, table: str) -> Credential:  # type: ignore[override]
        incarnation = request.headers.get("table-incarnation")
        return await context_of(request).credential(request, table, incarnation)


_who = _Token(scheme_name="token", description="A seat's, a screen's or a claim's token.")


Ctx = Annotated[Context, Depends(_context)]
Who = Annotated[Credential, Depends(_who)]
IdempotencyKey = Annotated[str | None, Header(alias="idempotency-key", max_length=200)]


async def _reader(request: Request, who: Who) -> Reader:
    return await run_blocking(context_of(request).service.read, who)


Reading = Annotated[Reader, Depends(_reader)]


async def _long_reader(ctx: Ctx, reader: Reading) -> AsyncIterator[Reader]:
    async with ctx.long_reads.slot():  # held until the answer is sent
        yield reader


LongReading = Annotated[Reader, Depends(_long_reader)]


async def _searcher(ctx: Ctx, reader: Reading) -> AsyncIterator[Reader]:
    async with ctx.searches.slot():
        yield reader


Searching = Annotated[Reader, Depends(_searcher, scope="function")]
