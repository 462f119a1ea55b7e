import threading
from contextlib import ExitStack, closing

import pytest
import sqlalchemy as sa

from tests.store.club import append, bodies, make
from zerotable.errors import Unavailable
from zerotable.store import Receipt
from zerotable.store.sql import postgres


@pytest.fixture
def database(cluster):
    return cluster.new_database()


def test_a_commit_left_in_doubt_says_so_and_reaches_the_watchers(cluster, store, monkeypatch):
    make(store, "heist")
    receipt, woken = Receipt(1, "key", "request", 2, 2), threading.Event()
    with store.watching("heist", woken.set):
        assert woken.wait(30)
        woken.clear()
        head = store.head("heist")  # on a connection that keeps the usual, longer timeout
        with ExitStack() as stack:

            @sa.event.listens_for(store.database.engine, "before_cursor_execute")
            def freeze(connection, cursor, statement, *_):
                if statement == "COMMIT":
                    stack.enter_context(cluster.frozen())

            stack.enter_context(monkeypatch.context()).setattr(postgres, "ANSWER_SECONDS", 2)
            with pytest.raises(Unavailable, match="may have saved this"):
                append(store, head, receipt=receipt)
            assert woken.is_set()
            woken.clear()
        assert woken.wait(30)  # again, when the commit goes through after all
    assert store.head("heist", "gm", "key").receipt == receipt


def test_a_process_that_freezes_in_a_transaction_loses_its_hold_on_the_table(
    store, other, monkeypatch
):
    make(store, "heist")
    other.close()  # which stops its watchdog, as freezing would
    monkeypatch.setattr(postgres, "ANSWER_SECONDS", 1)
    with (
        closing(other),
        pytest.raises(Unavailable),
        other.database.write_transaction() as connection,
    ):
        monkeypatch.undo()
        connection.exec_driver_sql("UPDATE tables SET head = 99")
        append(store, store.head("heist"))
    assert store.head("heist").seq == 2


def test_postgresql_finds_the_end_of_a_log_it_has_no_statistics_for_without_sorting(store):
    make(store, "heist")
    with store.database.connection(no_deadline=True) as connection:
        connection.exec_driver_sql("ALTER TABLE events SET (autovacuum_enabled = off)")
        connection.exec_driver_sql(
            "INSERT INTO events SELECT 'heist', n, 0, n, NULL, repeat('x', 400)"
            " FROM generate_series(2, 50000) n"
        )

    @sa.event.listens_for(store.database.engine, "before_cursor_execute", retval=True)
    def explain(connection, cursor, statement, values, *_):
        return f"EXPLAIN {statement}", values

    plan = str(bodies(store, upto=50_000, most=60, newest_first=True, audiences=[0, 2]))
    assert "Index Scan Backward" in plan and "Sort" not in plan
