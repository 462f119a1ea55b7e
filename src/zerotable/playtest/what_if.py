"""What the questions are asked about, and its form in an address."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self
from urllib.parse import parse_qsl, urlencode

from zerotable import names, notation, ruling
from zerotable.errors import Ambiguous
from zerotable.games import GAME_NAMES, Game, game_named
from zerotable.limits import MAX_NOTE, at_most, quote
from zerotable.playtest.games import QUESTION_SETS

MAX_QUERY = 10 * MAX_NOTE

_PINNED = "pinned"
_WHERE = "the address"


@dataclass(frozen=True)
class WhatIf:
    """A game's `Rulings` and `Situation`, and any `pinned` rulings to compare them with."""

    game: Game
    rulings: Any
    situation: Any
    pinned: Any = None

    @classmethod
    def from_query(cls, query: str) -> Self:
        """From `game=signal&pool=8&success_total=12`. What it leaves out has its default.

        `pinned=true` pins the default rulings, and `pinned.KEY=VALUE` pins others.
        A bad value is refused by the label of its control.
        """
        at_most(len(query), MAX_QUERY, f"characters in {_WHERE}")
        given: dict[str, str] = {}
        for key, value in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
            if given.setdefault(key, value) != value:
                raise Ambiguous(f"The key {quote(key)} is given twice in {_WHERE}.")
        game = game_named(given.pop("game", "signal"))
        classes = QUESTION_SETS[game]
        pins = {
            key.removeprefix(f"{_PINNED}."): given.pop(key)
            for key in list(given)
            if key.startswith(f"{_PINNED}.")
        }
        pinned = names.boolean(given.pop(_PINNED, bool(pins)), _PINNED)
        ruled, situated = _keys(classes.rulings), _keys(classes.situation)
        where = f"the lab's settings for {GAME_NAMES[game]}"
        values = names.fields(given, [*ruled, *situated], where)
        read = partial(ruling.read, labelled=True)
        return cls(
            game,
            read(classes.rulings, {k: v for k, v in values.items() if k in ruled}),
            read(classes.situation, {k: v for k, v in values.items() if k in situated}),
            read(classes.rulings, pins, "the pinned rules") if pinned else None,
        )

    @property
    def query(self) -> str:
        """The inverse of `from_query`."""
        values = {
            "game": self.game,
            **ruling.changed(self.rulings),
            **ruling.changed(self.situation),
        }
        if self.pinned:
            pins = {f"{_PINNED}.{key}": value for key, value in ruling.changed(self.pinned).items()}
            values |= pins or {_PINNED: True}
        return urlencode({key: _typed(value) for key, value in values.items()})

    @property
    def as_pinned(self) -> Self:
        """The same roll under the pinned rulings."""
        return replace(self, rulings=self.pinned or self.rulings, pinned=None)


def _keys(settings: type) -> list[str]:
    return [one.key for one in ruling.described(settings)]


def _typed(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(notation.quoted, value))
    return str(value).lower()
