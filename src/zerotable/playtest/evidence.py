"""What has been counted and simulated so far. A simulation goes on from where it stopped."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any

from zerotable.dice import SeededDice
from zerotable.playtest.estimates import Sample

DEFAULT_ROLLS = 10_000

Samples = defaultdict[Hashable, Sample]


@dataclass(frozen=True)
class Simulation:
    """`trials` in all, made by calls of `play(dice, trials, *terms)` for a `batch` at a time.

    A batch's dice depend only on `seed` and its place, so other rules meet the same dice.
    """

    seed: str
    play: Callable[..., Samples]
    terms: tuple[Hashable, ...]
    trials: int
    batch: int


@dataclass(frozen=True)
class Batch:
    """A simulation's trials from `start`. Call it, in any process, for their samples."""

    simulation: Simulation
    start: int

    @property
    def trials(self) -> int:
        return min(self.simulation.batch, self.simulation.trials - self.start)

    def __call__(self) -> Samples:
        dice = SeededDice(f"{self.simulation.seed}/{self.start}")
        return self.simulation.play(dice, self.trials, *self.simulation.terms)


@dataclass
class Evidence:
    """Questions take what they need from here, and so say which simulations are wanted."""

    seed: int = 0
    rolls: int = DEFAULT_ROLLS
    counted: dict[Any, Any] = field(default_factory=dict)
    played: Counter[Simulation] = field(default_factory=Counter)
    _samples: dict[Simulation, Samples] = field(default_factory=dict)

    def samples(self, simulation: Simulation) -> Samples:
        """Its samples so far, which are at least those of its first batch."""
        if simulation not in self._samples:
            first = Batch(simulation, 0)
            self.take(first, first())
        return self._samples[simulation]

    def take(self, batch: Batch, found: Samples) -> None:
        samples = self._samples.setdefault(batch.simulation, Samples(Sample))
        for key, sample in found.items():
            samples[key].merge(sample)
        self.played[batch.simulation] += batch.trials

    def remaining(self) -> Iterator[Batch]:
        """Every batch that is still to be played."""
        for simulation, played in list(self.played.items()):
            for start in range(played, simulation.trials, simulation.batch):
                yield Batch(simulation, start)

    def next_batch(self) -> Batch | None:
        """A batch of the simulation that is furthest behind."""
        behind = min(self.played, key=lambda it: self.played[it] / it.trials, default=None)
        if behind is None or self.played[behind] == behind.trials:
            return None
        return Batch(behind, self.played[behind])

    @property
    def progress(self) -> float:
        """From 0 to 1, which it is only when nothing is left to simulate."""
        shares = [played / it.trials for it, played in self.played.items()]
        return sum(shares) / len(shares) if shares else 1
