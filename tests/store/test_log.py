import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from tests.store.club import before_next, contents, do, furnish, gm_at, run_sql
from zerotable.errors import Conflict, NotFound, NotSeated, OverLimit, Unavailable
from zerotable.service import Credential, Lobby, Reader, Service
from zerotable.store import Overtaken, log
from zerotable.table.commands import RollDoubleZero
from zerotable.table.decide import decide
from zerotable.table.state import replay


def roll(service, who, key=None):
    return do(service, who, "doublezero_roll", key, base=14)


@pytest.mark.parametrize("rolls", [1, 2])
def test_of_two_writers_at_one_sequence_the_second_writes_nothing(service, other, database, rolls):
    gm = gm_at(service)
    head, turn = service.sit(gm)
    for _ in range(rolls):
        decide(turn, RollDoubleZero(base=14))
    roll(other, gm)
    before = contents(database)
    with pytest.raises(Overtaken):
        service.commit(head, turn, answer=log.Answer(1, "key", "request", 2, 1 + rolls))
    assert contents(database) == before


def test_a_command_that_is_overtaken_is_decided_again(service, other, monkeypatch):
    gm = gm_at(service)
    before_next(monkeypatch, service.log, "append", lambda: roll(other, gm))
    assert roll(service, gm).seq == 3


def test_a_key_gets_its_first_answer_from_any_process_and_belongs_to_its_seat(service, other):
    gm = gm_at(service)
    player = Credential.of_token(gm.table, "a token")
    Lobby(service).seat(player, "Ada")
    first = roll(service, gm, "key")
    assert roll(other, gm, "key") == first
    assert roll(other, player, "key").seq == first.seq + 1
    with pytest.raises(Conflict, match="different command"):
        do(other, gm, "doublezero_roll", "key", base=15)


def test_a_key_used_between_a_commands_two_reads_is_noticed(service, other, monkeypatch):
    gm, answers = gm_at(other), []
    roll(other, gm)
    before_next(monkeypatch, service.log, "events", lambda: answers.append(roll(other, gm, "key")))
    assert [roll(service, gm, "key")] == answers


def test_a_link_revoked_between_a_commands_two_reads_is_refused(service, other, monkeypatch):
    gm = gm_at(other)
    player = Credential.of_token(gm.table, "a token")
    seat = Lobby(other).seat(player, "Ada").id
    before_next(
        monkeypatch, service.log, "events", lambda: do(other, gm, "revoke_links", seat=seat)
    )
    with pytest.raises(NotSeated):
        roll(service, player)


def test_a_command_that_fails_at_its_last_write_leaves_nothing(service, database):
    gm = furnish(service)
    open_roll = service.sit(gm)[1].state.seq
    before = contents(database)
    run_sql(database, "ALTER TABLE drafts RENAME TO aside")
    with pytest.raises(Unavailable):
        do(service, gm, "confirm", "key", roll=open_roll, play={"Currency": [9, 9]})
    run_sql(database, "ALTER TABLE aside RENAME TO drafts")
    assert contents(database) == before
    assert do(service, gm, "void", "key", roll=open_roll).seq == open_roll + 1


def test_a_full_sqlite_database_says_so_and_loses_nothing(tmp_path):
    with closing(Service(tmp_path / "db")) as service:
        gm, answered = gm_at(service), []
        with service.database.reading() as connection:  # the only one that this test opens
            connection.exec_driver_sql("PRAGMA max_page_count = 1")
        with pytest.raises(Unavailable, match="disk is full"):
            answered.extend(roll(service, gm, str(key)) for key in range(500))
        assert Reader(service, gm).events(1) == answered


@pytest.mark.parametrize(
    "damage",
    ["SELECT 1", "DELETE FROM snapshots", 'UPDATE snapshots SET body = \'{"seq": "x"}\''],
    ids=["kept", "deleted", "unreadable"],
)
def test_a_table_opens_as_its_log_has_it_whatever_became_of_its_snapshot(
    service, other, database, damage
):
    gm = furnish(service)
    for _ in range(log.SNAPSHOT_EVERY + 5):
        do(service, gm, "change_purse", character=2, amount=1)
    run_sql(database, damage)
    assert (
        other.sit(gm)[1].state == replay(service.log.events(gm.table)) == service.sit(gm)[1].state
    )


def test_opening_a_table_replays_only_what_follows_its_snapshot(service, other, monkeypatch):
    gm, read = gm_at(service), []
    for _ in range(2 * log.SNAPSHOT_EVERY + 2):
        roll(service, gm)
    events = other.log.events
    monkeypatch.setattr(other.log, "events", lambda *a, **k: read.extend(events(*a, **k)) or read)
    assert other.sit(gm)[1].state == service.sit(gm)[1].state
    assert len(read) == 3


def test_a_write_wakes_the_watchers_of_another_process(service, other):
    gm, woken = gm_at(service), threading.Event()
    with other.announcer.watching(gm.table, woken.set):
        assert woken.wait(30)  # for whatever was missed before it listened
        woken.clear()
        assert not woken.wait(0.5)
        roll(service, gm)
        assert woken.wait(30)


def test_a_write_wakes_the_watchers_of_its_own_process_once(service):
    gm, wakes = gm_at(service), threading.Semaphore(0)
    with service.announcer.watching(gm.table, wakes.release):
        assert wakes.acquire(timeout=30)
        roll(service, gm)
        assert wakes.acquire(timeout=0)
        assert not wakes.acquire(timeout=0.6)


def test_deleting_a_table_leaves_no_row_of_it_and_every_row_of_the_others(service, other, database):
    gm = furnish(service)
    other.sit(gm)
    before = contents(database)
    Lobby(service).delete(gm)
    kept = {name: {row for row in rows if row[0] != gm.table} for name, rows in before.items()}
    assert contents(database) == kept != before
    with pytest.raises(NotFound):
        other.sit(gm)


def test_the_limit_on_tables_holds_when_many_are_made_at_once(service, other):
    def make(process):
        with suppress(OverLimit):
            return Lobby(process, max_tables=3).create("Friday night", "signal")

    with ThreadPoolExecutor(12) as pool:
        made = list(filter(None, pool.map(make, [service, other] * 6)))
    assert len(made) == len(Lobby(service).every_table()) == 3


def test_passing_tables_expire_and_crowd_out_no_lasting_one(service, database):
    lobby = Lobby(service, max_tables=1)
    passing = lobby.practice("signal")
    run_sql(database, "UPDATE tables SET expires = 1")
    lobby.practice("signal")
    lobby.create("Friday night", "signal")
    with pytest.raises(NotFound):
        service.current(passing.id)


def test_an_export_fails_rather_than_end_early_when_its_table_is_deleted(service, other):
    gm = gm_at(service)
    pieces = Reader(service, gm).export()
    next(pieces)
    Lobby(other).delete(gm)
    with pytest.raises(Conflict, match="deleted or restored"):
        list(pieces)
