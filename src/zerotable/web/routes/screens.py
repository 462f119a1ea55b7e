"""Shared screens: the GM's routes, and the page."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from zerotable.service.screens import NewScreen, Screen
from zerotable.table.fields import Strict
from zerotable.web.context import Ctx, Who
from zerotable.web.links import Shareable, shareable
from zerotable.web.routes.lobby import Root
from zerotable.web.routes.questions import facts
from zerotable.web.templating import page
from zerotable.web.threads import Route

router = APIRouter(route_class=Route)

_SCREENS = "/api/tables/{table}/screens"


class ScreenLink(Screen, Shareable):
    token: str


class ScreenList(BaseModel):
    screens: list[Screen]


class ScreenChange(Strict):
    invite: bool


@router.post(_SCREENS)
def add_screen(
    request: Request, ctx: Ctx, who: Who, body: NewScreen | None = None, base: Root = None
) -> ScreenLink:
    screen, token = ctx.service.screens.add(who, body or NewScreen())
    link = shareable(request, base, who.table, "screen", token)
    return ScreenLink(token=token, **dict(screen), **dict(link))


@router.get(_SCREENS)
def list_screens(ctx: Ctx, who: Who) -> ScreenList:
    return ScreenList(screens=ctx.service.screens.listed(who))


@router.patch(_SCREENS + "/{screen}", status_code=204)
def change_screen(screen: str, body: ScreenChange, ctx: Ctx, who: Who) -> None:
    ctx.service.screens.show_invite(who, screen, shown=body.invite)


@router.delete(_SCREENS + "/{screen}", status_code=204)
def end_screen(screen: str, ctx: Ctx, who: Who) -> None:
    ctx.service.screens.end(who, screen)


@router.get("/t/{table}/screen", include_in_schema=False)
def screen_page(request: Request, table: str, ctx: Ctx) -> Response:
    """It reads its token from the fragment. A seat's cookie is neither read nor changed."""
    game = ctx.service.read_as_onlooker(table).view.setup.game
    return page(
        request, "screen.html", game=game, data={"game": facts(game).model_dump(mode="json")}
    )
