"""The lab's work, in short steps. Asking the same again goes on from where the last step stopped.

So nobody has to be followed between requests: a page that stops asking has stopped the work.
"""

import json
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from cachetools import LRUCache

from zerotable.errors import BadFile, IllegalPlay
from zerotable.files.house_rules import HouseRules, sections_of
from zerotable.games import GAME_NAMES, Game
from zerotable.playtest.asking import AnswerSoFar, ask
from zerotable.playtest.tuning import Sweep
from zerotable.playtest.what_if import WhatIf
from zerotable.web.lab.answers import lab_answer
from zerotable.web.lab.facts import query_of_file
from zerotable.web.lab.searches import LabSearch, searching

ROLLS = 2_000
REMEMBERED = 128

_Step = TypeVar("_Step", AnswerSoFar, LabSearch)

# For each piece of work, the steps to come and the latest one.
_begun: LRUCache[Hashable, tuple[Iterator[Any], Any]] = LRUCache(REMEMBERED)


def answer(query: str, question: str) -> str:
    """A `LabAnswer` as JSON."""
    what_if = WhatIf.from_query(query)

    def advance(under: WhatIf) -> AnswerSoFar:
        return _step((under, question), lambda: ask(under, question, rolls=ROLLS))

    now, pinned = replace(what_if, pinned=None), what_if.as_pinned
    return _json(lab_answer(advance(now), advance(pinned) if pinned != now else None))


def search(query: str, vary: tuple[str, ...], aims: tuple[str, ...]) -> str:
    """A `LabSearch` as JSON."""
    what_if = WhatIf.from_query(query)
    if what_if.game != "signal":
        raise IllegalPlay("The tuner is for Signal Zero.")
    terms = what_if.rulings, vary, aims
    return _json(_step(terms, lambda: searching(Sweep.read(*terms, labelled=True))))


def read_rules(content: bytes, name: str, game: Game) -> str:
    """A house rules file as JSON with its `query`. One that names no game has the defaults."""
    sections = sections_of(content, name)
    if game not in sections and sections.keys() & GAME_NAMES:
        raise BadFile(f"{name} has no [{game}] section, and the lab shows {GAME_NAMES[game]}.")
    return _json({"query": query_of_file(game, HouseRules(**sections))})


def _step(key: Hashable, begin: Callable[[], Iterator[_Step]]) -> _Step:
    # Taken out while it runs, so that work which is interrupted half-way is forgotten.
    latest: Any
    steps, latest = _begun.pop(key, None) or (begin(), None)
    step: _Step = next(steps, latest)
    _begun[key] = steps, step
    return step


def _json(step: object) -> str:
    return json.dumps(step, default=vars, separators=(",", ":"))
