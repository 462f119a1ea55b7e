"""What a release stored can be searched, however it got here."""

import gzip
import io
import json
import sqlite3
from contextlib import closing

import pytest

from tests.released.recording import GAMES
from zerotable.installation import Installation, restore
from zerotable.service import Credential
from zerotable.service.search import Search


def upgraded(release, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((release / "database.sql").read_text("utf-8"))


def restored(release, path):
    backup = path.with_name("club.backup")
    backup.write_bytes(gzip.decompress((release / "backup.gz").read_bytes()))
    restore(backup, path)


def imported(release, path):
    with closing(Installation(path)) as club:
        for game in GAMES:
            club.service.lobby.import_table(io.BytesIO((release / game / "GM.json").read_bytes()))


def every_roll(reader, q):
    pages = [reader.search(Search(q=q))]
    while before := pages[-1].next:
        pages.append(reader.search(Search(q=q, before=before)))
    return [roll for page in pages for roll in page.rolls]


@pytest.mark.parametrize("arrive", [upgraded, restored, imported])
def test_each_seat_finds_the_rolls_of_its_recorded_export_and_no_others(release, tmp_path, arrive):
    arrive(release, tmp_path / "club.sqlite")
    with closing(Installation(tmp_path / "club.sqlite")) as club:
        lobby = club.service.lobby
        tables = {setup.game: table for table, setup in lobby.every_table().items()}
        for game, name in ((game, name) for game in GAMES for name in ("Ada", "Bo", "GM")):
            recorded = json.loads((release / game / f"{name}.json").read_bytes())
            gm = Credential.of_token(tables[game], lobby.recover(tables[game]))
            seat = Credential.of_token(gm.table, lobby.link(gm, recorded["seat"]))
            reader = club.service.read(seat)
            rolls = {e["roll"]["id"]: e["roll"] for e in recorded["events"] if e.get("roll")}
            assert rolls
            assert [roll.id for roll in every_roll(reader, "")] == sorted(rolls, reverse=True)
            for key, roll in rolls.items():
                words = f"{roll['label']} {roll['story']}".upper().split()[:8]
                assert key in [found.id for found in every_roll(reader, " ".join(words))]
