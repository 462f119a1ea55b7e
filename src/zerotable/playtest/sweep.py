"""A search for Signal Zero's rulings: the values to try, and the aims to meet."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import product, starmap
from math import prod
from typing import Any, Self

from zerotable import names, notation
from zerotable.errors import Ambiguous, IllegalPlay, OutOfRange, Unreadable, ZerotableError
from zerotable.limits import MAX_NOTE, MAX_RULING, at_most, plain_signs, quote, whole
from zerotable.playtest.aims import Aim
from zerotable.ruling import Ruling, described
from zerotable.signalzero import Rulings

MAX_AIMS = 8
MAX_COMBINATIONS = 2_000
MAX_FIGURES = 500

_RULINGS = {one.key: one for one in described(Rulings)}
_ORDERED = [(one.key, one.not_above) for one in _RULINGS.values() if one.not_above]


class Sweep:
    """Every combination of the values in `vary`, over `rulings`. Too many are refused at once.

    `valid` holds those that make sense, and `figures` the exact odds that they call for, each as
    its totals, its groups and its dice. `contradictions` counts the rest, by the key that is too
    high and the key that it passes. Words name keys, or with `labelled` the lab's controls.
    """

    def __init__(
        self,
        rulings: Rulings,
        vary: Mapping[str, Iterable[object]],
        aims: Iterable[Aim],
        *,
        labelled: bool = False,
    ) -> None:
        self.rulings, self.aims, self.labelled = rulings, tuple(aims), labelled
        varied = ((_ruling(key, labelled), values) for key, values in vary.items())
        self.vary = {one.key: _checked(one, values, labelled) for one, values in varied}
        if not self.vary or not self.aims:
            raise Unreadable("A search needs at least one ruling to vary, and at least one aim.")
        at_most(len(self.aims), MAX_AIMS, "aims in a search")
        at_most(self.size, MAX_COMBINATIONS, "combinations of rulings in a search")
        self.valid: list[Rulings] = []
        self.contradictions: Counter[tuple[str, str]] = Counter()
        for values in product(*self.vary.values()):
            data: dict[str, Any] = rulings.as_data() | dict(zip(self.vary, values, strict=True))
            if passed := [(low, high) for low, high in _ORDERED if data[low] > data[high]]:
                self.contradictions[passed[0]] += 1
            else:
                self.valid.append(Rulings.from_data(data))
        if not self.valid:
            why = self.contradiction(*next(iter(self.contradictions)))
            raise OutOfRange(f"No combination of these rulings makes sense: {why}")
        figures = {(*aim.demand(one), aim.pool) for one in self.valid for aim in self.aims}
        # The odds of a larger pool include the smaller ones.
        self.figures = sorted(figures, key=lambda it: (it[0], -it[2], it[1]))
        at_most(len(self.figures), MAX_FIGURES, "different exact odds in a search")

    @classmethod
    def read(
        cls, rulings: Rulings, vary: Sequence[str], aims: Sequence[str], *, labelled: bool = False
    ) -> Self:
        """From typed text, such as `success_total=10-16` and `pool=8,aspects=2,chance=50%`."""
        varied: dict[str, list[object]] = {}
        for text in vary:
            line = plain_signs(names.one_line(text, "A ruling to vary", MAX_NOTE))
            key, _, values = line.partition("=")
            one = _ruling(key, labelled)
            name = _name(one, labelled)
            if one.key in varied:
                raise Ambiguous(f"{name} is varied twice. List its values once, like 1-3,5.")
            varied[one.key] = _values(one, values, name)
        read = starmap(_aim_in_form, enumerate(aims, 1)) if labelled else map(Aim.read, aims)
        return cls(rulings, varied, read, labelled=labelled)

    @property
    def size(self) -> int:
        """The number of combinations, valid or not."""
        return prod(map(len, self.vary.values()))

    def name(self, key: str) -> str:
        return _name(_RULINGS[key], self.labelled)

    def contradiction(self, low: str, high: str) -> str:
        """The rule that a combination broke, and the way out."""
        move, key = ("Raise", high) if low in self.vary else ("Lower", low)
        way = "in the values to try" if key in self.vary else "in the rules, or vary it too"
        return f"{self.name(low)} cannot be above {self.name(high)}. {move} {self.name(key)} {way}."


def _name(one: Ruling, labelled: bool) -> str:
    return f'"{one.label}"' if labelled else one.key


def _aim_in_form(place: int, text: str) -> Aim:
    try:
        return Aim.read(text, labelled=True)
    except ZerotableError as error:
        raise type(error)(f"Aim {place}: {error}") from error


def _ruling(typed: str, labelled: bool) -> Ruling:
    (key,) = names.fields({typed: None}, _RULINGS, "Signal Zero's rulings")
    if _RULINGS[key].kind == "names":
        raise IllegalPlay(f"{_name(_RULINGS[key], labelled)} cannot be varied, since it is a list.")
    return _RULINGS[key]


def _values(one: Ruling, text: str, name: str) -> list[object]:
    """`10-12,15`. A switch that stands alone is tried both ways."""
    if "=" in text:
        raise Unreadable(f"Cannot read {quote(text)} for {name}: vary each ruling separately.")
    if one.kind == "switch" and not text.strip():
        return [True, False]
    number = partial(whole, low=0, high=MAX_RULING)
    items = filter(None, map(str.strip, re.split("[,;]", text)))
    return [value for it in items for value in notation.span_in(it, name, number) or [it]]


def _checked(one: Ruling, values: Iterable[object], labelled: bool) -> list[object]:
    name = _name(one, labelled)
    checked: list[object] = list(dict.fromkeys(one.checked(value, name) for value in values))
    if not checked:
        start = "" if labelled else f"{one.key}="
        raise Unreadable(f"Give the values of {name} to try, like {start}1-3 or 1,3,5.")
    return checked
