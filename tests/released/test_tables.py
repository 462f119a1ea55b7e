"""What a release stored opens whole, and its requests get the answers that its docs promised."""

import gzip
import json

import pytest

from tests.released import terminal
from tests.released.answers import Checker, api_promises
from tests.released.exchanges import Replay
from tests.released.recording import GAMES, PARTS, load_dump, load_evening
from tests.support.server import NO_RATE_LIMITS, Seat, Server, ok

pytestmark = pytest.mark.slow
every_game = pytest.mark.parametrize("game", GAMES)


def found(seat, q):
    pages = [seat.get("/rolls", q=q)]
    while before := pages[-1]["next"]:
        pages.append(seat.get("/rolls", q=q, before=before))
    return [roll["id"] for page in pages for roll in page["rolls"]]


def check_searches(replay, reads):
    """Each seat finds the rolls of its recorded export, and no others."""
    exports = [step for step in reads if step["request"]["path"].endswith("/export?format=json")]
    assert exports
    for step in exports:
        request, export = replay.translated(step["request"]), json.loads(step["reply"]["answer"])
        seat = Seat(replay.server, request["path"].split("/")[3], request["token"], None, None)
        rolls = {
            event["roll"]["id"]: event["roll"] for event in export["events"] if "roll" in event
        }
        assert found(seat, "") == sorted(rolls, reverse=True) != []
        for key, roll in rolls.items():
            if words := f"{roll['label']} {roll['story']}".upper().split()[:8]:
                assert key in found(seat, " ".join(words))


def check_stored(database, release):
    """With the tokens, invites and screens that the release gave out."""
    with Server(database, *NO_RATE_LIMITS) as server:
        for game in GAMES:
            replay, parts = Replay(server), load_evening(release / game)
            checker = Checker(replay, release, game, parts, "stored")
            checker.check("reads")
            check_searches(replay, parts["reads"])
            checker.check("ending")


def test_a_database_opens_and_play_goes_on(release, tmp_path):
    check_stored(load_dump(release / "database.sql", tmp_path / "club.sqlite"), release)


def test_a_backup_restores_and_play_goes_on(release, database, tmp_path):
    (tmp_path / "club.backup").write_bytes(gzip.decompress((release / "backup.gz").read_bytes()))
    assert terminal.run(tmp_path, "restore club.backup --database", database)[0] == 0
    check_stored(database, release)


@every_game
def test_the_same_requests_make_the_same_table(server, release, game):
    checker = Checker(Replay(server), release, game, load_evening(release / game), "replayed")
    for part in PARTS:
        checker.check(part)


@every_game
def test_an_export_imports_whole(server, release, game):
    """An import has new secrets, and no keys or screens. So each seat gets a link, and reads."""
    export = (release / game / "GM.json").read_bytes()
    gm = server.seated(server.http.post("/api/imports", content=export))
    parts = load_evening(release / game)
    reads = [
        step
        for step in parts["reads"]
        if "key" not in step["request"]
        and step["seat"] != "Screen"
        and not step["request"]["path"].endswith("/screens")
    ]
    replay = Replay(server)
    for step in reads:
        if isinstance(table := step["reply"]["answer"], dict) and "id" in table:
            link = ok(gm.request("POST", f"/seats/{table['table']['you']}/links"))
            replay.secrets |= {table["id"]: gm.table, step["request"]["token"]: link["token"]}
    Checker(replay, release, game, parts | {"reads": reads}, "imported").check("reads")
    check_searches(replay, reads)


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
    promises = api_promises(release)
    assert not list(promises.broken(whole, gm.get("/export"), f"imported.{game}.export"))
