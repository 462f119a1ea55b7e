"""One table's players and characters, as its export last shows them."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from zerotable.table.audience import GM
from zerotable.table.viewing import EventView

_Key = TypeVar("_Key", bound=Hashable)
# A sheet's section, and a name in it.
Trait = tuple[str, str]
# A table's place among the groups, and the id of a seat or a character there.
Who = tuple[int, int]


@dataclass
class Group:
    """`seat` is whose export it is. `sheets` are those that this seat saw."""

    file: str
    name: str = ""
    seat: int = GM
    players: dict[int, str] = field(default_factory=dict)
    characters: dict[int, str] = field(default_factory=dict)
    sheets: dict[int, Any] = field(default_factory=dict)
    _renamed: dict[int, dict[Trait, Trait]] = field(default_factory=dict)

    def take(self, event: EventView) -> None:
        self.name = event.setup.name if event.setup else self.name
        self.players.setdefault(event.by, event.by_name)
        if seat := event.seat:
            self.players[seat.id] = seat.name
        if entry := event.entry:
            self.characters[entry.character] = entry.character_name
        if roll := event.roll:
            self.players.setdefault(roll.seat, roll.seat_name)
            # A later event of a roll still has the name that it was rolled under.
            if roll.character and (event.type == "rolled" or roll.character not in self.characters):
                self.characters[roll.character] = roll.character_name or ""
        if sheet := event.character:
            if before := self.sheets.get(sheet.id):
                self._follow(sheet.id, set(traits(before)), set(traits(sheet)), event.note)
            self.sheets[sheet.id], self.characters[sheet.id] = sheet, sheet.data.name

    def trait_now(self, character: int, trait: Trait) -> Trait:
        return self._renamed.get(character, {}).get(trait, trait)

    def _follow(self, character: int, before: set[Trait], after: set[Trait], note: str) -> None:
        """A player's view tells a rename from a removal and an addition only by the edit's note."""
        new = {
            (section, old): (section, name)
            for section, old in before - after
            for other, name in after - before
            if other == section and f"; {old} is now {name}; " in f"; {note}; "
        }
        followed = {old: new.get(now, now) for old, now in self._renamed.get(character, {}).items()}
        renamed = followed | new
        self._renamed[character] = {old: now for old, now in renamed.items() if old not in after}


def traits(sheet: Any) -> Iterator[Trait]:
    for section, held in vars(sheet.data).items():
        if isinstance(held, Mapping):
            yield from ((section, name) for name in held)


class Labels:
    """What the report calls each table, player and character. No two of a kind are alike."""

    def __init__(self, groups: Sequence[Group]) -> None:
        self.tables = _numbered({source: group.name for source, group in enumerate(groups)})
        self.characters = _numbered(self._placed([group.characters for group in groups]))
        # A player who was removed and came back has two seats of one name, and is one player.
        seats = self._placed([group.players for group in groups])
        people = _numbered({(source, name): name for (source, _), name in seats.items()})
        self.players = {who: people[who[0], name] for who, name in seats.items()}

    def _placed(self, names: Sequence[Mapping[int, str]]) -> dict[Who, str]:
        """With its table after a name that several tables have."""
        tables = Counter(name for held in names for name in set(held.values()))
        return {
            (source, key): f"{name} ({self.tables[source]})" if tables[name] > 1 else name
            for source, held in enumerate(names)
            for key, name in held.items()
        }


def _numbered(names: Mapping[_Key, str]) -> dict[_Key, str]:
    labels: dict[str, _Key] = {}
    for key, name in names.items():
        label, number = name, 1
        while label in labels:
            label = f"{name} #{(number := number + 1)}"
        labels[label] = key
    return {key: label for label, key in labels.items()}
