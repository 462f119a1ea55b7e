"""What only a database can get wrong: other processes, failures part-way, and what is left."""

import subprocess
import sys
import threading
import time
from contextlib import closing
from functools import partial
from unittest.mock import Mock

import pytest

from tests.store.club import (
    append,
    before_next,
    bodies,
    contents,
    furnish,
    long_log,
    make,
    run_sql,
    seats,
)
from zerotable.errors import Conflict, Unavailable
from zerotable.store import Change, Receipt
from zerotable.store.sql import SqlStore, backups, creating, deleting
from zerotable.store.sql.channels import ChannelStore


def test_a_write_that_fails_at_its_last_statement_leaves_nothing(store, database):
    furnish(store)
    head, before = store.head("heist"), contents(database)
    run_sql(database, "ALTER TABLE credentials RENAME TO aside")
    with pytest.raises(Unavailable):
        receipt = Receipt(1, "new", "request", 4, 4)
        append(store, head, receipt=receipt, snapshot="new", drafts={2: None}, grants=seats(ada=2))
    run_sql(database, "ALTER TABLE aside RENAME TO credentials")
    assert contents(database) == before
    append(store, head)


def test_a_full_sqlite_database_says_so_and_loses_nothing(tmp_path):
    with closing(SqlStore(tmp_path / "db")) as store:
        make(store, "heist")
        with store.database.connection() as connection:  # the only one that this test opens
            connection.exec_driver_sql("PRAGMA max_page_count = 1")
        with pytest.raises(Unavailable, match="disk is full"):
            for seq in range(2, 5_000):
                append(store, store.head("heist"))
                saved = seq
        assert bodies(store) == [f"¤{n + 1}" for n in range(saved)]


def test_each_kind_of_change_wakes_the_watchers_of_another_process(store, other):
    make(store, "heist")
    woken = threading.Event()
    with other.watching("heist", woken.set):
        assert woken.wait(30)  # for whatever was missed before it listened
        for change in (
            lambda: append(store, store.head("heist")),
            lambda: store.write(store.head("heist"), Change(drafts={2: "placed"})),
            lambda: store.delete("heist"),
        ):
            woken.clear()
            assert not woken.wait(0.3)
            change()
            assert woken.wait(30)


def test_unlinking_a_channel_wakes_the_tables_watchers(store):
    furnish(store)
    wakers = []
    with store.watching("heist", lambda: wakers.append(threading.current_thread())):
        ChannelStore(store).unlink("heist")
    assert threading.current_thread() in wakers
    assert ChannelStore(store).linked() == []


def test_deleting_a_table_leaves_no_row_of_it_and_every_row_of_the_others(store, database):
    furnish(store)
    before = contents(database)
    store.delete("heist")
    kept = {name: {row for row in rows if row[0] != "heist"} for name, rows in before.items()}
    assert contents(database) == kept != before


KILLED_MIDWAY = """
import sys
from tests.store.club import seats, bodies, long_log
from zerotable.store import Change
from zerotable.store.sql import SqlStore
SqlStore(sys.argv[1]).create("long", Change(rows=long_log(lambda: input("!"))), most=9)
"""


@pytest.mark.parametrize("sweeper", ["a start", "a new table"])
def test_what_a_killed_import_wrote_is_never_seen_and_is_swept_away(
    store, database, monkeypatch, request, sweeper
):
    command, pipe = [sys.executable, "-c", KILLED_MIDWAY, database], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=request.config.rootpath) as killed:
        assert killed.stdout.read(1) == b"!"
        SqlStore(database).close()  # which leaves an import in progress alone
        killed.kill()
    assert contents(database)["events"]
    assert (store.head("long"), store.permanent_tables()) == (None, [])
    later = time.time() + creating.ABANDONED_SECONDS + 2
    monkeypatch.setattr(time, "time", lambda: later)
    SqlStore(database).close() if sweeper == "a start" else make(store, "heist")
    assert {row[0] for rows in contents(database).values() for row in rows} <= {"heist"}


def test_an_import_that_was_given_up_for_dead_fails_rather_than_leave_a_gap(store, database):
    def swept():
        run_sql(database, "UPDATE tables SET expires = 0", "DELETE FROM events WHERE seq < 9")

    with pytest.raises(Conflict, match="Try again"):
        store.create("long", Change(rows=long_log(swept)), most=9)
    assert not any(contents(database).values())


def test_a_deletion_that_is_cut_short_hides_the_table_and_the_next_start_ends_it(
    store, database, monkeypatch
):
    store.create("long", Change(rows=long_log(lambda: None)), most=9)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(deleting, "_erase", Mock(side_effect=KeyboardInterrupt))
        store.delete("long")
    assert (store.head("long"), store.permanent_tables()) == (None, [])
    assert contents(database)["events"]
    SqlStore(database).close()
    assert not any(contents(database).values())


def test_a_deletion_spares_the_table_that_a_restore_brings_back_meanwhile(
    store, database, tmp_path, monkeypatch
):
    furnish(store)
    before = contents(database)
    backups.back_up(database, tmp_path / "backup")
    options = {"replace": True, "check": lambda log: len(list(log))}
    restore = partial(backups.restore, tmp_path / "backup", database, **options)
    before_next(monkeypatch, deleting, "_erase", restore)
    store.delete("heist")
    assert contents(database) == before
