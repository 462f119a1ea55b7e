"""Playing at a table, and following it."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Body, Query, Request, Response, WebSocket, WebSocketDisconnect
from fastapi.responses import JSONResponse

from zerotable.errors import Unreadable, ZerotableError
from zerotable.limits import whole
from zerotable.table.commands import Command
from zerotable.table.fields import Id, Play
from zerotable.table.records import MAX_SEQ, Record
from zerotable.web import payloads
from zerotable.web.hosting import Reading, TheHost, Who, host_of

router = APIRouter(prefix="/api/tables/{table}")

REFUSED = 4000  # the WebSocket's close code; its reason is the error's code
MAX_KEY = 200
_KEY_HEADER = {
    "name": "idempotency-key",
    "in": "header",
    "schema": {"type": "string", "maxLength": MAX_KEY},
}


class Draft(Record):
    play: Play


@router.get("")
def show_table(reader: Reading) -> Response:
    return JSONResponse(payloads.table_data(reader))


# This one takes its header and its seat by hand: as dependencies they cost more than the roll.
@router.post("/commands", openapi_extra={"parameters": [_KEY_HEADER]})
async def command(request: Request, table: str, body: Annotated[Command, Body()]) -> Response:
    host, key = host_of(request), request.headers.get("idempotency-key", "")
    who = host.credential(request, table)
    if len(key) > MAX_KEY:
        raise Unreadable(f"The limit is {MAX_KEY} characters in an Idempotency-Key.")
    submitted = asyncio.get_running_loop().run_in_executor(
        host.writers, host.service.submit, who, body, key or None
    )
    return payloads.events_response(await submitted)


@router.get("/events")
def events(
    reader: Reading, after: Annotated[int, Query(ge=0)] = 0, before: Id | None = None
) -> Response:
    if before is not None:
        return payloads.events_response(reader.latest(payloads.LATEST, before))
    return payloads.events_response(reader.events(min(after, MAX_SEQ)))


@router.get("/characters/{character}/ledger")
def ledger(reader: Reading, character: Id, before: Id | None = None) -> Response:
    return payloads.events_response(reader.ledger(character, before))


@router.put("/rolls/{roll}/draft")
def place(roll: Id, body: Draft, host: TheHost, who: Who) -> Response:
    return JSONResponse({"play": host.service.place(who, roll, lambda _: body.play)})


@router.websocket("/live")
async def live(socket: WebSocket, table: str, after: str | None = None) -> None:
    await socket.accept()
    tasks = [asyncio.create_task(job) for job in (_stream(socket, table, after), _hung_up(socket))]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()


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
            await host.channels.stream(host.credential(socket, table), cursor, send)
        except ZerotableError as error:
            with suppress(RuntimeError):
                await socket.close(REFUSED, error.code)


async def _hung_up(socket: WebSocket) -> None:
    """Clients have nothing to say here, so any message ends the stream as a close does."""
    await socket.receive()
