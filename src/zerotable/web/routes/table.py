"""Playing at a table, and following it."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Body, Query, WebSocket, WebSocketDisconnect
from pydantic import BaseModel

from zerotable import names
from zerotable.errors import ZerotableError
from zerotable.limits import whole
from zerotable.service.reading import News
from zerotable.service.search import Found, Search
from zerotable.table.catalog import AnyCommand
from zerotable.table.fields import MAX_SEQ, Id, Strict
from zerotable.table.signal.terms import Play, TypedPlay
from zerotable.web.hosting import IdempotencyKey, Reading, Searching, TheHost, Who, host_of
from zerotable.wording.table.events import ToldEvent

router = APIRouter(prefix="/api/tables/{table}")

REFUSED = 4000  # the WebSocket's close code; its reason is the error's code
_BEARER = "bearer."  # a browser can give a WebSocket no header, so its token goes as a subprotocol


class Opening(News):
    """`incarnation` is new whenever a restore replaces the table's log."""

    id: str
    incarnation: str


class Events(BaseModel):
    events: list[ToldEvent]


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
    body: Annotated[AnyCommand, Body()], host: TheHost, who: Who, key: IdempotencyKey = None
) -> Events:
    return Events(events=await host.submit(who, body, key))


@router.get("/answer")
def answer(host: TheHost, who: Who, key: IdempotencyKey = None) -> Events:
    return Events(events=host.service.answer(who, key or ""))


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
def place(roll: Id, body: NewDraft, host: TheHost, who: Who) -> Draft:
    return Draft(play=host.service.place(who, roll, lambda _: body.play, body.was))


@router.websocket("/live")
async def live(socket: WebSocket, table: str, after: str | None = None) -> None:
    await socket.accept(_bearer(socket))
    tasks = [asyncio.create_task(job) for job in (_stream(socket, table, after), _hung_up(socket))]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()


def _bearer(socket: WebSocket) -> str | None:
    return next((one for one in socket.scope["subprotocols"] if one.startswith(_BEARER)), None)


async def _stream(socket: WebSocket, table: str, after: str | None) -> None:
    host = host_of(socket)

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
            who = await host.credential(socket, table, incarnation, token)
            brief = names.switch(socket.query_params.get("brief", "false"), "brief")
            await host.streams.stream(who, cursor, send, brief=brief)
        except ZerotableError as error:
            with suppress(RuntimeError):
                await socket.close(REFUSED, error.code)


async def _hung_up(socket: WebSocket) -> None:
    """Clients have nothing to say here, so any message ends the stream as a close does."""
    await socket.receive()
