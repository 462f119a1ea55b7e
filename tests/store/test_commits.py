import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.store.club import run_sql
from zerotable.errors import Unavailable
from zerotable.store import Database
from zerotable.store.commits import Commits


def insert(number):
    return lambda connection: bool(connection.exec_driver_sql(f"INSERT INTO n VALUES ({number})"))


@pytest.fixture
def together(tmp_path):
    """Runs writes in one commit. Returns their futures, and the numbers that were saved."""
    with closing(Database(tmp_path / "db")) as database:
        run_sql(database.name, "CREATE TABLE n (n INTEGER NOT NULL)")
        commits, busy, release = Commits(database), threading.Event(), threading.Event()

        def run(*writes):
            with ThreadPoolExecutor(len(writes) + 1) as threads:
                threads.submit(commits.run, lambda _: busy.set() or release.wait(30))
                busy.wait(30)
                futures = [threads.submit(commits.run, write) for write in writes]
                while len(commits._waiting) < len(writes):
                    time.sleep(0.001)
                release.set()
            return futures, sorted(n for (n,) in run_sql(database.name, "SELECT n FROM n"))

        yield run


def test_a_write_that_lost_its_race_takes_no_other_with_it(together):
    futures, saved = together(insert(1), lambda _: False, insert(2))
    assert [future.result() for future in futures] == [True, False, True]
    assert saved == [1, 2]


def test_when_a_shared_commit_fails_nobody_is_told_that_theirs_was_saved(together):
    futures, saved = together(insert(1), insert("NULL"), insert(2))
    assert [type(future.exception()) for future in futures] == [Unavailable] * 3
    assert saved == []
