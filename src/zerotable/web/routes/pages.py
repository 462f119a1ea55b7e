"""The pages, and the cookies that seat a browser."""

from fastapi import APIRouter, Request, Response

from zerotable import doublezero, signalzero
from zerotable.doublezero.character import DEFAULT_ATTRIBUTES, MAX_RATING
from zerotable.doublezero.check import EDGES
from zerotable.errors import NotFound, NotSeated
from zerotable.limits import MAX_ASPECTS
from zerotable.service import Credential
from zerotable.service.lobby import PRACTICE_SECONDS
from zerotable.table.fields import Note
from zerotable.table.records import Record
from zerotable.table.statistics import FACES, statistics
from zerotable.web import payloads
from zerotable.web.hosting import COOKIE_PREFIX, Reading, TheHost
from zerotable.web.routes.lobby import AnyGame
from zerotable.web.templating import page

router = APIRouter()

_LISTED = 100


class Practice(Record):
    game: AnyGame


class Secret(Record):
    invite: Note | None = None
    token: Note = ""


@router.get("/")
def home(request: Request, host: TheHost) -> Response:
    seats, stale = [], []
    for name, token in list(request.cookies.items())[-_LISTED:]:
        if (table := name.removeprefix(COOKIE_PREFIX)) == name or not table.isalnum():
            continue
        try:
            turn = host.service.sit(Credential.of_token(table, token))[1]
        except NotSeated:
            stale.append(table)
        except NotFound:  # cookies ignore ports, so it may be another server's
            continue
        else:
            if not turn.state.setup.practice:
                seats.append((table, turn))
    response = page(request, "home.html", seats=seats[::-1], keyed=bool(host.settings.create_key))
    for table in stale:
        host.remember(request, response, table, "", seconds=0)
    return response


@router.post("/practice")
def practice(request: Request, response: Response, body: Practice, host: TheHost) -> dict[str, str]:
    host.check_may_create(request, keyed=False)
    made = host.lobby.practice(body.game)
    host.remember(request, response, made.id, made.token, seconds=PRACTICE_SECONDS)
    return {"id": made.id}


@router.get("/t/{table}")
def table_page(request: Request, host: TheHost, reader: Reading) -> Response:
    setup = reader.view.setup
    defaults = signalzero.Rulings() if setup.game == "signal" else doublezero.Rulings()
    data = payloads.table_data(reader) | {
        "default_rulings": defaults.as_data(),
        "default_attributes": DEFAULT_ATTRIBUTES,
        "edges": list(EDGES),
        "max_aspects": MAX_ASPECTS,
        "bands": {rating: doublezero.band(rating) for rating in range(1, MAX_RATING + 1)},
    }
    response = page(request, "table.html", setup=setup, data=data)
    token = request.cookies.get(COOKIE_PREFIX + reader.table)
    if token and not setup.practice:  # renewed on each visit
        host.remember(request, response, reader.table, token)
    return response


@router.get("/t/{table}/join")
def door(request: Request, table: str, host: TheHost) -> Response:
    """The page that an invite or a seat's link opens. It reads the secret from its fragment."""
    who = Credential.of_token(table, request.cookies.get(COOKIE_PREFIX + table, ""))
    head, state = host.service.current(table, who.digest)
    seated = state.seats.get(head.seat or 0)
    return page(request, "door.html", table=table, game=state.setup.game, seated=seated)


@router.post("/t/{table}/knock")
def knock(table: str, body: Secret, host: TheHost) -> dict[str, str]:
    """The names of the table and the seat that a secret opens."""
    if body.invite is not None:
        return {"table": host.lobby.invited(table, body.invite).setup.name}
    turn = host.service.sit(Credential.of_token(table, body.token))[1]
    return {"table": turn.state.setup.name, "seat": turn.seat.name}


@router.post("/t/{table}/sit", status_code=204)
def sit(request: Request, response: Response, table: str, body: Secret, host: TheHost) -> None:
    host.service.sit(Credential.of_token(table, body.token))
    host.remember(request, response, table, body.token)


@router.get("/t/{table}/dice")
def dice_page(request: Request, reader: Reading) -> Response:
    tallies = statistics(reader.every_event())
    setup = reader.view.setup
    return page(request, "dice.html", table=reader.table, setup=setup, tallies=tallies, faces=FACES)
