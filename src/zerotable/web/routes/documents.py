"""Files in and out: the table's exports, character and house rules files, printed sheets."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Header, Request, Response
from fastapi.responses import StreamingResponse
from starlette.concurrency import run_in_threadpool

from zerotable import doublezero, files, sheets, signalzero
from zerotable.errors import BadFile
from zerotable.files.characters import Character, game_of
from zerotable.service import Reader
from zerotable.table.characters import character_of
from zerotable.table.commands import CreateCharacter
from zerotable.table.fields import Id, Note
from zerotable.table.turn import GAME_NAMES
from zerotable.web import payloads
from zerotable.web.hosting import Reading, TheHost, Who
from zerotable.wording import transcripts

router = APIRouter(prefix="/api/tables/{table}")
for_pages = APIRouter(prefix="/t/{table}/files")


@router.get("/export")
def export(reader: Reading, format: Literal["json", "markdown", "csv"] = "json") -> Response:
    setup = reader.view.setup
    pieces, media, suffix = {
        "json": (reader.export(), "application/json", "json"),
        "markdown": (transcripts.markdown(setup, reader.every_event), "text/markdown", "md"),
        "csv": (transcripts.spreadsheet(setup, reader.every_event), "text/csv", "csv"),
    }[format]
    return StreamingResponse(
        _batched(pieces), headers=_saved_as(setup.name, suffix), media_type=media
    )


@router.post(
    "/characters",
    openapi_extra={"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}},
)
async def add_character_file(
    request: Request,
    host: TheHost,
    who: Who,
    reader: Reading,
    seat: Id | None = None,
    idempotency_key: Annotated[str | None, Header(max_length=200)] = None,
) -> Response:
    """`create_character`, with a character file for its body."""
    command = CreateCharacter(sheet=await read_character(request, reader, "The file"), seat=seat)
    events = await run_in_threadpool(host.service.submit, who, command, idempotency_key or None)
    return payloads.events_response(events)


@router.get("/characters/{character}/file")
def character_file(reader: Reading, character: Id) -> Response:
    found = _character(reader, character)
    headers = _saved_as(found.name, "toml")
    return Response(files.dump_character(found), headers=headers, media_type="application/toml")


@router.get("/sheet")
async def printed_sheet(
    host: TheHost, reader: Reading, character: Id | None = None, paper: sheets.Paper = "a4"
) -> Response:
    """A character's sheet or a blank one, under the table's house rules."""
    setup = reader.view.setup
    if setup.game == "signal":
        rules = files.HouseRules(signal=signalzero.Rulings.from_data(setup.rulings))
    else:
        rules = files.HouseRules(doublezero=doublezero.Rulings.from_data(setup.rulings))
    found = None if character is None else _character(reader, character)
    job = partial(sheets.render, found or setup.game, rules, paper)
    made = await host.workers.run(reader.table, job)
    headers = _saved_as(found.name if found else GAME_NAMES[setup.game], "pdf")
    headers["Sheet-Warnings"] = json.dumps([warning[:300] for warning in made.warnings[:5]])
    return Response(made.pdf, headers=headers, media_type="application/pdf")


@for_pages.post("/character")
async def read_character(request: Request, reader: Reading, name: Note) -> dict[str, Any]:
    character = await run_in_threadpool(files.parse_character, await request.body(), name)
    game = reader.view.setup.game
    if game_of(character) != game:
        other = GAME_NAMES[game_of(character)]
        raise BadFile(f"{name} is a {other} character, and this table plays {GAME_NAMES[game]}.")
    return character.as_data()


@for_pages.post("/rules")
async def read_rules(request: Request, reader: Reading, name: Note) -> dict[str, Any]:
    rules = await run_in_threadpool(files.parse_rules, await request.body(), name)
    return (rules.signal if reader.view.setup.game == "signal" else rules.doublezero).as_data()


def _character(reader: Reader, character: int) -> Character:
    return character_of(reader.view.setup.game, reader.turn.own_sheet(character).data)


def _saved_as(name: str, suffix: str) -> dict[str, str]:
    stem = re.sub(r"\W+", "-", name).strip("-").lower() or "zerotable"
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(stem)}.{suffix}"}


def _batched(pieces: Iterable[str]) -> Iterator[str]:
    """Each piece of a streamed answer costs a trip to a thread."""
    rest = iter(pieces)
    while batch := "".join(islice(rest, 200)):
        yield batch
