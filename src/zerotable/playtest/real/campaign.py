"""Tables' logs, boiled down to each roll as it last stood, and who and what was at the table."""

import pickle
import sqlite3
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import IO, Any, Generic, TypeVar

from zerotable.errors import Ambiguous, BadFile
from zerotable.games import GAME_NAMES, Game
from zerotable.playtest.real.group import Group
from zerotable.playtest.real.ledgers import Ledgers
from zerotable.table.reviewing import Review
from zerotable.table.viewing import EventView

_View = TypeVar("_View")

_SCHEMA = """
CREATE TABLE events (source, seq, gist, is_roll, PRIMARY KEY (source, seq)) WITHOUT ROWID;
CREATE TABLE rolls (source, id, status, played, PRIMARY KEY (source, id));
"""
# Two logs are of one table if they agree through the first roll that both hold. Past it they may
# part, as when a table is imported and played on.
_SAME_TABLE = """
SELECT earlier.source FROM events AS earlier JOIN events AS later USING (seq)
WHERE later.source = :source AND earlier.source < :source GROUP BY earlier.source
HAVING min(earlier.gist = later.gist)
    OR min(CASE WHEN earlier.is_roll THEN seq END)
        < min(CASE WHEN earlier.gist != later.gist THEN seq END)
"""


@dataclass
class Played(Generic[_View]):
    """A roll, with the time and the seat of its dice and of its Confirm, where those were seen.

    `source` is its table's place among the groups, and `purse` what its Confirm left, by the
    ledger without voided and undone rolls. `paid_at` is the `seq` of that Confirm's entry.
    """

    source: int
    roll: _View
    rolled_at: datetime | None = None
    rolled_by: int | None = None
    confirmed_at: datetime | None = None
    confirmed_by: int | None = None
    paid_at: int | None = None
    purse: int | None = None


class Campaign:
    """What grows with the log is kept in `scratch`, an empty database."""

    def __init__(self, game: Game, scratch: sqlite3.Connection) -> None:
        self.game, self.scratch = game, scratch
        self.groups: list[Group] = []
        self.ledgers = Ledgers(scratch)
        scratch.executescript(_SCHEMA)

    def read(self, name: str, file: IO[bytes]) -> None:
        """Add a table's export. `name` is what a refusal calls it."""
        source, group, review = len(self.groups), Group(name), Review(file)
        for event in review:
            if event.setup and (other := event.setup.game) != self.game:
                way_out = f"Use: zerotable playtest {other}"
                raise BadFile(f"This is a {GAME_NAMES[other]} table. {way_out}")
            group.take(event)
            self.ledgers.take(source, event)
            self._keep(source, event)
        self.ledgers.close(source)
        group.seat = review.seat
        if same := self.scratch.execute(_SAME_TABLE, {"source": source}).fetchone():
            raise Ambiguous(
                f"This is the same table as {self.groups[same[0]].file}, so its rolls would count "
                "twice. Give only the fuller export."
            )
        self.groups.append(group)

    def statuses(self) -> Counter[str]:
        query = "SELECT status, count(*) FROM rolls GROUP BY status"
        return Counter(dict(self.scratch.execute(query)))

    def finished(self) -> Iterator[Played[Any]]:
        """The rolls that count, table by table, in the order of their dice."""
        query = "SELECT played FROM rolls WHERE status = 'done' ORDER BY source, id"
        for (kept,) in self.scratch.execute(query):
            played = pickle.loads(kept)
            if played.paid_at:
                purse = played.source, played.roll.character
                played.purse = self.ledgers.balance_at(*purse, played.paid_at)
            yield played

    def _keep(self, source: int, event: EventView) -> None:
        run, roll = self.scratch.execute, event.roll
        gist = event.type, event.at.timestamp(), event.by_name, roll and roll.dice
        named = event.setup or event.seat
        row = source, event.seq, repr((*gist, named and named.name)), bool(roll)
        run("INSERT INTO events VALUES (?, ?, ?, ?)", row)
        if not roll:
            return
        key = source, roll.id
        kept = run("SELECT played FROM rolls WHERE (source, id) = (?, ?)", key).fetchone()
        played = pickle.loads(kept[0]) if kept else Played(source, roll)
        played.roll = roll
        if event.type == "rolled":
            played.rolled_at, played.rolled_by = event.at, event.by
        elif event.type == "roll_confirmed":
            played.confirmed_at, played.confirmed_by = event.at, event.by
            played.paid_at = event.seq if event.entry else None
        run("REPLACE INTO rolls VALUES (?, ?, ?, ?)", (*key, roll.status, pickle.dumps(played)))
