"""What the bot stores, on each kind of database."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from zerotable.errors import Conflict, NotAllowed, NotFound, NotSeated
from zerotable.installation import Installation
from zerotable.service import following
from zerotable.service.channels import TRAY_DAYS
from zerotable.table.commands.seats import RemoveSeat
from zerotable.table.doublezero.commands import RollDoubleZero

DAY = 24 * 60 * 60


@pytest.fixture
def installed(database):
    with closing(Installation(database)) as opened:
        yield opened


@pytest.fixture
def service(installed):
    return installed.service


@pytest.fixture
def channels(installed):
    return installed.channels("discord")


def test_a_link_keeps_its_place_and_posts_until_the_table_moves(channels):
    table = channels.create("1", "gil", "Friday", "signal", "Gil")
    channels.join(table, "ann", "Ann")
    old = channels.backlog(table)
    assert [event.type for event in old.news.events] == ["seat_taken"]
    for message in "first", "second":
        channels.advance(old, 2, {4: message})
    assert (channels.backlog(table).news.events, channels.message_of(table, 4)) == ([], "second")
    channels.link("2", "gil", channels.credential(table, "gil"))
    channels.advance(old, 1, {8: "late"})
    new = channels.backlog(table)
    assert (channels.table_in("1"), new.channel, new.news.events) == (None, "2", [])
    assert (channels.message_of(table, 4), channels.message_of(table, 8)) == (None, None)


def test_pages_of_private_rolls_hide_no_later_public_one(service, channels, monkeypatch):
    monkeypatch.setattr(following, "PAGE", 2)
    table = channels.create("1", "gil", "Friday", "doublezero", "Gil")
    for place, visibility in enumerate(["public", *["private"] * 5, "public", "blind"]):
        command = RollDoubleZero(base=14, label=str(place), visibility=visibility)
        service.submit(channels.credential(table, "gil"), command)
    shown = []
    for _ in range(6):
        backlog = channels.backlog(table)
        for event in backlog.news.events:
            shown.append(event.roll.label)
            channels.advance(backlog, event.seq, {})
    assert (shown, backlog.caught_up) == (["0", "6"], True)


def test_a_race_for_a_channel_has_one_winner_and_leaves_no_spare_table(service, channels):
    with ThreadPoolExecutor(4) as threads:
        tries = [threads.submit(channels.create, "1", who, "T", "signal", who) for who in "abcd"]
    assert sum(isinstance(one.exception(), Conflict) for one in tries) == 3
    assert list(service.lobby.every_table()) == [channels.table_in("1")]


def test_an_account_of_one_chat_has_no_seat_in_another(installed, service, channels):
    table = channels.create("1", "gil", "Friday", "signal", "Gil")
    with pytest.raises(NotSeated):
        service.read(installed.channels("other").credential(table, "gil"))


def test_a_removal_is_remembered_and_a_deleted_table_frees_its_channel(service, channels):
    table = channels.create("1", "gil", "Friday", "signal", "Gil")
    gm = channels.credential(table, "gil")
    service.submit(gm, RemoveSeat(seat=channels.join(table, "ann", "Ann").id))
    with pytest.raises(NotAllowed):
        channels.join(table, "ann", "Ann")
    service.lobby.delete(gm)
    assert channels.linked() == []


def test_a_tray_lasts_a_week_from_its_last_roll(service, channels, monkeypatch):
    ann, bo, now = (
        channels.tray("ann", "Ann", "signal"),
        channels.tray("bo", "Bo", "signal"),
        time.time(),
    )
    monkeypatch.setattr(time, "time", lambda: now + (TRAY_DAYS - 1) * DAY)
    assert channels.tray("ann", "Ann", "signal") == ann
    monkeypatch.setattr(time, "time", lambda: now + (TRAY_DAYS + 1) * DAY)
    channels.tray("cy", "Cy", "signal")  # making a table clears the expired ones away
    assert service.read(channels.credential(ann, "ann")).seat_name == "Ann"
    with pytest.raises(NotFound):
        service.read_as_onlooker(bo)
    assert channels.tray("bo", "Bo", "signal") != bo
    assert service.lobby.every_table() == {}
