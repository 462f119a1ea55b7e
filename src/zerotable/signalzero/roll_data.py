"""Reading a roll from JSON: its own, a command's or a table's. Other keys are passed over."""

from collections.abc import Mapping, Sequence
from typing import Any

from zerotable import names
from zerotable.errors import Unreadable
from zerotable.limits import MAX_COINS, MAX_POOL, MAX_RANK, quote, whole
from zerotable.signalzero.character import Character, Kind
from zerotable.signalzero.pool import OPPONENT, PLAIN, SITUATION, Pool, Source, checked_situation
from zerotable.signalzero.rulings import Rulings

# Every form has these. A default would let a misspelt key change the roll unseen.
_REQUIRED = ("sources", "dice", "aspects", "standard_aspects", "skillset", "expenses", "rulings")
_KINDS = (*(kind.value for kind in Kind), OPPONENT, PLAIN, SITUATION)


def roll_fields(data: object) -> dict[str, Any]:
    """The arguments of `Roll`, which checks the faces, names and numbers among them."""
    given = _having(data, _REQUIRED, "a Signal Zero roll")
    standard = Rulings(standard_aspects=given["standard_aspects"]).standard_aspects
    result = names.mapping(given.get("result") or {}, "result")  # a table's roll, once confirmed
    return {
        "pool": _pool(given),
        "dice": _list(given["dice"], "dice"),
        "aspects": _gms_aspects(given["aspects"], standard),
        "standard_aspects": standard,
        "expenses": given["expenses"],
        "mark": _name_or_none(given.get("mark", result.get("mark")), "The Reputation's name"),
    }


def _pool(given: Mapping[str, Any]) -> Pool:
    sheet = given.get("sheet")
    return Pool(
        tuple(map(_source, _list(given["sources"], "sources"))),
        whole(given["skillset"], "The Skillset's Rank", 0, MAX_RANK),
        _name_or_none(given.get("skillset_name"), "The Skillset's name"),
        None if sheet is None else Character.from_data(sheet),
        Rulings.from_data(given["rulings"]),
    )


def _source(data: object) -> Source:
    given = _having(data, ("kind", "name", "dice", "cost"), "a source of dice")
    kind = names.find(str(given["kind"]), _KINDS, "kind of source")
    name = names.clean(given["name"], "The name of a source of dice")
    if kind == SITUATION:
        _, dice = checked_situation(name, given["dice"])
    else:
        dice = whole(given["dice"], f"The dice from {quote(name)}", 1, MAX_POOL)
    return Source(kind, name, dice, whole(given["cost"], f"{quote(name)}'s cost", 0, MAX_COINS))


def _gms_aspects(given: object, standard: Sequence[str]) -> list[object]:
    """A command maps every Aspect to its result, and a table lists the GM's as objects."""
    if isinstance(given, Mapping):
        return [name for name in given if name not in standard]
    return [
        _having(aspect, ("name",), "an Aspect")["name"] if isinstance(aspect, Mapping) else aspect
        for aspect in _list(given, "aspects")
    ]


def _having(data: object, keys: Sequence[str], what: str) -> Mapping[str, Any]:
    given = names.mapping(data, what[0].upper() + what[1:])
    for key in keys:
        if key not in given:
            raise Unreadable(f"The key {quote(key)} is missing from {what}.")
    return given


def _list(value: object, key: str) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise Unreadable(f"A roll's {key} must be a list, not {quote(value)}.")
    return value


def _name_or_none(value: object, what: str) -> str | None:
    return None if value is None else names.clean(value, what)
