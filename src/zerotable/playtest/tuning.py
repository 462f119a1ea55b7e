"""The tuner: which of Signal Zero's rulings come nearest to a designer's aims."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from zerotable.errors import OverLimit, ZerotableError
from zerotable.playtest.abolished import abolished
from zerotable.playtest.aims import Aim
from zerotable.playtest.differences import as_toml, differences
from zerotable.playtest.estimates import amount
from zerotable.playtest.figures import Grid
from zerotable.playtest.sweep import Sweep
from zerotable.ruling import described
from zerotable.signalzero import Rulings
from zerotable.signalzero.goal_odds import chances, chances_by_groups
from zerotable.signalzero.rulings import CURRENCY
from zerotable.wording.numbers import count, listed, percent
from zerotable.wording.rulings import in_words

__all__ = ["Aim", "Candidate", "Sweep", "Tuning", "tune"]

CLOSE = Fraction(5, 100)

ExactOdds = dict[tuple[tuple[int, ...], int, int], Fraction]


@dataclass(frozen=True)
class Candidate:
    """Rulings with their exact chance for each aim, their worst `miss`, and the keys `changed`.

    `abolishes` names each part of the game that they do away with, such as "Tier 1".
    """

    rulings: Rulings
    chances: tuple[Fraction, ...]
    miss: Fraction
    changed: tuple[str, ...]
    abolishes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Tuning:
    """What a sweep found, best first."""

    sweep: Sweep
    candidates: Sequence[Candidate]

    @property
    def close(self) -> bool:
        return self.candidates[0].miss <= CLOSE

    @property
    def finding(self) -> str:
        """One sentence."""
        best = self.candidates[0]
        changes = [f"{self.sweep.name(it)} = {self._value(best, it)}" for it in best.changed]
        rules = listed(changes) if changes else "the rules as they are"
        miss = amount(float(best.miss), "points")
        loss = f" and abolishes {listed(best.abolishes)}" if best.abolishes else ""
        if self.close:
            return f"The best is {rules}, which misses no aim by more than {miss}{loss}."
        within = f"within {amount(float(CLOSE), 'points')} of every aim"
        start = f"No candidate is {within}: the {'best' if self._last else 'nearest'}"
        if any(it.miss <= CLOSE for it in self._last):
            start = f"Only candidates that abolish part of the game are {within}: the best other"
        return (
            f"{start} is {rules}, which misses one by {miss}{loss}, "
            "so vary more rulings or ease an aim."
        )

    @property
    def notes(self) -> list[str]:
        """What was left out, where a wider search may do better, and what moved nothing."""
        sweep = self.sweep
        notes = [
            f"Left out: {count(n, 'combination')}, since {sweep.contradiction(*keys)}"
            for keys, n in sweep.contradictions.items()
        ]
        if hard := len(sweep.valid) - len(self.candidates):
            notes.append(f"Left out: {count(hard, 'combination')} past the limit on exact odds.")
        if any(aim.pay for aim in sweep.aims) and CURRENCY not in sweep.rulings.standard_aspects:
            notes.append("No roll pays, since Currency is not a standard Aspect under these rules.")
        if last := self._last:
            parts = dict.fromkeys(part for it in last for part in it.abolishes)
            lost = [part for part in parts if part not in self.candidates[0].abolishes]
            notes.append(
                f"Ranked last, for abolishing {' or '.join(lost)}: "
                f"{count(len(last), 'candidate')}, "
                f"missing by {amount(float(min(it.miss for it in last)), 'points')} at best."
            )
        if edges := list(self._edges()):
            notes.append(f"The best has {listed(edges)} tried, so a wider range may do better.")
        idle = filter(self._idle, sweep.vary)
        return notes + [f"Varying {sweep.name(key)} moved no aim." for key in idle]

    def table(self, most: int) -> Grid:
        """The best few, with a column for each varied ruling and for each aim."""
        aims = [f"Aim {place}" for place, _ in enumerate(self.sweep.aims, 1)]
        shown = self.candidates[:most]
        losses = any(it.abolishes for it in shown)
        rows = [
            [
                *(self._value(it, key) for key in self.sweep.vary),
                *map(percent, it.chances),
                amount(float(it.miss), "points"),
                *[", ".join(it.abolishes)] * losses,
            ]
            for it in shown
        ]
        title = f"The best {len(rows)} of {count(len(self.candidates), 'candidate')}"
        varied = [self.sweep.name(key).strip('"') for key in self.sweep.vary]
        return Grid(title, (*varied, *aims, "Worst miss", *["Abolishes"] * losses), rows)

    def as_data(self) -> dict[str, Any]:
        """The keys of `tune --json`."""
        candidates = [
            {
                "rulings": {key: getattr(it.rulings, key) for key in self.sweep.vary},
                "chances": list(map(str, it.chances)),
                "miss": str(it.miss),
                "changed": list(it.changed),
                "abolishes": list(it.abolishes),
            }
            for it in self.candidates
        ]
        return {
            "candidates": candidates,
            "close": self.close,
            "finding": self.finding,
            "notes": self.notes,
        }

    @property
    def _last(self) -> list[Candidate]:
        """Those that abolish more than the best does."""
        return [
            it for it in self.candidates if len(it.abolishes) > len(self.candidates[0].abolishes)
        ]

    def _value(self, candidate: Candidate, key: str) -> str:
        return (in_words if self.sweep.labelled else as_toml)(getattr(candidate.rulings, key))

    def _edges(self) -> Iterator[str]:
        """Each number of the best that ends its range, where there is room and reason to go on."""
        for one in described(Rulings):
            tried = [getattr(it.rulings, one.key) for it in self.candidates]
            ranged = one.kind == "number" and None not in tried and len(set(tried)) > 1
            if ranged and self.candidates[0].miss and not self._idle(one.key):
                if tried[0] == max(tried) and self._could_be(one.key, tried[0] + 1):
                    yield f"the highest {self.sweep.name(one.key)}"
                elif tried[0] == min(tried) and self._could_be(one.key, tried[0] - 1):
                    yield f"the lowest {self.sweep.name(one.key)}"

    def _could_be(self, key: str, value: Any) -> bool:
        """Whether the best could take this value, and be neither refused nor ranked last."""
        best = self.candidates[0]
        try:
            return len(abolished(replace(best.rulings, **{key: value}))) <= len(best.abolishes)
        except ZerotableError:
            return False

    def _idle(self, key: str) -> bool:
        """Whether candidates that differ only in this ruling all have the same chances."""
        others = [it for it in self.sweep.vary if it != key]
        rests = [tuple(getattr(it.rulings, other) for other in others) for it in self.candidates]
        results = {(rest, it.chances) for rest, it in zip(rests, self.candidates, strict=True)}
        return len(results) == len(set(rests)) < len(rests)


def tune(sweep: Sweep, progress: Callable[[int, int], None] | None = None) -> Tuning:
    """Rank every valid combination by its worst miss, then by the fewest rulings changed.

    Those that abolish a part of the game come after those that do not.
    `progress` hears how many exact odds are done, and how many there are in all.
    """
    found: ExactOdds = {}
    for done, odds in enumerate(exact_odds(sweep), 1):
        found |= odds
        if progress:
            progress(done, len(sweep.figures))
    return ranked(sweep, found)


def exact_odds(sweep: Sweep) -> Iterator[ExactOdds]:
    """Each of a sweep's figures in turn, which is empty if it is past the limit on work."""
    for needs, groups, size in sweep.figures:
        # Odds of the same totals share their piles, and are then remembered.
        together = [it[1] for it in sweep.figures if (it[0], it[2]) == (needs, size)]
        chances_by_groups(needs, together, size)
        found = {}
        with suppress(OverLimit):
            found[needs, groups, size] = chances(needs, groups, size)[size]
        yield found


def ranked(sweep: Sweep, found: ExactOdds) -> Tuning:
    candidates = []
    for rulings in sweep.valid:
        figures = [(*aim.demand(rulings), aim.pool) for aim in sweep.aims]
        if all(figure in found for figure in figures):
            met = tuple(found[figure] for figure in figures)
            miss = max(abs(it - aim.chance) for it, aim in zip(met, sweep.aims, strict=True))
            changed = tuple(it.key for it in differences(sweep.rulings, rulings))
            candidates.append(Candidate(rulings, met, miss, changed, abolished(rulings)))
    if not candidates:
        raise OverLimit(
            "Every combination is past the limit on the work for exact odds. "
            "Aim at fewer Aspects, a lower tier or a smaller pool."
        )
    candidates.sort(key=lambda it: (len(it.abolishes), it.miss, len(it.changed)))
    return Tuning(sweep, candidates)
