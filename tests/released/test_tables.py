"""What a release stored opens whole, and its requests get its answers, with at most more keys."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from tests.released import terminal
from tests.released.exchanges import Replay, differences, timeless
from tests.released.recording import GAMES, PARTS, corrected, steps
from tests.support.server import NO_RATE_LIMITS, Server, ok

pytestmark = pytest.mark.slow
every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(scope="module")
def server(release, tmp_path_factory):
    database = tmp_path_factory.mktemp("released") / "club.sqlite"
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript((release / "database.sql").read_text("utf-8"))
    with Server(database, *NO_RATE_LIMITS) as started:
        yield started


def stored(server, release, game):
    replay = Replay(server)
    for step in steps(release, game, "reads"):
        yield step, *replay.send(step)
    for step in steps(release, game, "ending"):
        yield step, *map(timeless, replay.send(step))


def replayed(server, release, game):
    replay = Replay(server)
    for part in PARTS:
        for step in steps(release, game, part):
            yield step, *map(timeless, replay.send(step))


def imported(server, release, game):
    """An import has new secrets and no keys, so each seat gets a link and only reads."""
    export = (release / game / "GM.json").read_bytes()
    gm = server.seated(server.http.post("/api/imports", content=export))
    reads = [step for step in steps(release, game, "reads") if "key" not in step["request"]]
    replay = Replay(server)
    for step in reads:
        if isinstance(table := step["reply"]["answer"], dict) and "id" in table:
            link = ok(gm.request("POST", f"/seats/{table['table']['you']}/links"))
            replay.secrets |= {table["id"]: gm.table, step["request"]["token"]: link["token"]}
    for step in reads:
        yield step, *replay.send(step)


@pytest.fixture(scope="module", params=[stored, replayed, imported], ids=lambda way: way.__name__)
def replies(request, server, release):
    """For each game, every step with its recorded reply and today's."""
    return {game: list(request.param(server, release, game)) for game in GAMES}


def changes(release, game, replies):
    found = []
    for step, recorded, today in replies:
        request = step["request"]
        place = f"{step['seat']}: {request['method']} {request['path']} {request.get('json', '')} "
        found += differences(corrected(release, game, step["seat"], recorded), today, place)
    return "\n".join(found[:20])


@every_game
def test_each_seat_gets_the_recorded_answers(release, game, replies):
    assert not (found := changes(release, game, replies[game])), found


def test_a_backup_restores_and_play_goes_on(release, database, tmp_path):
    (tmp_path / "club.backup").write_bytes(gzip.decompress((release / "backup.gz").read_bytes()))
    assert terminal.run(tmp_path, f"restore club.backup --database '{database}'")[0] == 0
    with Server(database, *NO_RATE_LIMITS) as server:
        for game in GAMES:
            assert not (found := changes(release, game, stored(server, release, game))), found


def without(value, holder, key):
    """`value` as it would be had `key` been added to each `holder` only after the release."""
    if isinstance(value, list):
        return [without(part, holder, key) for part in value]
    if not isinstance(value, dict):
        return value
    value = {name: without(part, holder, key) for name, part in value.items()}
    if holder in value:
        value[holder].pop(key, None)
    return value


@pytest.mark.parametrize(
    ("game", "holder", "key"),
    [
        ("signal", "rulings", "tier_step"),
        ("signal", "data", "marks"),
        ("doublezero", "rulings", "target_succeeds"),
    ],
)
def test_a_field_that_an_export_lacks_reads_as_its_default(server, release, game, holder, key):
    whole = json.loads((release / game / "GM.json").read_bytes())
    # Marks are the default only until the first roll has been made.
    events = whole["events"]
    first_roll = next(place for place, event in enumerate(events) if "roll" in event)
    lacking = without(events[:first_roll], holder, key)
    lacking += events[first_roll:] if key == "marks" else without(events[first_roll:], holder, key)
    assert lacking != events
    gm = server.seated(server.http.post("/api/imports", json=whole | {"events": lacking}))
    assert not list(differences(whole | {"format": 3}, gm.get("/export")))
