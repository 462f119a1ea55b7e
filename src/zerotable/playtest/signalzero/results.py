"""Planning a study's tasks, and collecting what they find."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from zerotable.playtest import work
from zerotable.playtest.estimates import Tally
from zerotable.playtest.report import Method
from zerotable.playtest.signalzero.curves import Curve, Goal, Odds, curve, goal
from zerotable.playtest.signalzero.simulations import Tallies, play_campaigns, play_rolls
from zerotable.playtest.signalzero.study import ASPECT_COUNTS, Study
from zerotable.signalzero import Rulings

Progress = Callable[[int, int], None]

# These decide which dice a seed gives, so changing them changes every simulated figure.
_BATCH_ROLLS = 250
_BATCH_CAMPAIGNS = 5
_ROLLS_PER_CURVE_ROLL = 10
_FEWEST_CURVE_ROLLS = 100


@dataclass(frozen=True)
class Results:
    """All that was counted and simulated under one set of rulings."""

    study: Study
    rulings: Rulings
    curves: Mapping[Goal, Curve]
    tallies: Tallies

    def odds(self) -> Odds:
        return Odds(self.rulings, self.curves)

    def simulated(self, what: str) -> Method:
        words = f"{what}, from seed {self.study.seed}. Brackets and shading are 95% intervals."
        if cut := self.tallies["unproven"].total:
            words += f" On {cut:,} rolls the adviser ran out of work, so a better play may exist."
        return Method("simulated", words)


def collect(
    study: Study, versions: Sequence[Rulings], jobs: int, progress: Progress
) -> list[Results]:
    """Do the work for each set of rulings. `progress` hears of tasks done and tasks in all."""
    curves: dict[Goal, Curve] = {}
    tallies = {rulings: Tallies(Tally) for rulings in versions}
    done, total = 0, sum(1 for _ in _tasks(study, list(tallies)))

    def take(task: partial[Any], result: object) -> None:
        nonlocal done
        if isinstance(result, Curve):
            curves[task.args[0]] = result
        else:
            for key, tally in cast(Tallies, result).items():
                tallies[task.args[1]][key].absorb(tally)
        done += 1
        progress(done, total)

    progress(done, total)
    work.run(_tasks(study, list(tallies)), jobs, take)
    return [Results(study, rulings, curves, tallies[rulings]) for rulings in versions]


def _tasks(study: Study, versions: Sequence[Rulings]) -> Iterator[partial[Any]]:
    own = study.character.skillsets.values() if study.character else ()
    goals = dict.fromkeys(
        goal(rulings, tier, aspects, skillset, bought)
        for tier in (1, 0)
        for aspects in reversed(ASPECT_COUNTS)  # the longest first, so that none is left to last
        for rulings in versions
        for skillset in {*study.skillsets, *own}
        for bought in range(2 if tier and aspects == study.aspects else 1)
    )
    curve_rolls = max(_FEWEST_CURVE_ROLLS, study.rolls // _ROLLS_PER_CURVE_ROLL)
    for wanted in goals:
        yield partial(curve, wanted, study.seed, curve_rolls)
    for rulings in versions:
        for size in study.pools:
            for batch in _batches(study.rolls, _BATCH_ROLLS):
                yield partial(play_rolls, study, rulings, size, *batch)
        for batch in _batches(study.campaigns, _BATCH_CAMPAIGNS):
            yield partial(play_campaigns, study, rulings, *batch)


def _batches(count: int, size: int) -> Iterator[tuple[int, int]]:
    """Each batch's number and size."""
    return enumerate(min(size, count - start) for start in range(0, count, size))
