"""Every database that a release could have written, which each later version has to open."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.store.club import do
from zerotable.service import Credential, Lobby, Reader, Service
from zerotable.store import backups, formats
from zerotable.store.channels import ChannelStore
from zerotable.table.state import replay

DUMPS = sorted((Path(__file__).parents[1] / "fixtures").glob("database-*.sql"))


@pytest.fixture(params=DUMPS, ids=lambda dump: dump.stem)
def file(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "released")) as connection:
        connection.executescript(request.param.read_text("utf-8"))
    return tmp_path / "released"


def play_on(location):
    with closing(Service(location)) as service:
        for table in "heist", "stakeout":
            gm = Credential.of_token(table, f"gm-of-{table}")
            assert service.sit(gm)[1].state == replay(Reader(service, gm).every_event())
            Lobby(service).join(table, f"invite-to-{table}", "Cy")

        ada = Credential.of_token("heist", "ada-at-heist")
        rolls = [event.roll for event in Reader(service, ada).events() if event.roll]
        assert [(r.label, r.target) for r in rolls] == [("Pick the lock", 70), ("The chase", 42)]
        again = do(service, ada, "doublezero_roll", "first roll", base=14, label="Pick the lock")
        assert again.roll == rolls[0]
        assert service.sit(Credential.of_account("heist", "discord", "1001"))[1].seat.name == "Bo"
        assert ChannelStore(service.database).table_in("2002") == "heist"

        ada = Credential.of_token("stakeout", "ada-at-stakeout")
        assert Reader(service, ada).drafts == {51: {"Speed": (9, 9)}}
        confirmed = do(service, ada, "confirm", roll=51, play={"Speed": [4], "Currency": [9, 9]})
        assert confirmed.entry.balance == 11 + 18


def test_todays_format_has_its_fixture():
    assert DUMPS[-1].stem == f"database-{formats.known()[-1]}"


def test_a_released_database_opens_and_play_goes_on(file):
    play_on(file)


def test_a_released_backup_restores_and_play_goes_on(file, database):
    backups.restore(file, database)
    play_on(database)
