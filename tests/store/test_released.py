"""Every database that a release could have written, which each later version has to open."""

import io
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.store.club import do, run_sql
from zerotable.errors import BadFile
from zerotable.installation import restore
from zerotable.service import Credential, Service
from zerotable.service.exports import export
from zerotable.service.search import Search
from zerotable.store.sql import SqlStore, formats
from zerotable.store.sql.channels import ChannelStore

DUMPS = sorted((Path(__file__).parents[1] / "fixtures").glob("database-*.sql"))


@pytest.fixture(params=DUMPS, ids=lambda dump: dump.stem)
def file(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "released")) as connection:
        connection.executescript(request.param.read_text("utf-8"))
    return tmp_path / "released"


def play_on(location):
    with closing(SqlStore(location)) as store:
        service = Service(store)
        for table in "heist", "stakeout":
            service.lobby.join(table, f"invite-to-{table}", "Cy")
            gm = service.read(Credential.of_token(table, f"gm-of-{table}"))
            made = service.lobby.import_table(io.BytesIO("".join(export(gm, "json")).encode()))
            assert service.read(Credential.of_token(made.id, made.token)).view == gm.view

        ada = Credential.of_token("heist", "ada-at-heist")
        rolls = [event.roll for event in service.read(ada).events() if event.roll]
        assert [(r.label, r.target) for r in rolls] == [("Pick the lock", 70), ("The chase", 42)]
        again = do(service, ada, "doublezero_roll", "first roll", base=14, label="Pick the lock")
        assert again.roll == rolls[0]
        assert service.read(ada).search(Search(q="LOCK")).rolls == rolls[:1]
        assert service.read(Credential.of_account("heist", "discord", "1001")).seat_name == "Bo"
        assert ChannelStore(store).table_in("2002") == "heist"

        ada = Credential.of_token("stakeout", "ada-at-stakeout")
        assert service.read(ada).drafts == {51: {"Speed": (9, 9)}}
        confirmed = do(service, ada, "confirm", roll=51, play={"Speed": [4], "Currency": [9, 9]})
        assert confirmed.entry.balance == 11 + 18


def test_todays_format_has_its_fixture():
    assert DUMPS[-1].stem == f"database-{formats.known()[-1]}"


def test_a_released_database_opens_and_play_goes_on(file):
    play_on(file)


@pytest.mark.parametrize(
    "damage",
    ["DELETE FROM events WHERE seq = 3", "UPDATE events SET body = '{}' WHERE seq = 3"],
    ids=["a gap", "a bad event"],
)
def test_a_backup_whose_log_is_damaged_is_refused(file, tmp_path, damage):
    run_sql(file, damage)
    with pytest.raises(BadFile, match="is damaged"):
        restore(file, tmp_path / "target")
    assert not (tmp_path / "target").exists()


def test_a_released_backup_restores_and_play_goes_on(file, database):
    restore(file, database)
    play_on(database)
