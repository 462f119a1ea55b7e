"""The tuner's search, a little at a time."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from zerotable.playtest.figures import Grid
from zerotable.playtest.tuning import Aim, ExactOdds, Sweep, exact_odds, ranked
from zerotable.web.lab.facts import query_of

_SHOWN = 10
_STEP_SECONDS = 0.3
_QUESTION_BY_TIER = {0: "extra-bad", 1: "success"}


@dataclass(frozen=True)
class AimedRoll:
    """The controls that set up an aim's roll, and the question that shows its chance."""

    values: Mapping[str, str]
    question: str


@dataclass(frozen=True)
class Candidates:
    """The best few. `queries` has the rules of each row of `table`, and `rolls` each aim's roll."""

    finding: str
    close: bool
    notes: Sequence[str]
    table: Grid
    queries: Sequence[str]
    rolls: Sequence[AimedRoll]


@dataclass(frozen=True)
class LabSearch:
    """Until `progress` is 1 there are no candidates, and asking again goes on with the search."""

    progress: float
    candidates: Candidates | None


def searching(sweep: Sweep) -> Iterator[LabSearch]:
    found: ExactOdds = {}
    since = time.monotonic()
    for done, odds in enumerate(exact_odds(sweep)):
        found |= odds
        if time.monotonic() - since > _STEP_SECONDS:
            yield LabSearch(done / len(sweep.figures), None)
            since = time.monotonic()
    tuning = ranked(sweep, found)
    best = Candidates(
        tuning.finding,
        tuning.close,
        tuning.notes,
        tuning.table(_SHOWN),
        [query_of("signal", it.rulings) for it in tuning.candidates[:_SHOWN]],
        list(map(_roll_of, sweep.aims)),
    )
    yield LabSearch(1, best)


def _roll_of(aim: Aim) -> AimedRoll:
    values = {key: str(value) for key, value in vars(aim).items() if key not in ("tier", "chance")}
    return AimedRoll(values, _QUESTION_BY_TIER.get(aim.tier, "tiers"))
