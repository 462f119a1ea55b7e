"""What a seat can ask about DoubleZero, so that a page need hold no rule."""

from typing import Literal

from zerotable import doublezero, ruling
from zerotable.doublezero import Quality, Rulings
from zerotable.doublezero.character import DEFAULT_ATTRIBUTES, MAX_RATING
from zerotable.doublezero.check import EDGES
from zerotable.games import GAME_NAMES
from zerotable.service.game import ResultMeanings, ServiceGame, result_meanings
from zerotable.table.catalog import GAMES
from zerotable.table.commands import setup
from zerotable.table.doublezero.commands import RollDoubleZero
from zerotable.table.doublezero.records import DoubleZeroTurn
from zerotable.table.doublezero.views import DoubleZeroRollView
from zerotable.table.views import View
from zerotable.wording import doublezero as dz
from zerotable.wording import meanings
from zerotable.wording.numbers import percent
from zerotable.wording.table import search_terms


class DoubleZeroFacts(View):
    game: Literal["doublezero"] = "doublezero"
    name: str = GAME_NAMES["doublezero"]
    rulings: tuple[ruling.Ruling, ...] = ruling.described(Rulings)
    default_attributes: tuple[str, ...] = DEFAULT_ATTRIBUTES
    edges: tuple[int, ...] = tuple(EDGES)
    bands: dict[int, str] = {n: doublezero.band(n) for n in range(1, MAX_RATING + 1)}
    results: ResultMeanings = result_meanings("doublezero")
    glossary: dict[str, str] = meanings.GLOSSARY["doublezero"]
    search_results: dict[str, str] = search_terms.RESULTS["doublezero"]


class QualityChance(View):
    quality: Quality
    name: str
    rolls: str
    chance: str
    share: float


class TargetChances(View):
    target: int
    working: str
    success: str
    qualities: list[QualityChance]


class CheckPreview(View):
    """Every Edge Factor at once, so that changing it needs no request."""

    game: Literal["doublezero"] = "doublezero"
    base: int
    working: str | None
    edges: dict[int, TargetChances]


def preview(turn: DoubleZeroTurn, command: RollDoubleZero) -> CheckPreview:
    ready = command.ready(turn)
    return CheckPreview(
        base=ready.base,
        working=dz.base_chance(ready.working) if ready.working else None,
        edges={edge: at_edge(ready.base, edge, turn.state.setup.rulings) for edge in EDGES},
    )


def at_edge(base: int, edge: int, rulings: Rulings) -> TargetChances:
    chances = doublezero.odds(base, edge, rulings=rulings)
    ranges = doublezero.quality_ranges(base * edge, rulings)
    qualities = [
        QualityChance(
            quality=quality,
            name=dz.quality(quality),
            rolls=dz.rolls(ranges[quality]),
            chance=percent(chance),
            share=float(chance),
        )
        for quality, chance in chances.items()
    ]
    success = percent(1 - chances[Quality.FAILURE])
    return TargetChances(
        target=base * edge, working=dz.target(base, edge), success=success, qualities=qualities
    )


def roll_alone(name: str, command: RollDoubleZero) -> DoubleZeroRollView:
    """A roll at no table. Nothing of it is kept."""
    turn = setup.create(GAMES["doublezero"], name, name)
    command.execute(turn)
    return DoubleZeroRollView.of(turn.events[-1].roll)


def _traits_rolled(roll: DoubleZeroRollView) -> list[tuple[str, str | None]]:
    used = roll.working
    return [("attributes", used.attribute), ("skills", used.skill)] if used else []


GAME = ServiceGame(facts=DoubleZeroFacts(), preview=preview, traits_rolled=_traits_rolled)
