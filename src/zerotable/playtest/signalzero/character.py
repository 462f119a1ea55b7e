"""A real character's chances, with each Skillset and with none."""

from typing import cast

from zerotable.limits import MAX_POOL
from zerotable.playtest.figures import Analysis, CsvRow, Grid, Measure
from zerotable.playtest.signalzero.curves import CurveFinder
from zerotable.playtest.signalzero.pools import EVEN, chance_cell
from zerotable.playtest.signalzero.study import Study, aspect_heads, best_traits
from zerotable.signalzero import Character
from zerotable.wording.numbers import count, dice, listed


def chances(study: Study) -> Analysis:
    character = cast(Character, study.character)
    odds = CurveFinder(study, MAX_POOL, [*study.skillsets, *character.skillsets.values()])
    counts = study.aspect_counts
    bare = min(character.attributes.values()) + min(character.behaviors.values())
    ranked = sorted(character.skillsets.items(), key=lambda skillset: -skillset[1])
    skillsets = [(f"{name} {rank}", rank) for name, rank in ranked] + [("No Skillset", 0)]
    pools = {bare: "the weakest Attribute and Behavior alone", study.pool: "the best free traits"}
    tables = [
        Grid(
            f"The chance to succeed everywhere with {dice(size)}: {source}",
            ("Skillset", *aspect_heads(counts)),
            [
                (name, *(chance_cell(odds(aspects, rank).at[size]) for aspects in counts))
                for name, rank in skillsets
            ],
        )
        for size, source in sorted(pools.items(), reverse=True)
    ]
    data: list[CsvRow] = [
        {"skillset": name, "rank": rank, "pool": size, "aspects": aspects}
        | odds(aspects, rank).at[size].columns("all_succeed")
        | odds(aspects, rank, tier=0).at[size].columns("no_extra_bad")
        for size in pools
        for name, rank in skillsets
        for aspects in counts
    ]
    curve, unskilled = odds(study.aspects, study.skillset), odds(study.aspects, 0).at[study.pool]
    finding = (
        f"With {dice(study.pool)} and {skillsets[0][0] if ranked else 'no Skillset'}, "
        f"{character.name} can succeed on all of {study.aspects} Aspects on "
        f"{curve.at[study.pool].words('%')} of rolls"
        + (f", and without a Skillset on {unskilled.words('%')}." if study.skillset else ".")
    )
    traits = best_traits(character)
    capped = f", cut to the limit of {MAX_POOL}" * (sum(r for _, r in traits) > MAX_POOL)
    favoured = [a for a in counts if odds(a, study.skillset).at[study.pool].value >= EVEN]
    reach = f"on up to {count(favoured[-1], 'Aspect')}" if favoured else "on no number of Aspects"
    notes = [
        f"The pool is {listed([f'{name} {rank}' for name, rank in traits])}{capped}, supposing "
        f"that all of them apply. The odds are even or better {reach}.",
        f"On {study.aspects} Aspects, one more die makes the chance "
        f"{curve.at[min(MAX_POOL, study.pool + 1)].words('%')}, and one more Skillset Rank "
        f"{odds(study.aspects, study.skillset, bought=1).at[study.pool].words('%')}.",
    ]
    measure = Measure("The chance to succeed everywhere without a Skillset", unskilled, "%")
    return Analysis(finding, odds.method, notes, [], tables, data, [measure])
