"""The character sheet's two look-up tables, and the odds that follow from them."""

from fractions import Fraction

from zerotable.doublezero.check import (
    AVERAGE_EDGE,
    BASES,
    EDGES,
    ROLLS,
    Quality,
    checked_base,
    checked_edge,
    quality_of,
)
from zerotable.doublezero.rulings import DEFAULT_RULINGS, Rulings
from zerotable.limits import whole


def target_table() -> dict[int, dict[int, int]]:
    """Base Chance → Edge Factor → Target."""
    return {base: {edge: base * edge for edge in EDGES} for base in BASES}


def quality_ranges(target: int, rulings: Rulings = DEFAULT_RULINGS) -> dict[Quality, range]:
    """The rolls that give each Quality Result. One that cannot occur has an empty range."""
    target = whole(target, "The Target", BASES[0] * EDGES[0], BASES[-1] * EDGES[-1])
    results = [quality_of(roll, target, rulings) for roll in ROLLS]
    ranges, start = {}, ROLLS[0]
    for quality in Quality:
        ranges[quality] = range(start, start + results.count(quality))
        start = ranges[quality].stop
    return ranges


def quality_table(rulings: Rulings = DEFAULT_RULINGS) -> dict[int, dict[Quality, range]]:
    """`quality_ranges` for every Target that can occur, lowest first."""
    targets = sorted({base * edge for base in BASES for edge in EDGES})
    return {target: quality_ranges(target, rulings) for target in targets}


def odds(
    base: int, edge: int = AVERAGE_EDGE, *, rulings: Rulings = DEFAULT_RULINGS
) -> dict[Quality, Fraction]:
    """The exact chance of each Quality Result."""
    ranges = quality_ranges(checked_base(base) * checked_edge(edge), rulings)
    return {quality: Fraction(len(rolls), len(ROLLS)) for quality, rolls in ranges.items()}
