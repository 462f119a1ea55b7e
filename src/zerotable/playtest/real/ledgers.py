"""Each purse's ledger, as the one list of lines from which the report takes every sum of ¤.

A roll that was voided or undone is left out together with its refund. Nothing else is, so the
lines of a purse add up to what it holds.
"""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from typing import Any

from zerotable.table.viewing import EventView

# Reasons of the report's own: the fees of rolls that are still open, and what no line explains.
OPEN_ROLLS, OTHER = "open_rolls", "other"

_SCHEMA = """
CREATE TABLE lines (source, character, seq, roll, reason, amount);
CREATE INDEX purses ON lines (source, character);
CREATE TABLE balances (source, character, seq, balance, PRIMARY KEY (source, character, seq));
"""
_ROLLS = "SELECT id FROM rolls WHERE source = :source AND status IN"
_CLOSING = (
    f"""DELETE FROM lines WHERE source = :source AND roll IN (
        SELECT roll FROM lines WHERE source = :source AND roll IN ({_ROLLS} ('voided', 'undone'))
        GROUP BY roll HAVING sum(amount) = 0)""",
    f"""UPDATE lines SET reason = '{OTHER}' WHERE source = :source
        AND (reason = 'refund' OR roll IN ({_ROLLS} ('voided', 'undone')))""",
    f"""UPDATE lines SET reason = '{OPEN_ROLLS}'
        WHERE source = :source AND roll IN ({_ROLLS} ('open'))""",
    """INSERT INTO balances
        SELECT source, character, seq, sum(sum(amount)) OVER (PARTITION BY character ORDER BY seq)
        FROM lines WHERE source = :source GROUP BY character, seq""",
)


class Ledgers:
    """`scratch` is the campaign's, whose `rolls` tell how each roll ended."""

    def __init__(self, scratch: sqlite3.Connection) -> None:
        self._run = scratch.execute
        self._balances = Counter[tuple[int, int]]()
        self._just_undone: int | None = None
        scratch.executescript(_SCHEMA)

    @property
    def purses(self) -> list[tuple[int, int]]:
        """Each table's place and character that had an entry."""
        return list(self._balances)

    def take(self, source: int, event: EventView) -> None:
        # Where a character has changed hands, the refund is an event of its own, after the undo.
        undone = self._just_undone
        roll = event.roll.id if event.roll else None
        self._just_undone = roll if event.type == "roll_undone" else None
        if not (entry := event.entry):
            return
        purse = source, entry.character
        lines: list[tuple[Any, ...]] = [
            (roll or (undone if reason == "refund" else None), reason, amount)
            for reason, amount in entry.amounts.items()
        ]
        # A character that comes from another seat brings a purse whose lines this seat never saw.
        if unseen := entry.balance - self._balances[purse] - sum(entry.amounts.values()):
            lines.append((None, OTHER if purse in self._balances else "opening", unseen))
        self._balances[purse] = entry.balance
        for line in lines:
            self._run("INSERT INTO lines VALUES (?, ?, ?, ?, ?, ?)", (*purse, event.seq, *line))

    def close(self, source: int) -> None:
        """Call when a table's log has ended, and before asking about its purses."""
        for statement in _CLOSING:
            self._run(statement, {"source": source})

    def amounts(self, source: int, character: int) -> Counter[str]:
        query = "SELECT reason, sum(amount) FROM lines WHERE (source, character) = (?, ?)"
        return Counter(dict(self._run(f"{query} GROUP BY reason", (source, character))))

    def balances(self, source: int, character: int) -> Iterator[int]:
        """The purse after each entry that changed it."""
        query = "SELECT balance FROM balances WHERE (source, character) = (?, ?) ORDER BY seq"
        return (balance for (balance,) in self._run(query, (source, character)))

    def balance_at(self, source: int, character: int, seq: int) -> int:
        query = "SELECT balance FROM balances WHERE source = ? AND character = ? AND seq <= ?"
        found = self._run(f"{query} ORDER BY seq DESC LIMIT 1", (source, character, seq))
        return int((found.fetchone() or [0])[0])
