"""The host's buttons, and how a browser comes to have them."""

from typing import TYPE_CHECKING

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from zerotable.errors import NotAllowed
from zerotable.table.fields import Strict
from zerotable.web.hosting import COOKIE_SECONDS, Reading, TheHost, is_hosts_browser, sharing_of
from zerotable.web.links import players_root
from zerotable.web.routes.lobby import Root

if TYPE_CHECKING:
    from zerotable.web.sharing import Sharing

router = APIRouter()


class Change(Strict):
    network: bool | None = None
    internet: bool | None = None


class Reach(BaseModel, from_attributes=True):
    network: bool | None
    internet: str
    problem: str


def _hosts(request: Request) -> "Sharing":
    if not (is_hosts_browser(request) and (sharing := sharing_of(request))):
        raise NotAllowed("Only the browser that zerotable opened as it started can do that.")
    return sharing


@router.get("/t/{table}/address")
def show_address(request: Request, _: Reading, base: Root = None) -> str:
    """Where the others reach the server, for a link that the page makes."""
    return players_root(request, base)


@router.get("/host")
async def become_host(request: Request, ticket: str = "") -> Response:
    """A ticket that is spent leads home all the same, as a tab that is restored should."""
    response = RedirectResponse("./", 303)
    if (browser := request.app.state.hosts_browser) and (secret := browser.redeem(ticket)):
        response.set_cookie(browser.cookie, secret, COOKIE_SECONDS, httponly=True, samesite="lax")
    return response


@router.get("/sharing")
async def show_sharing(request: Request) -> Reach:
    return Reach.model_validate(_hosts(request))


@router.post("/sharing")
async def change_sharing(request: Request, body: Change, host: TheHost) -> Reach:
    sharing = _hosts(request)
    sharing.problem = ""  # the host has seen it
    if body.network is not None:
        await sharing.set_network(body.network)
    if body.network and host.key:
        host.key.announce()
    if body.internet is not None:
        await sharing.set_internet(body.internet)
    return Reach.model_validate(sharing)
