"""A release's folder, which is written once and never edited.

An evening has three parts: the `play`, the `reads` of the table as the database and the backup hold
it, and the `ending`, which finishes what was left waiting. Each event stands once, in events.jsonl,
and the answers give its line.

Where the release had them, site.json.gz has a browser's storage with the evenings that were played
on the site, and discord.json is what Discord would remember of the database's table in a channel.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.released.exchanges import replaced

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/database.sql"))
GAMES = ("doublezero", "signal")
PARTS = ("play", "reads", "ending")
_SUFFIXES = {"application/json": "json", "text/markdown": "md", "text/csv": "csv"}


def write_lines(path, values):
    lines = (json.dumps(value, ensure_ascii=False, separators=(",", ":")) for value in values)
    path.write_bytes("".join(f"{line}\n" for line in lines).encode())


def read_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def load_dump(dump, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(dump.read_text("utf-8"))
    return path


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


def load_evening(folder):
    events = read_lines(folder / "events.jsonl")
    parts = {part: read_lines(folder / f"{part}.jsonl") for part in PARTS}
    for reply in (step["reply"] for steps in parts.values() for step in steps):
        if "file" in reply:
            reply["answer"] = (folder / reply.pop("file")).read_bytes().decode()
        elif _has_events(reply):
            reply["answer"]["events"] = [events[line - 1] for line in reply["answer"]["events"]]
    return parts


def _has_events(reply):
    return isinstance(reply.get("answer"), dict) and "events" in reply["answer"]


def corrected(release, game, seat, reply):
    """A reply without the wrong results that the release's corrections.json lists."""
    path = release / "corrections.json"
    listed = json.loads(path.read_bytes()) if path.exists() else []
    pairs = [(c["was"], c["is"]) for c in listed if c["game"] == game and seat in c["seats"]]
    return replaced(reply, pairs)
