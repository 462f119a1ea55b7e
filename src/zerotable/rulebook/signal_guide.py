"""The GM's guide to difficulty in Signal Zero, from the exact odds."""

from fractions import Fraction

from zerotable.lesson import lesson_for
from zerotable.limits import MAX_POOL
from zerotable.rulebook.blocks import Block, Table, Tables, Text
from zerotable.signalzero import Rulings, plain_pool
from zerotable.signalzero.goal_odds import chances_by_groups
from zerotable.wording.numbers import count, dice, listed, percent, sentences

_ASPECTS = 1, 2, 3, 4
_LOW_SKILLSETS = 0, 1
_SHARES = [Fraction(sixths, 6) for sixths in (2, 3, 4, 5, 6, 8, 10)]  # of the usual pool
_UNKNOWN = "?"


def guide(rulings: Rulings) -> list[Block]:
    usual = plain_pool(**lesson_for(rulings).lookups["usual"], rulings=rulings)
    sizes = sorted({min(MAX_POOL, round(usual.size * share)) for share in _SHARES})
    kept = {
        rank: min(10, plain_pool(1, skillset=rank, rulings=rulings).groups_within(0))
        for rank in (*_LOW_SKILLSETS, usual.skillset)
    }
    curves = {
        aspects: chances_by_groups([rulings.success_total] * aspects, kept.values(), sizes[-1])
        for aspects in _ASPECTS
    }

    def chance(size: int, rank: int, aspects: int) -> str:
        curve = curves[aspects].get(kept[rank])
        return percent(curve[size], places=0) if curve else _UNKNOWN

    def table(rank: int) -> Table:
        rows = [[str(size), *(chance(size, rank, n) for n in _ASPECTS)] for size in sizes]
        caption = f"Skillset {rank}" if rank else "No Skillset"
        return Table(caption, ["Dice", *map(str, _ASPECTS)], rows, True)

    skilled = [chance(usual.size, usual.skillset, n) for n in _ASPECTS]
    tables = list(map(table, kept))
    ladder = [
        f"{words} for {count(n, 'Aspect')}"
        for n, words in zip(_ASPECTS, skilled, strict=True)
        if words != _UNKNOWN
    ]
    return [
        Text(
            sentences(
                "You set the difficulty by how many Aspects you name.",
                ladder
                and f"With {dice(usual.size)} and Skillset {usual.skillset}, the chance to win "
                f"them all is {listed(ladder)}.",
                kept[0] < kept[usual.skillset] and "A Skillset matters too.",
            )
        ),
        Tables(tables, "The chance to win every one of 1, 2, 3 or 4 Aspects"),
        Text(
            sentences(
                "These are exact odds, rounded, for the best play with no ¤ spent.",
                any(_UNKNOWN in row for it in tables for row in it.rows)
                and f"A {_UNKNOWN} would take too long to work out.",
                "A low chance does not spoil a roll: the player then chooses what to give up.",
            )
        ),
    ]
