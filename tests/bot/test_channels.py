"""What the bot stores, on each kind of database."""

import time
from contextlib import closing

import pytest

from zerotable.errors import Conflict, NotAllowed, NotFound
from zerotable.service import Lobby, Service
from zerotable.service.channels import TRAY_DAYS, Channels, account_at
from zerotable.store.channels import Link
from zerotable.table import commands

DAY = 24 * 60 * 60


@pytest.fixture
def service(database):
    with closing(Service(database)) as opened:
        yield opened


@pytest.fixture
def channels(service):
    return Channels(service, Lobby(service))


def test_a_link_keeps_its_place_and_posts_until_the_table_moves(channels):
    table, store = channels.create("1", "gil", "Friday", "signal", "Gil"), channels.store
    for message in "first", "second":
        store.advance(table, Link("1", 5), {4: message})
    assert (store.link_of(table), store.post(table, 4)) == (Link("1", 5), "second")
    channels.link("2", "gil", account_at(table, "gil"))
    store.advance(table, Link("1", 9), {8: "late"})
    assert (store.table_in("1"), store.link_of(table)) == (None, Link("2", 1))
    assert (store.post(table, 4), store.post(table, 8)) == (None, None)


def test_the_database_settles_a_race_for_a_channel(service, channels):
    channels.create("1", "gil", "Friday", "signal", "Gil")
    with pytest.raises(Conflict):
        channels.store.link(Lobby(service).create("Other", "signal").id, Link("1", 1))


def test_a_removal_is_remembered_until_the_table_is_deleted(service, channels):
    table = channels.create("1", "gil", "Friday", "signal", "Gil")
    gm = account_at(table, "gil")
    service.submit(gm, commands.RemoveSeat(seat=channels.join(table, "ann", "Ann").id))
    with pytest.raises(NotAllowed):
        channels.join(table, "ann", "Ann")
    Lobby(service).delete(gm)
    assert not channels.store.was_member(table, account_at(table, "ann").digest)
    assert channels.store.linked() == []


def test_a_tray_lasts_a_week_from_its_last_roll(service, channels, monkeypatch):
    ann, bo, now = channels.tray("ann", "Ann"), channels.tray("bo", "Bo"), time.time()
    monkeypatch.setattr(time, "time", lambda: now + (TRAY_DAYS - 1) * DAY)
    assert channels.tray("ann", "Ann") == ann
    monkeypatch.setattr(time, "time", lambda: now + (TRAY_DAYS + 1) * DAY)
    channels.tray("cy", "Cy")  # making a table clears the expired ones away
    assert service.sit(ann)[1].seat.name == "Ann"
    with pytest.raises(NotFound):
        service.sit(bo)
    assert channels.tray("bo", "Bo") != bo
    assert Lobby(service).every_table() == {}
