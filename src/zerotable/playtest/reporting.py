"""Every question of a game, answered for a report."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from zerotable.games import Game
from zerotable.playtest import work
from zerotable.playtest.comparison import with_comparison
from zerotable.playtest.evidence import Batch, Samples
from zerotable.playtest.games import QUESTION_SETS
from zerotable.playtest.question import Question
from zerotable.playtest.report import Report, Section


def report(
    game: Game,
    study: Any,
    versions: Sequence[Any],
    jobs: int = 1,
    progress: work.Progress = lambda *_: None,
) -> Report:
    """The report on `study` under the rulings in force, and beside them any compared ones."""
    questions, evidence = dict(QUESTION_SETS[game].questions), study.evidence
    if study.character:
        text, answer = f"How does {study.character.name} fare?", QUESTION_SETS[game].about_character
        questions = {"character": Question("character", text, answer), **questions}
    studies = [replace(study, rulings=rulings, thorough=True) for rulings in versions]

    def sections() -> list[Section]:
        return [
            Section(key, question.text, [question.answer(it) for it in studies])
            for key, question in questions.items()
        ]

    done = total = 0

    def take(batch: Batch, samples: Samples) -> None:
        nonlocal done
        evidence.take(batch, samples)
        done += 1
        progress(done, total)

    # Answering does the counting, and says which simulations are wanted.
    found = sections()
    while waiting := sum(1 for _ in evidence.remaining()):
        total += waiting
        work.run(evidence.remaining(), jobs, take)
        found = sections()
    return with_comparison(Report(game, study.introduction, versions, found, study.settings))
