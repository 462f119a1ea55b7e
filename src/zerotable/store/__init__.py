"""Where tables are kept: `sql` in SQLite or PostgreSQL, and `memory` in this process.

A store knows no game. It holds each event, snapshot and draft as text that it never reads, and
searches only the passages that it is given beside them.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from zerotable.errors import OverLimit


class Overtaken(Exception):
    """Another writer got there first. Nothing was written; catch up and decide again."""


class TooManyTables(OverLimit):
    def __init__(self, most: int) -> None:
        super().__init__(f"This server has its limit of {most:,} tables. Ask its host.")


class Receipt(NamedTuple):
    """The events that answered a seat's request with an idempotency key."""

    seat: int
    key: str
    request: str
    first_seq: int
    last_seq: int


class Head(NamedTuple):
    """Where a table's log ends. `incarnation` is new whenever a restore replaces the log.

    `seat` is that of the credential which asked, and `receipt` that of its idempotency key.
    A `temporary` table has a lifetime, after which it has no head.
    """

    table: str
    incarnation: str
    invite: str
    seq: int
    seat: int | None = None
    receipt: Receipt | None = None
    temporary: bool = False


class Passage(NamedTuple):
    """Text by which an audience finds a subject. It replaces that part of that subject."""

    subject: int
    part: int
    audience: int
    text: str
    tags: str = ""


class Row(NamedTuple):
    """An event, with what it can be searched by. With `passages` of None, it is not indexed."""

    seq: int
    audience: int
    roll: int | None
    ledger: int | None
    body: str
    passages: Sequence[Passage] | None = None


class Links(NamedTuple):
    """How many credentials open each seat, and the seat that each waiting credential is for."""

    counts: dict[int, int]
    waiting: dict[str, int]


@dataclass(frozen=True, kw_only=True)
class Change:
    """All that one write does. A draft of None is deleted.

    The seats in `revoke` lose their credentials, waiting ones too, before those in `admit` are
    added. A credential in `waiting` opens nothing, and None ends its wait.
    """

    rows: Iterable[Row] = ()
    snapshot: str | None = None
    receipt: Receipt | None = None
    drafts: Mapping[int, str | None] = field(default_factory=dict)
    revoke: Sequence[int] = ()
    admit: Mapping[str, int] = field(default_factory=dict)
    waiting: Mapping[str, int | None] = field(default_factory=dict)
    invite: str | None = None


class Store(Protocol):
    def create(self, table: str, first: Change, *, most: int, lifetime: int | None = None) -> None:
        """Refused past `most` tables. Those with a `lifetime` in seconds are counted apart.

        `first.rows` may be a long stream. Other tables play on meanwhile, and if it raises,
        nothing of the table is left.
        """

    def write(self, head: Head, change: Change) -> None:
        """Whole and durably if the log still ends at `head`, and otherwise raise `Overtaken`."""

    def delete(self, table: str) -> None: ...

    def head(self, table: str, digest: str = "", key: str = "") -> Head | None: ...

    def events(
        self,
        table: str,
        *,
        after: int = 0,
        upto: int,
        most: int,
        newest_first: bool = False,
        audiences: Sequence[int] | None = None,
        roll: int | None = None,
        ledger: int | None = None,
        seqs: Collection[int] | None = None,
    ) -> list[str]:
        """The bodies of the rows that meet every condition given."""

    def spans(
        self, table: str, rolls: Collection[int], *, upto: int, audiences: Sequence[int] | None
    ) -> dict[int, tuple[int, int]]:
        """For each of the rolls, the first and the last of the rows that `events` would find."""

    def indexed(self, table: str) -> int:
        """How many rows, from the first, have their passages in the index."""

    def index(self, head: Head, rows: Sequence[Row]) -> None:
        """Add the passages of the rows that follow those, or raise `Overtaken` if they do not."""

    def find(
        self,
        table: str,
        texts: Collection[str],
        tags: Collection[str],
        *,
        after: int = 0,
        upto: int,
        most: int,
        audiences: Sequence[int] | None = None,
    ) -> list[int]:
        """The subjects, highest first, whose passages for the audiences hold every text and tag.

        None of these has a capital letter.
        """

    def snapshot(self, table: str) -> str | None: ...

    def drafts(self, table: str) -> dict[int, str]: ...

    def links(self, table: str) -> Links: ...

    def lasting(self) -> list[str]:
        """The tables that have no lifetime."""

    def watching(self, table: str, wake: Callable[[], object]) -> AbstractContextManager[None]:
        """Call `wake` whenever the table may have changed, whichever process changed it.

        It is called from any thread, at times for nothing, and must not block.
        """

    def ping(self) -> None:
        """Raise `Unavailable` unless the store can be used."""

    def close(self) -> None: ...
