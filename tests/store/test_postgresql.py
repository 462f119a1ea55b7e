import threading
from contextlib import ExitStack, closing

import pytest

from tests.store.club import before_next, do, gm_at
from zerotable.errors import Unavailable
from zerotable.service import Service
from zerotable.store import log, postgres


def test_a_commit_left_in_doubt_says_so_reaches_the_watchers_and_is_safe_to_repeat(
    cluster, monkeypatch
):
    with closing(Service(cluster.new_database())) as service:
        gm, woken = gm_at(service), threading.Event()
        with service.announcer.watching(gm.table, woken.set):
            assert woken.wait(30)
            for _ in range(10):  # until it is prepared, a statement can take two round trips
                last = do(service, gm, "doublezero_roll", base=14).seq
            with ExitStack() as stack, monkeypatch.context() as patch:

                def freeze():
                    patch.setattr(postgres, "ANSWER_SECONDS", 1)
                    stack.enter_context(cluster.frozen())

                before_next(patch, service.log, "append", freeze)
                with pytest.raises(Unavailable, match="may have saved this"):
                    do(service, gm, "doublezero_roll", "key", base=14)
                woken.clear()
            assert woken.wait(30)
        assert do(service, gm, "doublezero_roll", "key", base=14).seq == last + 1
        assert service.log.head(gm.table).seq == last + 1


def test_a_process_that_freezes_in_a_transaction_loses_its_hold_on_the_table(cluster, monkeypatch):
    location = cluster.new_database()
    with closing(Service(location)) as service, closing(Service(location)) as frozen:
        gm = gm_at(service)
        frozen.database.close()  # which stops its watchdog, as freezing would
        monkeypatch.setattr(postgres, "ANSWER_SECONDS", 1)
        with pytest.raises(Unavailable), frozen.database.writing() as connection:
            monkeypatch.undo()
            connection.exec_driver_sql("UPDATE tables SET head = 99")
            rolled = do(service, gm, "doublezero_roll", base=14)
        assert rolled.seq == service.log.head(gm.table).seq == 2


def test_postgresql_finds_the_end_of_a_log_it_has_no_statistics_for_without_sorting(cluster):
    with closing(Service(cluster.new_database())) as service:
        gm = gm_at(service)
        given = {"table": gm.table, "after": 0, "upto": 50_000, "most": 60, "seat": 2}
        query = (
            log._SPANS[False, True].params(given).compile(compile_kwargs={"literal_binds": True})
        )
        with service.database.reading(patient=True) as connection:
            connection.exec_driver_sql("ALTER TABLE events SET (autovacuum_enabled = off)")
            connection.exec_driver_sql(
                f"INSERT INTO events SELECT '{gm.table}', n, 0, n, NULL, repeat('x', 400)"
                " FROM generate_series(2, 50000) n"
            )
            plan = str(connection.exec_driver_sql(f"EXPLAIN {query}").all())
    assert "Index Scan Backward" in plan and "Sort" not in plan
