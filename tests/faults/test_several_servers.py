import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.faults.evening import Evening
from tests.support.server import NO_RATE_LIMITS, Server, closing_reason, ok, refused


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def servers(request, new_database):
    """Three, which all make their first start at once."""
    database = new_database(request.param)
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        unstarted = [Server(database, *NO_RATE_LIMITS) for _ in range(3)]
        yield list(pool.map(stack.enter_context, unstarted))


def at_once(act, seat, servers):
    with ThreadPoolExecutor() as pool:
        return list(pool.map(act, [seat.through(server) for server in servers]))


def test_every_screen_gets_every_event_whichever_server_wrote_it(servers):
    with Evening(*servers) as evening:
        evening.goes_on(150)
    assert evening.refusals == []


def test_the_others_play_on_when_one_server_is_killed(servers):
    with Evening(*servers) as evening:
        evening.goes_on()
        servers[1].kill()
        evening.goes_on()
        servers[1].start()


def test_a_draft_is_seen_live_on_another_server(servers):
    gm = servers[0].table("signal")
    roll = gm.do("signal_roll", pool=3, aspects=["Speed"], dice="9 9 4")["seq"]
    with gm.through(servers[1]).live(roll) as live:
        assert json.loads(live.recv(30))["drafts"] == {}
        ok(gm.request("PUT", f"/rolls/{roll}/draft", json={"play": {"Speed": [9]}}))
        assert json.loads(live.recv(10))["drafts"][str(roll)]["Speed"] == [9]


def test_one_request_sent_to_every_server_is_one_roll(servers):
    gm = servers[0].table("doublezero")
    for turn in range(15):
        answers = at_once(
            lambda s, key=f"k{turn}": ok(s.send("doublezero_roll", key, base=9)), gm, servers
        )
        assert answers == [answers[0]] * 3
    assert len(gm.events()) == 1 + 15


def test_purchases_at_once_with_one_coin_buy_one_thing(servers):
    gm = servers[0].table("signal")
    for turn in range(8):
        kit = {"Binoculars": 1, "Rope": 1, "Lamp": 1, "Map": 1}
        character = gm.character("detective", name=f"D{turn}", currency=1, equipment=kit)
        roll = gm.do(
            "signal_roll",
            character=character,
            use=["Cunning", "Wealth", "Binoculars"],
            aspects=["Speed"],
        )["seq"]
        extras = ["Rope", "Lamp", "Map"]

        def buy(seat, roll=roll, extras=extras):
            return seat.send("add_trait", roll=roll, trait=extras.pop())

        bought, *others = sorted(at_once(buy, gm, servers), key=lambda r: r.status_code)
        assert ok(bought)["events"][0]["entry"]["balance"] == 0
        assert all("has 0¤" in refused(other, 422) for other in others)


def test_a_deleted_table_ends_its_streams_on_every_server(servers):
    gm = servers[0].table("doublezero")
    elsewhere = gm.through(servers[1])
    with elsewhere.live() as live:
        live.recv(30)
        assert gm.request("DELETE").status_code == 204
        assert closing_reason(live) == "not_found"
    assert "no such table" in refused(elsewhere.send("doublezero_roll", base=14), 404)


def test_revoked_links_stop_working_on_every_server(servers):
    gm = servers[0].table("doublezero")
    player = gm.join("Ada").through(servers[1])
    with player.live() as live:
        live.recv(30)
        gm.do("revoke_links", seat=player.id)
        assert closing_reason(live) == "not_seated"
    refused(player.send("doublezero_roll", base=14), 401)
