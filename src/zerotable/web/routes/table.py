"""Playing at a table, and following it."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Body, Query, Request, WebSocket, WebSocketDisconnect
from pydantic import BaseModel
from starlette.requests import ClientDisconnect

from zerotable import names
from zerotable.errors import ZerotableError
from zerotable.limits import whole
from zerotable.service.reading import News
from zerotable.service.search import Found, Search
from zerotable.table.catalog import AnyCommand
from zerotable.table.fields import MAX_SEQ, Id, Strict
from zerotable.table.signal.terms import Play, TypedPlay
from zerotable.web.clients import while_connected
from zerotable.web.context import Ctx, IdempotencyKey, Reading, Searching, Who, context_of
from zerotable.web.threads import Route
from zerotable.wording.table.events import DescribedEvent

router = APIRouter(prefix="/api/tables/{table}", route_class=Route)

REFUSED = 4000  # the WebSocket's close code; its reason is the error's code
_BEARER = "bearer."  # a browser can give a WebSocket no header, so its token goes as a subprotocol


class Opening(News):
    """`incarnation` is new whenever a restore replaces the table's log."""

    id: str
    incarnation: str


class Events(BaseModel):
    events: list[DescribedEvent]


class NewDraft(Strict):
    """With `was`, the draft that the sender last saw, a newer one is not overwritten."""

    play: TypedPlay
    was: TypedPlay | None = None


class Draft(BaseModel):
    play: Play


@router.get("")
def show_table(reader: Reading) -> Opening:
    return Opening.of(reader.news(), id=reader.table, incarnation=reader.incarnation)


@router.post("/commands")
async def command(
    request: Request, body: Annotated[AnyCommand, Body()], who: Who, key: IdempotencyKey = None
) -> Events:
    # Every roll comes this way, and FastAPI would spend a tenth of its time on a `Ctx`.
    return Events(events=await context_of(request).submit(who, body, key))


@router.get("/answer")
def answer(ctx: Ctx, who: Who, key: IdempotencyKey = None) -> Events:
    return Events(events=ctx.service.answer(who, key or ""))


@router.get("/events")
def events(
    reader: Reading, after: Annotated[int, Query(ge=0)] = 0, before: Id | None = None
) -> Events:
    return Events(events=reader.events(after) if before is None else reader.latest(before=before))


@router.get("/characters/{character}/ledger")
def ledger(reader: Reading, character: Id, before: Id | None = None) -> Events:
    return Events(events=reader.ledger(character, before))


@router.get("/rolls")
def find_rolls(reader: Searching, search: Annotated[Search, Query()]) -> Found:
    return reader.search(search)


@router.get("/rolls/{roll}")
def show_roll(reader: Reading, roll: Id) -> Found:
    return reader.find_roll(roll)


@router.put("/rolls/{roll}/draft")
def place(roll: Id, body: NewDraft, ctx: Ctx, who: Who) -> Draft:
    return Draft(play=ctx.service.place(who, roll, lambda _: body.play, body.was))


@router.websocket("/live")
async def live(socket: WebSocket, table: str, after: str | None = None) -> None:
    await socket.accept(_bearer(socket))
    with suppress(ClientDisconnect):
        await while_connected(socket.receive, _stream(socket, table, after))


def _bearer(socket: WebSocket) -> str | None:
    return next((one for one in socket.scope["subprotocols"] if one.startswith(_BEARER)), None)


async def _stream(socket: WebSocket, table: str, after: str | None) -> None:
    ctx = context_of(socket)

    async def send(text: str) -> None:
        try:
            await socket.send_text(text)
        except RuntimeError as error:  # uvicorn has closed it, over a ping that went unanswered
            raise WebSocketDisconnect from error

    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            cursor = None if after is None else whole(after, "after", 0, MAX_SEQ)
            token = bearer.removeprefix(_BEARER) if (bearer := _bearer(socket)) else None
            incarnation = socket.query_params.get("incarnation")
            who = await ctx.credential(socket, table, incarnation, token)
            brief = names.boolean(socket.query_params.get("brief", "false"), "brief")
            await ctx.streams.stream(who, cursor, send, brief=brief)
        except ZerotableError as error:
            with suppress(RuntimeError):
                await socket.close(REFUSED, error.code)
