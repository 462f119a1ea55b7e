"""A screen is no seat: it reads what every player sees, and does nothing."""

import json
import re
import subprocess
import sys
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from tests.api.test_secrets import doublezero_secrets, signal_secrets
from tests.support.server import Seat, Server, closing_reason, ok, refused
from zerotable.service.screens import MAX_SCREENS
from zerotable.table.catalog import COMMANDS
from zerotable.web.live import MAX_STREAMS_PER_SEAT

TABLE = "/api/tables/{table}"


def add_screen(gm, **wanted):
    """Its `id` is the screen's."""
    made = ok(gm.request("POST", "/screens", json=wanted or None))
    return Seat(gm.server, gm.table, made["token"], made["id"], None)


def show_invite(gm, screen, shown=True):
    return gm.request("PATCH", f"/screens/{screen.id}", json={"invite": shown})


@pytest.fixture
def gm(server):
    return server.table("signal")


def test_a_screen_is_in_no_list_of_seats_no_log_and_no_export(gm):
    def records():
        forms = ("json", "markdown", "csv")
        exports = [gm.request("GET", "/export", params={"format": f}).text for f in forms]
        return gm.get()["table"], gm.events(), exports

    before = records()
    made = ok(gm.request("POST", "/screens", json={"invite": True}))
    assert made["url"] == f"{gm.server.url}/t/{gm.table}/screen#screen={made['token']}"
    assert records() == before
    listed = [{"id": made["id"], "code": made["code"], "overlay": False, "invite": True}]
    assert gm.get("/screens")["screens"] == listed
    assert gm.get()["door"] == {"claims": [], "unlinked": [], "screens": listed}
    assert "screens" not in gm.join("Ann").get()["door"]
    assert gm.send("signal_call", rollers=[{"seat": 0}], aspects=["Speed"]).is_client_error
    assert "no longer asking" in refused(
        gm.request("POST", f"/claims/{made['id']}", json={"admit": True}), 404
    )


def test_only_the_gm_adds_lists_changes_and_ends_screens(gm):
    screen = add_screen(gm)
    own = f"/screens/{screen.id}"
    for who in gm.join("Ann"), screen:
        for method, path in ("POST", "/screens"), ("GET", "/screens"), ("DELETE", own):
            refused(who.request(method, path), 403)
        refused(show_invite(who, screen), 403)
    refused(gm.server.table("signal").request("DELETE", own), 404)


def test_the_limit_on_screens_says_how_to_make_room(gm):
    screens = [add_screen(gm) for _ in range(MAX_SCREENS)]
    message = refused(gm.request("POST", "/screens"), 422)
    assert message == "The limit is 10 screens at a table. End one first."
    gm.request("DELETE", f"/screens/{screens[0].id}")
    add_screen(gm)


@pytest.mark.parametrize(
    ("game", "hide"), [("doublezero", doublezero_secrets), ("signal", signal_secrets)]
)
def test_every_route_gives_a_screen_what_a_newcomer_gets_or_a_refusal(server, game, hide):
    gm = server.table(game)
    ann, bo, newcomer, screen = gm.join("Ann"), gm.join("Bo"), gm.join("Cy"), add_screen(gm)
    hidden = hide(gm, ann, bo)
    gm.do("add_note", text="SECRET", visibility="private")
    gm.do("add_note", text="Rain")
    before = gm.get()
    numbers = {*hidden, *(roll["id"] for roll in before["table"]["open_rolls"]), ann.id}
    roll = {"doublezero": {"base": 14}, "signal": {"pool": 1, "aspects": ["Speed"]}}[game]
    bodies = [None, {}, {"type": f"{game}_roll", **roll}, {"play": {}}, {"admit": True}]
    answered = set()
    for path, methods in server.http.get("/api/openapi.json").json()["paths"].items():
        # Whatever else a later route's path names gets each number too.
        form = path.replace("{table}", gm.table).replace("{screen}", screen.id)
        urls = {re.sub(r"{\w+}", str(number), form) for number in numbers}
        for method, url in ((m, url) for m in methods for url in urls if path.startswith(TABLE)):
            for body in [None] if method == "get" else [*bodies, {"invite": True}]:
                got = server.http.request(method, url, headers=screen.headers, json=body)
                assert got.status_code < 500, url
                assert "SECRET" not in got.text and gm.invite not in got.text, url
                if got.is_success:
                    answered.add(path.removeprefix(TABLE))
                    same = server.http.request(method, url, headers=newcomer.headers, json=body)
                    assert same.is_success, url
                    assert _impersonal(got) == _impersonal(same), url
    assert {"", "/events", "/export"} <= answered
    assert gm.get() == before


def _impersonal(response):
    """Less whose view it is."""
    if response.headers["content-type"] == "application/pdf":
        return None
    return re.sub(r'^(\{\s*"format": ?\d+,\s*"seat": ?)\d+|"you":\d+', "", response.text)


def test_a_screen_sends_no_command_and_places_no_dice(gm):
    roll = gm.do("signal_roll", pool=2, aspects=["Speed"])["roll"]
    screen, play = add_screen(gm), {"Speed": roll["dice"][:1]}
    placed = screen.request("PUT", f"/rolls/{roll['id']}/draft", json={"play": play})
    for answer in placed, screen.send("confirm", roll=roll["id"], play=play):
        assert "a screen only watches" in refused(answer, 403)
    assert {screen.send(kind).status_code for kind in COMMANDS} == {403, 422}


def test_a_screens_token_never_becomes_a_seats_nor_takes_a_seats_cookie(gm):
    ann, screen = gm.join("Ann"), add_screen(gm)
    own = {"invite": gm.invite, "token": screen.token}
    refused(screen.request("POST", "/seats", json=own | {"name": "TV"}), 403)
    refused(screen.request("POST", "/claims", json=own | {"seat": ann.id}), 403)
    for path in "sit", "knock":
        refused(screen.request("POST", f"/t/{gm.table}/{path}", json={"token": screen.token}), 403)
    assert screen.get()["table"]["you"] == 0


def test_a_screen_has_the_invite_only_while_the_gm_shows_it_there(gm):
    screen, other = add_screen(gm), add_screen(gm)
    refused(screen.request("GET", "/invite"), 403)
    show_invite(gm, screen)
    assert screen.get("/invite")["invite"] == gm.invite
    refused(other.request("GET", "/invite"), 403)
    refused(screen.request("POST", "/invite"), 403)
    show_invite(gm, screen, False)
    refused(screen.request("GET", "/invite"), 403)


def test_replacing_the_invite_takes_it_off_the_screens_and_keeps_them(gm):
    screen = add_screen(gm, invite=True)
    ok(gm.request("POST", "/invite"))
    refused(screen.request("GET", "/invite"), 403)
    assert screen.get()["id"] == gm.table


def test_an_overlay_never_shows_the_invite(gm):
    both = gm.request("POST", "/screens", json={"overlay": True, "invite": True})
    for answer in both, show_invite(gm, add_screen(gm, overlay=True)):
        assert "anyone watching the stream" in refused(answer, 403)
    assert [screen["invite"] for screen in gm.get("/screens")["screens"]] == [False]


def test_a_token_in_the_subprotocol_counts_and_a_seats_cookie_beside_it_does_not(gm):
    screen, _ = add_screen(gm), add_screen(gm)
    url = f"ws://127.0.0.1:{gm.server.port}/api/tables/{gm.table}/live"
    browser = {"additional_headers": {"Cookie": f"seat_{gm.table}={gm.token}"}, "proxy": None}
    with connect(url, subprotocols=[f"bearer.{screen.token}"], **browser) as live:
        news = json.loads(live.recv(30))
        assert (news["table"]["you"], [s["id"] for s in news["door"]["screens"]]) == (
            0,
            [screen.id],
        )
    with connect(url, subprotocols=["bearer."], **browser) as live:
        assert closing_reason(live) == "not_seated"


def test_one_screens_pages_do_not_use_up_anothers(gm):
    busy, other = add_screen(gm), add_screen(gm)
    with ExitStack() as stack:
        for _ in range(MAX_STREAMS_PER_SEAT):
            stack.enter_context(busy.live()).recv(30)
        assert closing_reason(stack.enter_context(busy.live())) == "too_fast"
        assert "table" in json.loads(stack.enter_context(other.live()).recv(30))


@pytest.mark.slow
def test_an_ended_screen_goes_dark_through_any_process_and_a_backup_has_the_rest(
    database, tmp_path
):
    def run(*words):
        command = [sys.executable, "-m", "zerotable", *words, "--database", database]
        subprocess.run(command, check=True, capture_output=True)

    with Server(database) as first, Server(database) as second:
        gm = first.table("doublezero")
        ended, kept = add_screen(gm).through(second), add_screen(gm, invite=True).through(second)
        with ended.live() as live:
            live.recv(30)
            assert gm.request("DELETE", f"/screens/{ended.id}").status_code == 204
            gm.do("add_note", text="Too late")
            assert closing_reason(live) == "not_seated"
        run("backup", tmp_path / "backup")
        gm.request("DELETE", f"/screens/{kept.id}")
        refused(kept.request("GET"), 401)
        run("restore", tmp_path / "backup", "--replace")
        assert kept.get("/invite")["invite"] == gm.invite
        refused(ended.request("GET"), 401)
