"""Tables' exports, reduced to a row for each roll and to who was at each table.

A roll is judged as it is read, so that only its small row stays in memory.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import product
from types import ModuleType
from typing import Any, NamedTuple

from zerotable.playtest.real.purses import Ledger
from zerotable.table.audience import GM
from zerotable.table.viewing import EventView

# A sheet's section, and a name in it.
Trait = tuple[str, str]
# A roll's line of the CSV file, by column. The sections add up these same figures.
Figures = dict[str, Any]


@dataclass(eq=False)
class Named:
    """Rows share it, so that they all show its last name."""

    name: str = ""


@dataclass(eq=False)
class Character(Named):
    """`sheet` is the last view of its sheet, if any. `renamed` leads from old names to new."""

    sheet: Any = None
    renamed: dict[Trait, Trait] = field(default_factory=dict)
    ledger: Ledger = field(default_factory=Ledger)

    @property
    def traits(self) -> list[Trait]:
        sections = {k: it for k, it in vars(self.sheet.data).items() if isinstance(it, Mapping)}
        return [(section, name) for section, names in sections.items() for name in names]

    def update(self, event: EventView, sheet: Any) -> None:
        before = self.traits if self.sheet else []
        self.name, self.sheet = sheet.data.name, sheet
        new: dict[Trait, Trait] = {}
        for section, pairs in (event.renames or {}).items():
            new |= {(section, old): (section, now) for old, now in pairs.items() if now}
        if event.type == "character_edited" and event.renames is None:
            # Export formats 1 to 3 stored an edit's renames only as this fixed text.
            for was, trait in product(before, self.traits):
                if was[0] == trait[0] and f"; {was[1]} is now {trait[1]}; " in f"; {event.note}; ":
                    new[was] = trait
        followed = {old: new.get(now, now) for old, now in self.renamed.items()} | new
        self.renamed = {old: now for old, now in followed.items() if old not in self.traits}


class Step(NamedTuple):
    """The event that rolled a roll's dice, or that confirmed it."""

    seq: int
    at: datetime
    by: Named


@dataclass(slots=True)
class Row:
    """A roll as it last stood. It has `figures` once it is finished."""

    id: int
    table: Named
    player: Named
    character: Character | None
    status: str = ""
    label: str = ""
    typed: bool = False
    rulings: Any = None
    traits: tuple[Trait, ...] = ()
    rolled: Step | None = None
    confirmed: Step | None = None
    figures: Figures = field(default_factory=dict)

    @property
    def confirmer(self) -> str:
        return (self.confirmed.by if self.confirmed else self.player).name

    def grouped(self, name: str) -> str:
        """Typed dice may be chosen, so they are never counted with the table's."""
        return f"{name}, typed dice" if self.typed else name

    def identity(self) -> Figures:
        return {
            "roll": self.id,
            "table": self.table.name,
            "player": self.player.name,
            "character": self.character.name if self.character else "",
            "label": self.label,
            "at": self.rolled.at.isoformat() if self.rolled else "",
            "typed": int(self.typed),
        }


class Table(Named):
    """One export. `seat` is whose it is. `game` is the report's module for its game."""

    def __init__(self, game: ModuleType, compared: object) -> None:
        self.seat = GM
        self.players = defaultdict[int, Named](Named)
        self.characters = defaultdict[int, Character](Character)
        self.rows: dict[int, Row] = {}
        # Two exports that share one of these hold the same roll.
        self.fingerprints: set[int] = set()
        self._game, self._compared = game, compared
        self._distinct: dict[Any, Any] = {}

    def add(self, event: EventView) -> None:
        if event.setup:
            self.name = event.setup.name
        self.players[event.by].name = event.by_name
        if event.seat:
            self.players[event.seat.id].name = event.seat.name
        if event.roll:
            self._add_roll(event, event.roll)
        if entry := event.entry:
            self.characters[entry.character].name = entry.character_name
            self.characters[entry.character].ledger.add(event)
        if sheet := event.character:
            self.characters[sheet.id].update(event, sheet)

    def _add_roll(self, event: EventView, roll: Any) -> None:
        player = self.players[roll.seat]
        character = self.characters[roll.character] if roll.character else None
        # A later event of a roll still has the names that it was rolled under.
        player.name = player.name or roll.seat_name
        if character and (event.type == "rolled" or not character.name):
            character.name = roll.character_name or ""
        row = self.rows.setdefault(roll.id, Row(roll.id, self, player, character))
        row.status, row.label, row.typed = roll.status, roll.label, roll.typed
        row.rulings, row.traits = self._shared(roll.rulings), self._shared(self._game.traits(roll))
        step = Step(event.seq, event.at, self.players[event.by])
        if event.type == "rolled":
            row.rolled = step
        elif event.type == "roll_confirmed":
            row.confirmed = step
        elif event.type == "roll_undone" and character and not event.entry:
            character.ledger.awaiting_refund = roll.id
        if roll.status == "done":
            self.fingerprints.add(hash((self.name, event.seq, event.at, roll.dice)))
            row.figures = row.figures or self._game.judge(roll, self._compared)

    def _shared(self, value: Any) -> Any:
        """One copy for all the rows, since most have the same rulings and traits."""
        return self._distinct.setdefault(value, value)


def make_names_distinct(tables: Sequence[Table]) -> None:
    """A player who was removed and came back has two seats of one name, and stays one player."""
    _number_repeats(tables)
    _add_table_names(tables, [table.players for table in tables])
    _add_table_names(tables, [table.characters for table in tables])
    _number_repeats(it for table in tables for it in table.characters.values())


def _add_table_names(tables: Sequence[Table], members: Sequence[Mapping[int, Named]]) -> None:
    found = Counter(name for held in members for name in {it.name for it in held.values()})
    for table, held in zip(tables, members, strict=True):
        for it in held.values():
            it.name += f" ({table.name})" if found[it.name] > 1 else ""


def _number_repeats(things: Iterable[Named]) -> None:
    taken = set()
    for it in things:
        name, number = it.name, 1
        while it.name in taken:
            it.name = f"{name} #{(number := number + 1)}"
        taken.add(it.name)
