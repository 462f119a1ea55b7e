"""What only a table on one device has: whoever holds it adds players, and passes it to any seat."""

from fastapi import APIRouter, Request, Response

from zerotable.errors import NotSeated
from zerotable.service import Credential
from zerotable.service.credentials import new_token
from zerotable.table.fields import Id, Name, Strict
from zerotable.web.clients import COOKIE_PREFIX
from zerotable.web.context import Ctx, context_of
from zerotable.web.refusals import refusal_response
from zerotable.web.templating import page
from zerotable.web.threads import Route

router = APIRouter(prefix="/t/{table}", route_class=Route)

PASSED = "passed-"
"""Before a token, from Pass until the next person picks a seat. Such a token opens no seat."""


class Player(Strict):
    name: Name


class Passed(Strict):
    """With no `seat`, nobody sits at the table until the next person picks one."""

    seat: Id | None


def token_for(seat: int) -> str:
    """No secret: nothing but this browser's own pages can present it."""
    return f"seat-{seat}"


@router.post("/players", status_code=204)
def add_player(table: str, body: Player, ctx: Ctx) -> None:
    ctx.lobby.seat(Credential.of_token(table, new_token()), body.name)


@router.post("/pass", status_code=204)
def pass_to(request: Request, response: Response, table: str, body: Passed, ctx: Ctx) -> None:
    if body.seat is None:
        token = PASSED + request.cookies.get(COOKIE_PREFIX + table, "").removeprefix(PASSED)
    else:
        holder = Credential.of_token(table, token := token_for(body.seat))
        if not ctx.lobby.seat_of(holder):
            gm = Credential.of_token(table, ctx.lobby.recover(table))
            ctx.lobby.admit(gm, body.seat, holder)
    ctx.set_seat_cookie(request, response, table, token)


async def seat_picker(request: Request, error: NotSeated) -> Response:
    """In place of any page that takes a seat, while nobody has one."""
    if "text/html" not in request.headers.get("accept", ""):
        return refusal_response(request, error)
    table = context_of(request).service.read_as_onlooker(request.path_params["table"])
    return page(request, "pass.html", view=table.view)
