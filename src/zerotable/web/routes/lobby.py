"""Making, importing and deleting tables; invites and seats."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from pydantic import BeforeValidator
from starlette.concurrency import run_in_threadpool

from zerotable.files.characters import game_named
from zerotable.service import Created
from zerotable.table.fields import Id, Name, Note
from zerotable.table.records import Game, Record
from zerotable.web.hosting import TheHost, Who
from zerotable.web.links import shareable

router = APIRouter(prefix="/api")

Base = Annotated[str | None, Query(max_length=300, pattern="^https?://[!-~]+$")]
AnyGame = Annotated[Game, BeforeValidator(game_named)]


class NewTable(Record):
    name: Name
    game: AnyGame
    gm_name: Name = "GM"


class NewSeat(Record):
    invite: Note
    name: Name


async def _may_create(request: Request, host: TheHost) -> None:
    host.check_may_create(request)


@router.post("/tables", dependencies=[Depends(_may_create)])
def create_table(body: NewTable, host: TheHost) -> Created:
    return host.lobby.create(body.name, body.game, body.gm_name)


@router.post(
    "/imports",
    dependencies=[Depends(_may_create)],
    openapi_extra={
        "requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}
    },
)
async def import_table(request: Request, host: TheHost) -> Created:
    return await run_in_threadpool(host.lobby.import_table, await request.body())


@router.delete("/tables/{table}", status_code=204)
def delete_table(host: TheHost, who: Who) -> None:
    host.lobby.delete(who)


@router.post("/tables/{table}/seats")
def take_seat(table: str, body: NewSeat, host: TheHost) -> dict[str, object]:
    seat, token = host.lobby.join(table, body.invite, body.name)
    return {"seat": seat.id, "token": token}


@router.post("/tables/{table}/seats/{seat}/links")
def new_link(
    request: Request, seat: Id, host: TheHost, who: Who, base: Base = None
) -> dict[str, object]:
    token = host.lobby.link(who, seat)
    return {"token": token, **shareable(request, base, who.table, "seat", token)}


@router.get("/tables/{table}/invite")
def show_invite(request: Request, host: TheHost, who: Who, base: Base = None) -> dict[str, object]:
    invite = host.lobby.invite(who)
    return {"invite": invite, **shareable(request, base, who.table, "invite", invite)}


@router.post("/tables/{table}/invite")
def replace_invite(
    request: Request, host: TheHost, who: Who, base: Base = None
) -> dict[str, object]:
    invite = host.lobby.invite(who, replace=True)
    return {"invite": invite, **shareable(request, base, who.table, "invite", invite)}
