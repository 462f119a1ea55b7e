"""What a host does to a running server from the command line."""

import json

from tests.faults.evening import Evening
from tests.store.club import contents
from tests.support.server import NO_RATE_LIMITS, Seat, Server, closing_reason, ok, refused


def test_recover_gives_a_working_link_to_the_gms_seat(run, database):
    with Server(database) as server:
        gm = server.table("signal", "Seattle's Finest")
        twins = [server.table("doublezero", "Friday") for _ in range(2)]
        line = f"recover --public-url https://example.org/dice --database {database}"
        assert f"{gm.table}  Signal Zero  Seattle's Finest" in run(line).out
        for typed in "seattle’s finest ", gm.table.upper():
            page, _, token = run(line, typed).out.split()[-1].partition("#seat=")
            assert page == f"https://example.org/dice/t/{gm.table}/join"
            assert Seat(server, gm.table, token, 1, None).get("/invite")["invite"] == gm.invite
        assert all(twin.table in run(line, "Friday").refusal for twin in twins)
        assert "Did you mean" in run(line, "Fridya").refusal
        gm.get()


def test_the_host_deletes_a_table_under_a_running_server(run, database):
    with Server(database) as server:
        kept, gm = server.table("signal", "Kept"), server.table("signal", "Friday")
        gm.do("add_note", text="x" * 2_000)
        listed = run("delete --database", database).out.splitlines()
        assert [line.split()[0] for line in listed] == [gm.table, kept.table]
        assert "--yes" in run("delete Friday --database", database).refusal
        with gm.live() as live:
            live.recv(30)
            assert run("delete friday --yes --database", database).out == "Deleted Friday.\n"
            assert closing_reason(live) == "not_found"
        assert kept.get()["seq"] == 1


def test_what_is_meant_for_a_log_that_a_restore_replaced_is_refused(run, database, tmp_path):
    file = str(tmp_path / "backup")
    with Server(database) as server:
        gm = server.table("signal")
        run("backup --database", database, file)
        roll = gm.do("signal_roll", pool=1, aspects=["Speed"], dice="7")["seq"]
        old = gm.get()["incarnation"]
        run("restore --replace --database", database, file)
        assert gm.do("signal_roll", pool=1, aspects=["Speed"], dice="7")["seq"] == roll
        for method, path, body in [
            ("POST", "/commands", {"type": "void", "roll": roll}),
            ("PUT", f"/rolls/{roll}/draft", {"play": {"Speed": [7]}}),
            ("GET", "/events", None),
        ]:
            stale = gm.request(method, path, json=body, headers={"Table-Incarnation": old})
            assert "restored" in refused(stale, 409)
        with gm.live(after=f"{roll}&incarnation={old}") as was_away:
            assert closing_reason(was_away) == "conflict"
        now = ok(gm.request("GET", headers={"Table-Incarnation": gm.get()["incarnation"]}))
        assert (now["seq"], now["drafts"]) == (roll, {})


def test_recover_makes_no_database_at_a_mistyped_path(run, tmp_path):
    assert "no database at" in run("recover --database", str(tmp_path / "typo")).refusal
    assert not list(tmp_path.iterdir())


def test_an_installation_in_play_moves_to_postgresql_with_its_links(run, new_database, tmp_path):
    old, new, file = new_database("sqlite"), new_database("postgresql"), str(tmp_path / "backup")
    with Server(old, *NO_RATE_LIMITS) as server, Server(new) as moved:
        gm = server.table("doublezero")
        player = gm.join("Ada")
        rolled = ok(player.send("doublezero_roll", "key", base=14))
        with Evening(server) as evening:
            evening.goes_on()
            assert run("backup --database", old, file).out.startswith("Wrote 3 tables and ")
        assert evening.refusals == []
        assert run("restore --database", new, file).out.startswith("Restored 3 tables and ")
        assert ok(player.through(moved).send("doublezero_roll", "key", base=14)) == rolled
        assert gm.through(moved).events() == gm.events()
        gm.through(moved).join("Bo")


def test_a_running_server_serves_what_is_restored_under_it(run, database, tmp_path):
    file = str(tmp_path / "backup")
    with Server(database) as server:
        gm, deleted = server.table("doublezero", "Kept"), server.table("signal")
        run("backup --database", database, file)
        gm.do("change_table", name="Lost")
        deleted.request("DELETE")
        newer = server.table("signal")
        assert "--replace" in run("restore --database", database, file).refusal
        with gm.live() as live, newer.live() as newer_live:
            live.recv(30), newer_live.recv(30)
            assert run("restore --replace --database", database, file).status == 0
            assert closing_reason(live) == "conflict"
            assert closing_reason(newer_live) == "not_found"
        with gm.live(after=2) as was_away:
            assert closing_reason(was_away) == "conflict"
        assert gm.get()["table"]["setup"]["name"] == "Kept"
        assert len(deleted.events()) == 1
        refused(newer.request("GET"), 404)
        with gm.live(after=1) as live:
            live.recv(30)
            rolled = gm.do("doublezero_roll", base=14)
            assert json.loads(live.recv(30))["events"] == [rolled]


def test_no_token_is_in_the_database_a_backup_or_the_servers_output(run, database, tmp_path):
    with Server(database, "--create-key", "open-sesame") as server:
        server.http.headers["Create-Key"] = "open-sesame"
        gm = server.table("doublezero")
        player = gm.join("Ada")
        link = ok(gm.request("POST", f"/seats/{player.id}/links"))["token"]
        player.request("POST", f"/t/{gm.table}/sit", json={"token": link}).raise_for_status()
        with player.live() as live:
            live.recv(30)
            player.do("doublezero_roll", key="key", base=14)
        refused(player.send("doublezero_roll", base="x"), 422)
        run("backup --database", database, str(tmp_path / "backup"))
        server.stop()
        kept = repr(contents(database)) + repr((tmp_path / "backup").read_bytes()) + server.output
        assert "Ada" in kept
        assert [s for s in (gm.token, player.token, link, "open-sesame") if s in kept] == []
        assert gm.invite not in server.output
