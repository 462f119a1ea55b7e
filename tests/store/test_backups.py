import sqlite3
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from tests.store.club import append, contents, furnish, long_log, make, plain_engine, run_sql
from zerotable.errors import BadFile, Conflict, TooNew, Unavailable
from zerotable.store import Change, WriteConflict
from zerotable.store.sql import SqlStore, backups, formats
from zerotable.store.sql.backups import back_up

FIXTURES = Path(__file__).parents[1] / "fixtures"
restore = partial(backups.restore, check=lambda bodies: len(list(bodies)))


@pytest.fixture
def backup(tmp_path):
    """Of a furnished installation."""
    with closing(SqlStore(tmp_path / "source")) as store:
        furnish(store)
    back_up(tmp_path / "source", tmp_path / "backup")
    return tmp_path / "backup"


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_backup_carries_every_row_from_either_database_to_either(
    store, database, new_database, kind, tmp_path, monkeypatch
):
    monkeypatch.setattr(backups, "_BATCH", 2)
    furnish(store)
    target = new_database(kind)
    assert back_up(database, tmp_path / "backup") == restore(tmp_path / "backup", target) == (2, 4)
    assert contents(target) == contents(database)
    assert all(contents(target).values())
    assert [path.name for path in tmp_path.iterdir()] == ["backup"]
    assert sys.platform == "win32" or (tmp_path / "backup").stat().st_mode & 0o777 == 0o600


def test_a_backup_is_of_one_moment_while_play_goes_on(store, database, tmp_path, monkeypatch):
    furnish(store)
    before, copy = contents(database), backups._copy

    def interleaved(source, target, kinds):
        for rows in kinds:
            copy(source, target, [rows])
            append(store, store.head("heist"), snapshot=rows.name)

    monkeypatch.setattr(backups, "_copy", interleaved)
    back_up(database, tmp_path / "backup")
    assert contents(tmp_path / "backup") == before != contents(database)


def test_a_database_in_use_can_be_restored_from_directly(database, tmp_path):
    with closing(SqlStore(tmp_path / "live")) as store:
        furnish(store)
        restore(tmp_path / "live", database)
    assert contents(database) == contents(tmp_path / "live")


def test_nothing_is_overwritten_unasked(store, database, backup):
    make(store, "kept")
    saved, held = backup.read_bytes(), contents(database)
    with pytest.raises(Conflict, match="--replace"):
        back_up(database, backup)
    with pytest.raises(Conflict, match="--replace"):
        restore(backup, database)
    assert (backup.read_bytes(), contents(database)) == (saved, held)
    assert back_up(database, backup, replace=True) == (1, 1)


def test_a_database_is_never_its_own_backup(backup):
    saved = contents(backup)
    with pytest.raises(BadFile, match="the database itself"):
        back_up(backup, backup, replace=True)
    with pytest.raises(BadFile, match="the database itself"):
        restore(backup, backup, replace=True)
    assert contents(backup) == saved


def test_a_mistyped_database_gives_no_empty_backup(database, tmp_path):
    with pytest.raises(BadFile, match=r"no database at|is empty"):
        back_up(database, tmp_path / "backup")
    assert not list(tmp_path.iterdir())


def test_a_write_decided_before_a_restore_is_overtaken(store, database, tmp_path):
    make(store, "heist")
    back_up(database, tmp_path / "backup")
    for _ in range(2):  # the same backup twice must not look like the same log
        head = store.head("heist")
        restore(tmp_path / "backup", database, replace=True)
        with pytest.raises(WriteConflict):
            append(store, head)


def test_an_import_in_progress_is_in_no_backup_and_no_restore(database, tmp_path):
    def copy():
        assert back_up(tmp_path / "live", tmp_path / "backup") == (0, 0)
        assert restore(tmp_path / "live", database) == (0, 0)

    with closing(SqlStore(tmp_path / "live")) as store:
        store.create("long", Change(rows=long_log(copy)), most=9)
    assert not any(contents(database).values())


def test_a_backups_name_may_hold_what_a_uri_would_misread(backup, database):
    assert restore(backup.rename(backup.with_name("Zoë's #1 100%25")), database) == (2, 4)


def test_an_older_database_is_backed_up_as_it_is_and_upgrades_as_its_backup_does(
    database, tmp_path
):
    released = tmp_path / "released"
    with closing(sqlite3.connect(released)) as connection:
        connection.executescript((FIXTURES / "database-0005.sql").read_text("utf-8"))
    with plain_engine(released).connect() as source, plain_engine(database).begin() as older:
        formats.upgrade(older, "0005")
        backups._copy(source, older, backups._tables_of(older))
    back_up(database, tmp_path / "older")
    saved = (tmp_path / "older").read_bytes()
    for location in database, tmp_path / "older":
        assert run_sql(location, "SELECT * FROM alembic_version") == [("0005",)]
    upgraded = contents(database)
    restore(tmp_path / "older", database, replace=True)
    assert contents(database) == upgraded == contents(released)
    assert (tmp_path / "older").read_bytes() == saved
    assert not run_sql(
        database, """SELECT 1 FROM events WHERE subject IS NULL AND body LIKE '%%"character":{%%'"""
    )


def test_a_newer_backup_is_refused(store, database, backup):
    make(store, "kept")
    held = contents(database)
    run_sql(backup, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(TooNew, match="backup is from a newer"):
        restore(backup, database, replace=True)
    assert contents(database) == held


@pytest.mark.parametrize(
    "spoil",
    [
        lambda whole: b"",
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[:-4096],
        lambda whole: whole[:20_000] + bytes(9_000) + whole[29_000:],
        lambda whole: whole.replace("¤3".encode(), b"\xff\xff3"),
        lambda whole: b'{"format": 1, "seat": 1, "events": []}' * 9,
    ],
    ids=["empty", "half", "last page lost", "zeroed", "bad byte", "an export"],
)
def test_a_damaged_backup_is_refused_before_the_database_is_made(backup, tmp_path, spoil):
    backup.write_bytes(spoil(backup.read_bytes()))
    with pytest.raises(BadFile, match="backup"):
        restore(backup, tmp_path / "target", replace=True)
    assert not (tmp_path / "target").exists()


def test_a_restore_that_fails_part_way_leaves_the_old_data(store, database, backup):
    make(store, "kept")
    held = contents(database)
    run_sql(database, "ALTER TABLE snapshots RENAME COLUMN body TO aside")
    with pytest.raises(Unavailable):
        restore(backup, database, replace=True)
    run_sql(database, "ALTER TABLE snapshots RENAME COLUMN aside TO body")
    assert contents(database) == held
