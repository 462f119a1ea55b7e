"""DoubleZero's questions. A roll has a hundred outcomes, so every answer is counted exactly."""

from collections.abc import Callable, Sequence
from functools import partial

from zerotable.doublezero import Character, Rulings
from zerotable.doublezero.check import BASES, EDGES
from zerotable.playtest.comparison import with_comparison
from zerotable.playtest.doublezero.character import fares
from zerotable.playtest.doublezero.counts import PAIRS
from zerotable.playtest.doublezero.questions import (
    ceiling,
    never_excellent,
    other_rulings,
    qualities,
)
from zerotable.playtest.report import Answer, Report, Section


def report(versions: Sequence[Rulings], character: Character | None = None) -> Report:
    """The report under the rulings in force, and beside them any compared ones."""
    questions: list[tuple[str, str, Callable[[Rulings], Answer]]] = [
        ("qualities", "How do the Quality Results fall?", qualities),
        ("edge", "Where does more Edge stop mattering?", ceiling),
        ("excellent", "Who can never roll Excellent?", never_excellent),
        ("rulings", "How far do the rulings move the results?", other_rulings),
    ]
    if character:
        questions.insert(
            0, ("character", f"How does {character.name} fare?", partial(fares, character))
        )
    sections = [
        Section(key, question, [answer(rulings) for rulings in versions])
        for key, question, answer in questions
    ]
    introduction = (
        f"A roll of 1 to 100 is read against a Target: a Base Chance of {BASES[0]} to {BASES[-1]} "
        f"times an Edge Factor of {EDGES[0]} (hardest) to {EDGES[-1]} (easiest). This report "
        f"counts every roll for all {len(PAIRS)} pairs, so each figure in it is exact."
    )
    rulings = [version.as_data() for version in versions]
    return with_comparison(Report("doublezero", "DoubleZero", introduction, rulings, sections))
