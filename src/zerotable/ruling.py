"""A ruling is declared once, on its field. Checks, refusals and forms all read it from there."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, Literal, TypeVar

from zerotable import names, notation
from zerotable.errors import OutOfRange, Unreadable
from zerotable.limits import MAX_RULING, at_most, quote, whole

Value = bool | int | str | tuple[str, ...] | None

Source = Literal["stated", "open", "variant"]
SOURCES: dict[Source, str] = {
    "stated": "Stated by the author",
    "open": "Left open",
    "variant": "Our variant",
}

_Value = TypeVar("_Value")
_Rulings = TypeVar("_Rulings")


@dataclass(frozen=True, kw_only=True)
class Ruling:
    """One setting of a game. `least` and `most` bound a number, or how many names there are."""

    key: str
    label: str
    meaning: str
    default: Value
    """A number that is None by default is a limit that can be left off."""
    kind: Literal["number", "switch", "choice", "names"]
    least: int = 0
    most: int = MAX_RULING
    choices: tuple[str, ...] = ()
    """All that a choice can be, or the names that keep one spelling however they are typed."""
    not_above: str | None = None
    """The key of another ruling that this one cannot pass."""
    source: Source | None = None
    """Where its default comes from. A setting that is no rule of the game has none."""
    source_label: str = ""
    """Always the source's words from `SOURCES`. It is a field so that a form's JSON has it."""
    reason: str = ""
    """Why the default is what it is."""

    def __post_init__(self) -> None:
        vars(self).update(source_label=SOURCES[self.source] if self.source else "")

    def checked(self, value: object, what: str) -> Value:
        """`value` as this ruling holds it. `what` names the ruling in a refusal."""
        match self.kind:
            case "number" if self.default is None:
                if names.key(str(value)) in ("", "none"):
                    return None
                return whole(value, f'{what}, unless it is "none",', self.least, self.most)
            case "number":
                return whole(value, what, self.least, self.most)
            case "switch":
                return names.boolean(value, what)
            case "choice":
                return names.find(str(value), self.choices, "value", f"for {what}")
        if isinstance(value, str):
            value = notation.names_in(value)
        if not isinstance(value, list | tuple):
            raise Unreadable(f'{what} must be a list like ["A", "B"], not {quote(value)}.')
        at_most(len(value), self.most, f"names in {what}")
        spellings = {names.key(name): name for name in self.choices}
        listed = names.distinct(value, f"entry in {what}")
        return tuple(spellings.get(names.key(name), name) for name in listed)


def declare(default: _Value, label: str, meaning: str, **bounds: Any) -> _Value:
    """A field of a game's `Rulings`. `bounds` are further fields of `Ruling`."""
    kinds: dict[type, str] = {bool: "switch", str: "choice", tuple: "names"}
    kind = kinds.get(type(default), "number")
    about = {"default": default, "label": label, "meaning": meaning, "kind": kind, **bounds}
    return field(default=default, metadata={"ruling": about})


def described(rulings_class: type) -> tuple[Ruling, ...]:
    """A game's rulings, in the order of their fields."""
    return _described(rulings_class)


@cache  # every roll that is read checks its rulings
def _described(rulings_class: type) -> tuple[Ruling, ...]:
    return tuple(Ruling(key=one.name, **one.metadata["ruling"]) for one in fields(rulings_class))


def checked(
    rulings_class: type, given: Mapping[str, object], labelled: bool = False
) -> dict[str, Any]:
    """Every ruling's value, checked alone and against the others."""
    rulings = described(rulings_class)
    what = {one.key: f'"{one.label}"' if labelled else one.key for one in rulings}
    values: dict[str, Any] = {
        one.key: one.checked(given.get(one.key, one.default), what[one.key]) for one in rulings
    }
    for one in rulings:
        low, high = one.key, one.not_above
        if high and values[low] > values[high]:
            raise OutOfRange(
                f"{what[low]} ({values[low]}) cannot be above {what[high]} ({values[high]})."
            )
    return values


def read(
    rulings_class: type[_Rulings],
    data: object,
    where: str = "the house rules",
    *,
    labelled: bool = False,
) -> _Rulings:
    """Rulings from keys and values. Refusals name keys, or with `labelled` a form's labels."""
    given = names.fields(data, [one.key for one in described(rulings_class)], where)
    return rulings_class(**checked(rulings_class, given, labelled))


def as_data(rulings: object) -> dict[str, Any]:
    """Keys and values as a file or JSON holds them."""
    return {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in vars(rulings).items()
    }


def changed(rulings: object) -> dict[str, Any]:
    """The keys and values of `as_data` that are not the defaults."""
    defaults = as_data(type(rulings)())
    return {key: value for key, value in as_data(rulings).items() if value != defaults.get(key)}
