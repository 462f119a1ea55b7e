"""Making room on a file system that is really full."""

import shutil
import sqlite3
import subprocess
from contextlib import closing, suppress

import pytest

from tests.store.club import contents, make, row
from tests.support.parts import need
from tests.support.server import NO_RATE_LIMITS, Server, refused
from zerotable.store import Change
from zerotable.store.sql import SqlStore

LONG = "雨" * 2_000


@pytest.fixture
def disk(tmp_path):
    mount = [need("mount"), "-t", "tmpfs", "-o", "size=10m", "tmpfs", tmp_path]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("platform: needs to be allowed to mount a tmpfs")
    yield tmp_path
    subprocess.run([need("umount"), "--lazy", tmp_path], check=True)


def take_the_rest(disk):
    """As another program would."""
    with suppress(OSError), (disk / "other").open("ab", buffering=0) as file:
        while True:
            file.write(bytes(4_096))
    assert shutil.disk_usage(disk).free == 0


def write_until_full(seat):
    answers = (seat.send("add_note", text=LONG) for _ in range(2_000))
    return refused(next(answer for answer in answers if answer.is_error), 503)


def plays(seat):
    before = seat.get()["seq"]
    for _ in range(100):  # more than the write-ahead log holds
        seat.do("doublezero_roll", base=14)
    return seat.get()["seq"] == before + 100


@pytest.mark.parametrize("shrinks", [True, False], ids=["new file", "earlier release's file"])
def test_a_gm_deletes_the_table_that_filled_the_disk_and_play_goes_on(disk, shrinks):
    if not shrinks:
        SqlStore(disk / "db").close()
        with closing(sqlite3.connect(disk / "db")) as plain:
            plain.executescript("PRAGMA auto_vacuum = NONE; VACUUM")
    with Server(disk / "db", *NO_RATE_LIMITS) as server:
        kept = server.table("doublezero")
        for _ in range(2):  # the room for a deletion is there again
            large = server.table("signal")
            assert "delete a table" in write_until_full(large)
            log = kept.events()
            take_the_rest(disk)
            assert large.request("DELETE").status_code == 204
            refused(large.request("GET"), 404)
            assert kept.events() == log and plays(kept)
        assert ((disk / "db").stat().st_size < 1_000_000) is shrinks


@pytest.mark.parametrize("end", [Server.stop, Server.kill])
def test_the_host_deletes_a_table_with_no_server_running(disk, run, end):
    with Server(disk / "db", *NO_RATE_LIMITS) as server:
        kept, large = server.table("doublezero", "Kept"), server.table("signal", "Large")
        write_until_full(large)
        end(server)
        take_the_rest(disk)
        assert run("delete --database", server.database).out.startswith(large.table)
        assert run("delete Large --yes --database", server.database).out == "Deleted Large.\n"
        assert shutil.disk_usage(disk).free > 3_000_000
        server.start()
        assert plays(kept)


def test_a_server_starts_on_a_full_disk_so_that_a_gm_can_make_room(disk):
    with Server(disk / "db", *NO_RATE_LIMITS) as server:
        kept, large = server.table("doublezero"), server.table("signal")
        write_until_full(large)
        server.stop()
        take_the_rest(disk)
        server.start()
        assert large.request("DELETE").status_code == 204
        assert plays(kept)


def test_an_event_larger_than_the_reserve_is_deleted_on_a_full_disk(disk):
    with closing(SqlStore(disk / "db")) as store:
        make(store, "large")
        store.write(store.head("large"), Change(rows=[row(2)._replace(body="x" * 3_200_000)]))
        store.database.empty_log()
        take_the_rest(disk)
        store.delete("large")
    assert not any(contents(disk / "db").values())
