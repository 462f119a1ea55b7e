"""One seat cannot spoil a server for the others."""

import time
from contextlib import closing

import pytest

from tests.store.club import do, run_sql
from tests.support.server import Seat, Server, closing_reason, ok, refused
from zerotable.errors import TooFast
from zerotable.installation import Installation
from zerotable.service import Credential
from zerotable.table.commands.seats import RenameSeat

LONG = "雨" * 2_000


def another_token(seat):
    token = ok(seat.request("POST", f"/seats/{seat.id}/links"))["token"]
    return Seat(seat.server, seat.table, token, seat.id, seat.invite)


def test_a_seats_tokens_share_one_rate(tmp_path):
    with Server(tmp_path / "db", "--requests-per-minute", "20") as server:
        gm = server.table("signal")
        ann = gm.join("Ann")
        tokens = [another_token(ann) for _ in range(15)]
        answers = (token.request("GET") for token in tokens * 3)  # a minute may turn on the way
        assert "20 requests from one seat" in refused(next(a for a in answers if a.is_error), 429)
        assert gm.get()["table"]["you"] == gm.id


def test_a_seat_past_its_budget_is_refused_and_the_others_play_on(tmp_path):
    with Server(tmp_path / "db", "--stored-mb-per-hour", "1") as server:
        gm = server.table("doublezero")
        ann, bo = gm.join("Ann"), gm.join("Bo")
        first, tokens = ann.do("add_note", key="first", text=LONG), [ann, another_token(ann)]
        answers = (token.send("add_note", text=LONG) for token in tokens * 100)
        message = refused(next(a for a in answers if a.is_error), 429)
        assert "1 MB stored in an hour by this seat" in message and "minutes" in message
        assert ann.do("add_note", key="first", text=LONG) == first == ann.events()[3]
        for other in gm, bo:
            other.do("doublezero_roll", base=14)
        with ann.live() as live:
            live.recv(30)
            gm.do("remove_seat", seat=ann.id)
            assert closing_reason(live) == "not_seated"


@pytest.fixture
def club(tmp_path):
    with closing(Installation(tmp_path / "db", stored_mb_per_hour=1)) as installation:
        yield installation


def stored(club):
    return run_sql(club.name, "PRAGMA page_count")[0][0] * 4_096


def until_refused(write, most=5_000):
    with pytest.raises(TooFast) as refusal:
        for number in range(most):
            write(number)
    return str(refusal.value)


def seat_at(made):
    return Credential.of_token(made.id, made.token)


WRITES = {
    "events and their index": lambda service, who, _: do(service, who, "add_note", text=LONG),
    "receipts alone": lambda service, who, n: service.submit(
        who, RenameSeat(seat=1, name="GM"), f"key {n}"
    ),
}


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
def test_the_budget_is_close_to_what_the_database_grows_by(club, write):
    who, before = seat_at(club.service.lobby.create("Club", "signal")), stored(club)
    until_refused(lambda number: write(club.service, who, number))
    assert 500_000 < stored(club) - before < 1_500_000


def test_links_count_and_the_budget_comes_back_after_an_hour(club, monkeypatch):
    service = club.service
    who = seat_at(service.lobby.create("Club", "signal"))
    until_refused(lambda _: do(service, who, "add_note", text=LONG))
    until_refused(lambda _: service.lobby.link(who, 1), 1)
    service.lobby.invite(who, new=True)  # which keeps nothing more
    clock = time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: clock() + 3_600)
    assert do(service, who, "add_note", text="Back").log_note.text == "Back"


def test_all_temporary_tables_share_one_budget_and_one_cannot_spend_it(club):
    service, refusals = club.service, []
    while len(refusals) < 20 and "all temporary" not in "".join(refusals):
        who = seat_at(service.lobby.create("Tray", "signal", lifetime=60))
        refusals.append(until_refused(lambda _, who=who: do(service, who, "add_note", text=LONG)))
    assert "0.1 MB stored in an hour by this temporary table" in refusals[0]
    assert "1 MB stored in an hour by all temporary" in refusals[-1]
    assert stored(club) < 2_000_000
    assert do(service, seat_at(service.lobby.create("Club", "signal")), "add_note", text="Real")
