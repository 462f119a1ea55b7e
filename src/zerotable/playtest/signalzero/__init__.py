"""Signal Zero's questions."""

from collections.abc import Callable, Sequence
from functools import partial

from zerotable.playtest.comparison import with_comparison
from zerotable.playtest.report import Answer, Report, Section
from zerotable.playtest.signalzero import character, haste, money, pools, purchases
from zerotable.playtest.signalzero.results import Progress, Results, collect
from zerotable.playtest.signalzero.study import Study
from zerotable.signalzero import Rulings

__all__ = ["Study", "report"]


def report(
    study: Study, versions: Sequence[Rulings], jobs: int = 1, progress: Progress = lambda *_: None
) -> Report:
    """The report under the rulings in force, and beside them any compared ones."""
    questions: list[tuple[str, str, Callable[[Results], Answer]]] = [
        ("success", "What moves the chance to succeed everywhere?", pools.success),
        ("extra-bad", "How hard is it to avoid extra bad?", pools.extra_bad),
        ("doubt", "Where does a roll stop being in doubt?", pools.doubt),
        ("skillset", "What is a Skillset Rank worth in dice?", purchases.rank),
        ("spending", "Is a coin better spent on a group or on Equipment?", purchases.coin),
        ("profit", "Can a player profit without end by buying groups?", money.profit),
        ("campaign", "What happens to purses over a campaign?", money.campaign),
        ("haste", "How much does a hurried player lose?", haste.loss),
    ]
    whose = "the published example's"
    if study.character:
        fares = partial(character.fares, study.character)
        questions.insert(0, ("character", f"How does {study.character.name} fare?", fares))
        whose = f"the best that {study.character.name} can gather without a fee"
    results = collect(study, versions, jobs, progress)
    sections = [
        Section(key, question, [answer(found) for found in results])
        for key, question, answer in questions
    ]
    introduction = (
        "A player rolls a pool of d10, keeps a few groups of matching dice, and shares them among "
        "the GM's Aspects. To succeed everywhere is to reach Tier 1 or better on all of those. "
        f"Unless a figure says otherwise, the roll is {whose}: {study.setting}."
    )
    rulings = [version.as_data() for version in versions]
    return with_comparison(Report("signal", "Signal Zero", introduction, rulings, sections))
