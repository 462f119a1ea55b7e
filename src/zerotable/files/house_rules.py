"""House rules files."""

from dataclasses import dataclass
from typing import Any

import tomlkit

from zerotable import names, ruling
from zerotable.doublezero import Rulings as DoubleZeroRulings
from zerotable.files import disk, document
from zerotable.signalzero import Rulings as SignalRulings

_GAMES: dict[str, type[DoubleZeroRulings | SignalRulings]] = {
    "doublezero": DoubleZeroRulings,
    "signal": SignalRulings,
}


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """The rulings of both games. `HouseRules()` is the defaults."""

    doublezero: DoubleZeroRulings = DoubleZeroRulings()  # noqa: RUF009 - frozen
    signal: SignalRulings = SignalRulings()  # noqa: RUF009 - frozen


def parse_rules(content: str | bytes, source: str = "The house rules") -> HouseRules:
    """House rules from a file's content. `source` names it in a refusal."""
    return HouseRules(**sections_of(content, source))


def sections_of(content: str | bytes, source: str) -> dict[str, Any]:
    """The rulings of each game that a file speaks of."""
    return {game: _GAMES[game](**named) for game, named in named_in(content, source).items()}


def named_in(content: str | bytes, source: str) -> dict[str, dict[str, Any]]:
    """By game, the values of only those rulings that a file names."""
    with document.naming(source):
        keys = (*_GAMES, "format")
        tables = names.fields(document.parse(content), keys, "a house rules file")
        found = {}
        for game in [game for game in _GAMES if game in tables]:
            values = _GAMES[game].from_data(tables[game]).as_data()
            found[game] = {key: values[key] for key in names.fields(tables[game], values, game)}
        return found


def load_rules(path: disk.FilePath) -> HouseRules:
    """Read a house rules file."""
    return parse_rules(disk.read(path), str(path))


def dump_rules(rules: HouseRules) -> str:
    """The text of a house rules file, which holds only what differs from the defaults."""
    tables = {game: keys for game, it in vars(rules).items() if (keys := ruling.changed(it))}
    tables = tables or {game: {} for game in _GAMES}  # a table refuses a file that is silent on it
    return tomlkit.dumps({"format": document.FORMAT, **tables})
