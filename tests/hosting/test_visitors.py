"""`serve --share`, as those who come through the tunnel find it."""

import json
import socket

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.hosting.home import Home, linux
from tests.support.server import ok, refused

pytestmark = linux

TABLE = {"name": "Club", "game": "doublezero"}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    flags = "--share", "--requests-per-minute", "20"
    variables = {"TUNNEL_LOGLEVEL": "error", "ZEROTABLE_DATABASE": "postgresql://a:secret@b/c"}
    with Home(tmp_path_factory.mktemp("home"), *flags, **variables) as home:
        home.become_host()
        home.reaches("on")
        yield home


@pytest.fixture
def visitor(home):
    with home.visitor() as client:
        yield client


def test_the_host_is_told_the_address_and_who_carries_the_traffic(home):
    assert f"now on the internet, at {home.edge.root}\n" in home.output
    assert "passes through Cloudflare" in home.output


def test_the_hosts_own_settings_for_cloudflared_change_nothing(home, visitor):
    assert "ingress" in (home.folder / ".cloudflared/config.yml").read_text()
    assert ok(visitor.get("/healthz")) == {"status": "ok"}
    assert not {"TUNNEL_LOGLEVEL", "ZEROTABLE_DATABASE"} & set(home.edge.variables)


def test_every_link_has_the_shared_address_wherever_it_is_asked_for(home):
    gm, base = home.table("signal"), {"base": f"{home.url}/"}
    invite = gm.get("/invite", **base)
    seat = ok(gm.request("POST", "/seats/1/links", params=base))
    screen = ok(gm.request("POST", "/screens", params=base, json={}))
    for link in invite, seat, screen:
        assert link["url"].startswith(f"{home.edge.root}t/{gm.table}/")
        assert not link["this_computer_only"]
    assert gm.get(f"/t/{gm.table}/address", **base) == home.edge.root


def test_a_visitor_makes_no_table_and_the_host_types_no_key(home, visitor):
    export = home.table("signal").request("GET", "/export").content
    for path, body in [
        ("/api/tables", {"json": TABLE}),
        ("/api/imports", {"content": export}),
    ]:
        assert "Only the host" in refused(visitor.post(path, **body), 403)
        ok(home.http.post(path, **body))


def test_a_visitor_cannot_run_the_lab_even_from_a_seat(home, visitor):
    gm = home.table("signal")
    visitor.headers.update(gm.headers)
    assert visitor.get(f"/t/{gm.table}/learn").is_success
    for path in "/lab", "/lab/games", f"/t/{gm.table}/lab", "/learn", "/rulebook.pdf":
        assert "closed to visitors" in refused(visitor.get(path), 403)
        home.http.get(path).raise_for_status()
    for path in "address", "rules", "answer", "search":
        assert "closed to visitors" in refused(visitor.post(f"/lab/{path}", json={}), 403)
    for path in "signal/odds", "signal/advice", "doublezero/odds":
        assert "closed to visitors" in refused(visitor.post(f"/api/games/{path}", json={}), 403)


def test_a_visitors_home_page_offers_nothing_that_would_be_refused(home, visitor):
    ours, theirs = home.http.get("/").text, visitor.get("/").text
    for offer in 'id="create"', 'href="learn', 'href="lab"':
        assert offer in ours and offer not in theirs


def test_a_cookie_is_secure_through_the_tunnel_and_not_on_the_hosts_own_page(home, visitor):
    gm = home.table("signal")
    for client, secure in (visitor, True), (home.http, False):
        cookie = client.post(f"/t/{gm.table}/sit", json={"token": gm.token}).headers["set-cookie"]
        assert ("Secure" in cookie.split("; ")) is secure


def test_plain_http_is_sent_on_to_https(home):
    with home.visitor("http") as visitor:
        moved = visitor.get("/t/abc/join?x=1")
    assert moved.headers["location"] == f"{home.edge.root}t/abc/join?x=1"


def test_live_updates_pass_through_for_our_own_pages_only(home, visitor):
    gm, edge = home.table("doublezero"), home.edge

    def follow(origin):
        sock = socket.create_connection(("127.0.0.1", edge.https))
        url = f"wss://{edge.name}/api/tables/{gm.table}/live"
        return connect(url, sock=sock, ssl=home.tls, origin=origin, additional_headers=gm.headers)

    with follow(edge.root[:-1]) as live:
        live.recv(30)
        rolled = gm.do("doublezero_roll", base=14)
        assert json.loads(live.recv(30))["events"] == [rolled]
    another = "https://other.trycloudflare.com"
    with pytest.raises(InvalidStatus, match="403"), follow(another):
        pass
    sat = visitor.post(f"/t/{gm.table}/sit", json={"token": gm.token}, headers={"Origin": another})
    assert "another site" in refused(sat, 403)


@pytest.mark.parametrize(
    ("eager", "other"), [("203.0.113.1", "203.0.113.2"), ("2001:db8:0:1::{:x}", "2001:db8:0:2::1")]
)
def test_each_visitor_has_their_own_rate_and_cannot_claim_another(home, visitor, eager, other):
    claims = (
        {"Visitor": eager.format(number), "X-Forwarded-For": f"198.51.100.{number % 250}"}
        for number in range(401)  # a minute may turn
    )
    answers = (visitor.get("/healthz", headers=claim) for claim in claims)
    assert "200 requests" in refused(next(a for a in answers if a.is_error), 429)
    ok(visitor.get("/healthz", headers={"Visitor": other}))
    ok(home.http.get("/healthz"))


def test_the_hosts_key_counts_for_nothing_through_the_tunnel(home):
    name = f"host_{home.port}"
    with home.visitor(Cookie=f"{name}={home.http.cookies[name]}") as visitor:
        refused(visitor.post("/sharing", json={"network": True}), 403)
