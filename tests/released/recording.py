"""A release's folder, which is written once and never edited.

An evening has three parts: the `play`, the `reads` of the table as the database and the backup hold
it, and the `ending`, which finishes what was left waiting. Each event stands once, in events.jsonl,
and the answers give its line.
"""

import json
from pathlib import Path

from tests.released.exchanges import replaced

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/database.sql"))
GAMES = ("doublezero", "signal")
PARTS = ("play", "reads", "ending")
_SUFFIXES = {"application/json": "json", "text/markdown": "md", "text/csv": "csv"}
# The one change that is allowed besides more keys: an export names the format that it is in now.
_RAISED_FORMAT = ('{"format": 1, "seat"', '{"format": 3, "seat"')


def write_lines(path, values):
    lines = (json.dumps(value, ensure_ascii=False, separators=(",", ":")) for value in values)
    path.write_bytes("".join(f"{line}\n" for line in lines).encode())


def read_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def save_evening(folder, parts):
    folder.mkdir()
    events = {}
    for part, steps in parts.items():
        for step in steps:
            reply = step["reply"]
            if "/export" in step["request"]["path"] and reply["status"] == 200:
                reply["file"] = f"{step['seat']}.{_SUFFIXES[reply['media']]}"
                (folder / reply["file"]).write_bytes(reply.pop("answer").encode())
            elif _has_events(reply):
                texts = map(json.dumps, reply["answer"]["events"])
                reply["answer"]["events"] = [events.setdefault(t, len(events) + 1) for t in texts]
        write_lines(folder / f"{part}.jsonl", steps)
    write_lines(folder / "events.jsonl", map(json.loads, events))


def steps(release, game, part):
    folder = release / game
    events = read_lines(folder / "events.jsonl")
    found = read_lines(folder / f"{part}.jsonl")
    for reply in (step["reply"] for step in found):
        if "file" in reply:
            reply["answer"] = (folder / reply.pop("file")).read_bytes().decode()
        elif _has_events(reply):
            reply["answer"]["events"] = [events[line - 1] for line in reply["answer"]["events"]]
    return found


def _has_events(reply):
    return isinstance(reply.get("answer"), dict) and "events" in reply["answer"]


def corrected(release, game, seat, reply):
    """A reply without the wrong results that the release's corrections.json lists."""
    path = release / "corrections.json"
    listed = json.loads(path.read_bytes()) if path.exists() else []
    pairs = [(c["was"], c["is"]) for c in listed if c["game"] == game and seat in c["seats"]]
    return replaced(reply, [*pairs, _RAISED_FORMAT])
