"""Tables on a shelf of named texts, which is how a browser keeps them.

A table's rows are in pages, and a page is read only when it is needed, so a long table opens as a
short one does. Whoever owns the shelf makes it last, and opens it again after another has written.
"""

import json
import threading
from collections.abc import Iterable, Iterator, MutableMapping
from typing import Any, cast

from zerotable.errors import OverLimit, TooNew
from zerotable.store import Change, Head, Receipt, Row, TooManyTables
from zerotable.store.memory import MemoryStore, _Kept

Shelf = MutableMapping[str, str]
"""Each name starts with its table's id and a slash, and goes when the table does."""

FORMAT = 2  # its shape is that of 1, but its logs hold what a release that knows only 1 cannot read
PAGE = 100
RECEIPTS = 100  # a page repeats only its last command
_PLAIN = ("incarnation", "expires", "invite", "seats", "waiting")


class _Rows:
    """As much of a list as `MemoryStore` uses. A slice reads nothing."""

    def __init__(self, shelf: Shelf, table: str, span: range, pages: dict[int, list[Row]]) -> None:
        self._shelf, self._table, self._span, self._pages = shelf, table, span, pages
        self._changed: set[int] = set()

    def __len__(self) -> int:
        return len(self._span)

    def __getitem__(self, which: int | slice) -> "Row | _Rows":
        found = self._span[which]
        if isinstance(found, range):
            return _Rows(self._shelf, self._table, found, self._pages)
        return self._row(found)

    def __iter__(self) -> Iterator[Row]:
        return map(self._row, self._span)

    def extend(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self._page(len(self) // PAGE).append(row)
            self._changed.add(len(self) // PAGE)
            self._span = range(len(self) + 1)

    def save(self) -> None:
        """Without what they are found by, which the first search works out again."""
        while self._changed:
            number = self._changed.pop()
            rows = [(r.seq, r.audience, r.roll, r.ledger, r.body) for r in self._pages[number]]
            self._shelf[f"{self._table}/rows/{number}"] = json.dumps(rows)

    def _row(self, place: int) -> Row:
        return self._page(place // PAGE)[place % PAGE]

    def _page(self, number: int) -> list[Row]:
        if number not in self._pages:
            text = self._shelf.get(f"{self._table}/rows/{number}", "[]")
            self._pages[number] = [Row(*row) for row in json.loads(text)]
        return self._pages[number]


class ShelfStore(MemoryStore):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__()
        self._saving = threading.Lock()
        self.open(shelf)

    def open(self, shelf: Shelf) -> None:
        self._shelf = shelf
        tables = [name.removesuffix("/head") for name in shelf if name.endswith("/head")]
        self._tables = {table: self._read(table) for table in tables}
        for table in self._watchers.tables():
            self._watchers.wake(table)

    def create(self, table: str, first: Change, *, most: int, lifetime: int | None = None) -> None:
        try:
            super().create(table, first, most=most, lifetime=lifetime)
        except TooManyTables:
            rest = " for practice in a day" if lifetime else ". Export one, and delete it"
            raise OverLimit(f"This browser has its limit of {most:,} tables{rest}.") from None
        with self._saving:
            kept = self._tables[table]
            rows, kept.rows = kept.rows, self._rows(table, 0)
            kept.rows.extend(rows)
            self._save(table, first)
            self._sweep()

    def write(self, head: Head, change: Change) -> None:
        with self._saving:
            super().write(head, change)
            self._save(head.table, change)

    def delete(self, table: str) -> None:
        with self._saving:
            super().delete(table)
            self._sweep()

    def _rows(self, table: str, length: int) -> list[Row]:
        return cast("list[Row]", _Rows(self._shelf, table, range(length), {}))

    def _save(self, table: str, change: Change) -> None:
        kept = self._tables[table]
        cast("_Rows", kept.rows).save()
        if change.snapshot:
            self._shelf[f"{table}/snapshot"] = change.snapshot
        head = {
            "format": FORMAT,
            "seq": len(kept.rows),
            "drafts": kept.drafts,
            "receipts": list(kept.receipts.values())[-RECEIPTS:],
        }
        self._shelf[f"{table}/head"] = json.dumps(head | {k: getattr(kept, k) for k in _PLAIN})

    def _read(self, table: str) -> _Kept:
        head: dict[str, Any] = json.loads(self._shelf[f"{table}/head"])
        if head["format"] > FORMAT:
            raise TooNew(
                "A later version of zerotable stored the tables in this browser. "
                "Close its tabs, and open it again while you are online."
            )
        return _Kept(
            **{key: head[key] for key in _PLAIN},
            snapshot=self._shelf.get(f"{table}/snapshot"),
            rows=self._rows(table, head["seq"]),
            drafts={int(roll): play for roll, play in head["drafts"].items()},
            receipts={(one.seat, one.key): one for one in map(Receipt._make, head["receipts"])},
        )

    def _sweep(self) -> None:
        for name in [name for name in self._shelf if name.partition("/")[0] not in self._tables]:
            del self._shelf[name]
