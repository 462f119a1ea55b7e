import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from tests.store.club import contents, furnish, make, plain_engine, run_sql
from tests.support.postgres import free_port
from zerotable.errors import BadFile, TooNew, Unavailable, Unreadable
from zerotable.store.sql import SqlStore, formats, schema, sqlite
from zerotable.store.sql.database import Database
from zerotable.store.sql.location import default_location, parse_location

NEWER = "UPDATE alembic_version SET version_num = '9999'"


def test_the_migrations_build_exactly_the_schema(store):
    with store.database.connection() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


@pytest.mark.parametrize("older", formats.known()[:-1])
def test_an_older_format_is_upgraded(database, older):
    with plain_engine(database).begin() as connection:
        formats.upgrade(connection, older)
    Database(database).close()
    assert run_sql(database, "SELECT * FROM alembic_version") == [(formats.known()[-1],)]


def test_a_migration_that_fails_leaves_the_older_format_whole(database):
    with plain_engine(database).begin() as connection:
        formats.upgrade(connection, "0001")
    run_sql(database, "CREATE TABLE trays (in_the_way TEXT)")
    with pytest.raises(Unavailable, match="already exists"):
        Database(database)
    run_sql(database, "DROP TABLE trays")
    assert contents(database)["channels"] == set()


def test_processes_that_start_at_once_on_an_empty_database_all_open_it(database):
    script = "import sys; from zerotable.store.sql import SqlStore; print(flush=True); input(); "
    command = [sys.executable, "-c", script + "SqlStore(sys.argv[1]).close()", database]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    processes = [subprocess.Popen(command, bufsize=0, **pipes) for _ in range(4)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.write(b"\n")
    assert [process.communicate(timeout=90)[1] for process in processes] == [b""] * 4


def test_a_newer_database_is_refused_untouched(database):
    with closing(SqlStore(database)) as store:
        furnish(store)
    rows = contents(database)
    run_sql(database, NEWER)
    before = "://" in database or Path(database).read_bytes()
    with pytest.raises(TooNew, match="format 9999"):
        Database(database)
    assert before == ("://" in database or Path(database).read_bytes())
    assert run_sql(database, "SELECT * FROM alembic_version") == [("9999",)]
    run_sql(database, NEWER.replace("9999", formats.known()[-1]))
    assert contents(database) == rows


def test_a_newer_file_that_a_crash_left_is_refused_untouched(tmp_path):
    live, crashed = tmp_path / "live", tmp_path / "crashed"
    with closing(SqlStore(live / "db")) as store:
        make(store, "heist")
        run_sql(live / "db", NEWER)
        shutil.copytree(live, crashed)
    before = [(crashed / name).read_bytes() for name in ("db", "db-wal")]
    with pytest.raises(TooNew):
        Database(crashed / "db")
    assert [(crashed / name).read_bytes() for name in ("db", "db-wal")] == before


def test_a_running_server_is_unhealthy_once_a_newer_one_has_upgraded(store, database):
    store.ping()
    run_sql(database, NEWER)
    with pytest.raises(Unavailable, match="newer zerotable"):
        store.ping()


@pytest.mark.parametrize("stamped", [False, True], ids=["plain", "with Alembic"])
def test_another_programs_database_is_refused_untouched(database, stamped):
    run_sql(database, "CREATE TABLE recipes (name TEXT)")
    if stamped:
        run_sql(database, "CREATE TABLE alembic_version AS SELECT '0001' AS version_num")
    before = "://" in database or Path(database).read_bytes()
    with pytest.raises(BadFile, match="another program's data"):
        Database(database)
    assert before == ("://" in database or Path(database).read_bytes())
    assert len(sa.inspect(plain_engine(database)).get_table_names()) == 1 + stamped


def test_what_is_no_database_is_refused_untouched(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Session 12: the stakeout.\n" * 20)
    with pytest.raises(BadFile, match=r"notes\.txt is not a database"):
        Database(notes)
    assert notes.read_text() == "Session 12: the stakeout.\n" * 20
    with pytest.raises(BadFile, match="not a plain file"):
        Database(tmp_path)
    with pytest.raises(BadFile, match="Cannot open the database"):
        Database(notes / "db")


@pytest.mark.skipif(sys.platform == "win32", reason="platform: no file modes")
def test_a_new_file_is_for_its_owner_alone(tmp_path):
    with closing(SqlStore(tmp_path / "new" / "db")) as store:
        make(store, "heist")
        assert {path.stat().st_mode & 0o777 for path in (tmp_path / "new").iterdir()} == {0o600}


def test_sqlite_syncs_every_commit(tmp_path):
    with closing(Database(tmp_path / "db")) as database, database.write_transaction() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_postgresql_syncs_every_commit_even_where_its_default_is_off(cluster):
    location = cluster.new_database()
    run_sql(location, f"ALTER DATABASE {location.rpartition('/')[2]} SET synchronous_commit = off")
    with closing(Database(location)) as database, database.write_transaction() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "local"


def test_an_encoding_that_cannot_hold_every_name_is_refused(cluster):
    with pytest.raises(BadFile, match="encoding is LATIN1"):
        Database(cluster.new_database("ENCODING LATIN1 TEMPLATE template0"))
    with closing(SqlStore(cluster.new_database("ENCODING SQL_ASCII TEMPLATE template0"))) as store:
        make(store, "骰子 ¤")
        assert store.permanent_tables() == ["骰子 ¤"]


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://club:hunter2@127.0.0.1:{port}/dice",
        "postgres://club@127.0.0.1:{port}/dice?password=hunter2",
        "postgresql://club:hunter2@127.0.0.1:port/dice",
        "postgresql://club:a@hunter2@127.0.0.1:port/dice",
        "postgresql://club:hunter2@127.0.0.1:{port},127.0.0.1:{port}/dice",
        "postgresql://club:hunter2@127.0.0.1:{port},127.0.0.1:port/dice",
        "mysql://club:hunter2@127.0.0.1:{port}/dice",
    ],
)
def test_a_refusal_never_shows_the_password(url):
    with pytest.raises((Unavailable, Unreadable)) as refusal:
        Database(url.format(port=free_port()))
    assert "hunter2" not in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_of_several_hosts_the_one_that_answers_is_used(cluster):
    location = cluster.new_database()
    with closing(SqlStore(location.replace("@", f":a,b@127.0.0.1:{free_port()},"))) as store:
        make(store, "heist")
        assert str(cluster.port) in store.name and "a,b" not in store.name
    assert run_sql(location, "SELECT id FROM tables") == [("heist",)]


@pytest.mark.parametrize("path", [r"\\nas\club\a b.backup", r"C:\Users\Zoë\#1 100%.backup"])
def test_a_windows_path_reaches_sqlite_whole_and_with_no_authority(path):
    parts = urlsplit(sqlite.uri(PureWindowsPath(path)))
    assert (parts.netloc, unquote(parts.path)) == ("", path)


def test_a_location_is_read_as_people_type_it():
    home = str(Path.home() / "club.sqlite")
    for typed in "~/club.sqlite", " ~/club.sqlite\n", "sqlite:///~/club.sqlite":
        assert parse_location(typed).database == home
    assert parse_location("").database == str(default_location())
    with pytest.raises(Unreadable):
        parse_location(":memory:")
    with pytest.raises(Unreadable, match="%40"):
        parse_location("postgresql://club:a@b@127.0.0.1/dice")
