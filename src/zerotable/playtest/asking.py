"""One question at a time, for the lab, in steps that are each short."""

from collections.abc import Iterator
from typing import NamedTuple

from zerotable import names
from zerotable.playtest.evidence import DEFAULT_ROLLS, Evidence
from zerotable.playtest.figures import Analysis
from zerotable.playtest.games import QUESTION_SETS
from zerotable.playtest.what_if import WhatIf

_BATCHES_A_STEP = 8


class AnswerSoFar(NamedTuple):
    answer: Analysis
    progress: float


def ask(what_if: WhatIf, question_id: str, *, rolls: int = DEFAULT_ROLLS) -> Iterator[AnswerSoFar]:
    """Ever more precise answers. The last has `progress` 1, and rests on `rolls` of each pool."""
    game = QUESTION_SETS[what_if.game]
    question = game.questions[names.find(question_id, game.questions, "question")]
    evidence = Evidence(rolls=rolls)
    study = game.study(**vars(what_if.situation), rulings=what_if.rulings, evidence=evidence)
    yield AnswerSoFar(question.answer(study), evidence.progress)
    while evidence.progress < 1:
        for _ in range(_BATCHES_A_STEP):
            if batch := evidence.next_batch():
                evidence.take(batch, batch())
        yield AnswerSoFar(question.answer(study), evidence.progress)
