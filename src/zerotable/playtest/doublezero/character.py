"""A real character's chances with each Skill and each bare Attribute."""

from collections.abc import Callable
from functools import partial
from typing import cast

from zerotable.doublezero import Character, Quality
from zerotable.doublezero.check import AVERAGE_EDGE, EDGES
from zerotable.playtest.doublezero.counts import (
    COUNTED,
    TARGETS,
    by_edge,
    chance,
    data_row,
    rolls_giving,
    success,
)
from zerotable.playtest.doublezero.study import Study
from zerotable.playtest.figures import Analysis, Grid, Measure


def chances(study: Study) -> Analysis:
    character, rulings = cast(Character, study.character), study.rulings
    bases = [(name, character.base_chance(skill=name).value) for name in character.skills]
    bases += [
        (f"{name} alone", character.base_chance(attribute=name).value)
        for name in character.attributes
    ]
    ranked = sorted(bases, key=lambda roll: -roll[1])
    (best, high), (worst, low) = ranked[0], ranked[-1]
    top, bottom = (success(base * AVERAGE_EDGE, rulings) for base in (high, low))
    ceiling = success(TARGETS[-1], rulings)
    sure = sum(success(base * AVERAGE_EDGE, rulings) == ceiling for _, base in bases)
    excellent = partial(rolls_giving, rulings, Quality.EXCELLENT)
    barred = [sum(not excellent(b * edge) for _, b in bases) for edge in (AVERAGE_EDGE, EDGES[0])]

    def table(title: str, at: Callable[[int], int]) -> Grid:
        rows = [[name, str(base), *by_edge(base, at)] for name, base in ranked]
        return Grid(f"{title} in %, by Edge Factor", ("Roll", "Base", *map(str, EDGES)), rows)

    return Analysis(
        f"At the average Edge Factor, {character.name} succeeds on {top}% of rolls with {best}"
        + (f", down to {bottom}% with {worst}." if bottom < top else ", as with everything else."),
        COUNTED,
        [
            f"At the average Edge Factor, {sure} of these {len(bases)} rolls "
            f"{'is' if sure == 1 else 'are'} as sure as a roll can be, and Excellent is out of "
            f"reach on {barred[0] or 'none'}. At Edge Factor {EDGES[0]}, it is out of reach on "
            f"{barred[1] or 'none'}."
        ],
        [],
        [table("Success", partial(success, rulings=rulings)), table("Excellent", excellent)],
        [
            {"roll": name, **data_row(base, edge, rulings)}
            for name, base in ranked
            for edge in EDGES
        ],
        [Measure(f"The chance of success with {worst}", chance(bottom), "%")],
    )
