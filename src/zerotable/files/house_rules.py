"""House rules files."""

from dataclasses import dataclass
from typing import Any, Self

import tomlkit

from zerotable import names, ruling
from zerotable.doublezero import Rulings as DoubleZeroRulings
from zerotable.files import disk, document
from zerotable.games import GAME_NAMES, Game
from zerotable.signalzero import Rulings as SignalRulings


@dataclass(frozen=True, kw_only=True)
class Edition:
    """The `[edition]` table: what a rulebook says of its rules. Any part may be empty."""

    title: str = ""
    by: str = ""
    notes: str = ""

    def __post_init__(self) -> None:
        vars(self).update(
            title=names.one_line(self.title, "The edition's title"),
            by=names.one_line(self.by, 'The edition\'s "by"'),
            notes=names.lines(self.notes, "The edition's notes"),
        )

    @classmethod
    def from_data(cls, data: object) -> Self:
        given: dict[str, Any] = names.fields(data, cls.__dataclass_fields__, "[edition]")
        return cls(**given)

    def as_data(self) -> dict[str, str]:
        """The parts that are not empty."""
        return {key: text for key, text in vars(self).items() if text}


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """The rulings of both games, and their edition. `HouseRules()` is the defaults."""

    doublezero: DoubleZeroRulings = DoubleZeroRulings()  # noqa: RUF009 - frozen
    signal: SignalRulings = SignalRulings()  # noqa: RUF009 - frozen
    edition: Edition = Edition()


_SECTIONS: dict[str, type[Edition | DoubleZeroRulings | SignalRulings]] = {
    "edition": Edition,
    "doublezero": DoubleZeroRulings,
    "signal": SignalRulings,
}


def rules_for(game: Game, rulings: object, edition: Edition = HouseRules.edition) -> HouseRules:
    """One game's rulings, with the other's defaults."""
    sections: dict[str, Any] = {game: rulings}
    return HouseRules(edition=edition, **sections)


def parse_rules(content: str | bytes, source: str = "The house rules") -> HouseRules:
    """House rules from a file's content. `source` names it in a refusal."""
    return HouseRules(**sections_of(content, source))


def sections_of(content: str | bytes, source: str) -> dict[str, Any]:
    """The rulings of each game that a file speaks of, and its edition if it has one."""
    return {key: _SECTIONS[key](**named) for key, named in named_in(content, source).items()}


def named_in(content: str | bytes, source: str) -> dict[str, dict[str, Any]]:
    """By section, the values of only those keys that a file names."""
    with document.naming(source):
        keys = (*_SECTIONS, "format")
        tables = names.fields(document.parse(content), keys, "a house rules file")
        found = {}
        for name in [name for name in _SECTIONS if name in tables]:
            values = ruling.as_data(_SECTIONS[name].from_data(tables[name]))
            found[name] = {key: values[key] for key in names.fields(tables[name], values, name)}
        return found


def load_rules(path: disk.FilePath) -> HouseRules:
    """Read a house rules file."""
    return parse_rules(disk.read(path), str(path))


def dump_rules(rules: HouseRules) -> str:
    """The text of a house rules file, which holds only what differs from the defaults."""
    changes = {game: ruling.changed(getattr(rules, game)) for game in GAME_NAMES}
    tables: dict[str, Any] = {game: keys for game, keys in changes.items() if keys}
    tables = tables or {game: {} for game in GAME_NAMES}  # a table refuses a file silent on it
    if edition := rules.edition.as_data():
        return tomlkit.dumps({"format": document.NEWEST, "edition": edition, **tables})
    return tomlkit.dumps({"format": document.FORMAT, **tables})
