"""What the lab's page is told so that it need hold no rule: its controls, and its address read."""

from collections.abc import Sequence
from dataclasses import dataclass

from zerotable.files import HouseRules, dump_rules
from zerotable.files.house_rules import rules_for
from zerotable.games import GAME_NAMES, Game
from zerotable.playtest.games import QUESTION_SETS
from zerotable.playtest.question import RULES
from zerotable.playtest.what_if import WhatIf
from zerotable.ruling import Ruling, described
from zerotable.signalzero.presets import PRESETS
from zerotable.web.lab.editions import split_edition, with_edition


@dataclass(frozen=True)
class LabPreset:
    name: str
    sentence: str
    query: str


@dataclass(frozen=True)
class Tab:
    """One of a game's questions, or one of the page's own two: all of them, and the tuner."""

    id: str
    text: str
    topic: str


@dataclass(frozen=True)
class LabGame:
    """A game's controls and questions. Its page opens on the rules of `start`, a query."""

    game: Game
    name: str
    rulings: Sequence[Ruling]
    situation: Sequence[Ruling]
    tabs: Sequence[Tab]
    start: str
    presets: Sequence[LabPreset]
    search: str | None
    """The tuner's part of an address, to start from. None where the game has no tuner."""


@dataclass(frozen=True)
class ReadAddress:
    """A what-if and its edition: as a `query` in its one spelling, and as a house rules file."""

    query: str
    rules_file: str


_PRESETS = {"signal": PRESETS.values()}
_SEARCHES = {
    "signal": "vary=success_total=10-15&vary=free_groups=1-3"
    "&aim=pool=12,skillset=3,aspects=3,chance=95%25&aim=pool=12,skillset=0,aspects=3,chance=15%25"
}


def lab_games(rules: HouseRules) -> list[LabGame]:
    return [
        LabGame(
            game,
            GAME_NAMES[game],
            described(asked.rulings),
            described(asked.situation),
            _tabs(game),
            query_of_file(game, rules),
            [
                LabPreset(it.name, it.sentence, query_of(game, it.rulings))
                for it in _PRESETS.get(game, ())
            ],
            _SEARCHES.get(game),
        )
        for game, asked in QUESTION_SETS.items()
    ]


def _tabs(game: Game) -> list[Tab]:
    tabs = [Tab(it.id, it.text, it.topic) for it in QUESTION_SETS[game].questions.values()]
    if game in _SEARCHES:
        tabs.append(Tab("tuner", "Which rules give the chances that I want?", RULES))
    return [*tabs, Tab("all", "What do all the answers say, on one page?", RULES)]


def read_address(query: str) -> ReadAddress:
    rest, edition = split_edition(query)
    what_if = WhatIf.from_query(rest)
    rules = rules_for(what_if.game, what_if.rulings, edition)
    return ReadAddress(with_edition(what_if.query, edition), dump_rules(rules))


def query_of_file(game: Game, rules: HouseRules) -> str:
    return with_edition(query_of(game, getattr(rules, game)), rules.edition)


def query_of(game: Game, rulings: object) -> str:
    return WhatIf(game, rulings, QUESTION_SETS[game].situation()).query
