"""The faces rolled at a table, beside what fair dice would give."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from zerotable.table.records import AnyRoll, DoubleZeroRoll, Event

FACES = range(1, 11)
_ENOUGH_TO_TEST = 50  # the chi-squared test wants five of each face to be expected


@dataclass
class Tally:
    rolls: int = 0
    faces: Counter[int] = field(default_factory=Counter)

    @property
    def dice(self) -> int:
        return self.faces.total()

    @property
    def expected(self) -> float:
        return self.dice / len(FACES)

    @property
    def mean(self) -> float:
        return sum(face * count for face, count in self.faces.items()) / (self.dice or 1)

    @property
    def as_uneven(self) -> float | None:
        """The chance that fair dice fall at least this unevenly; None with too few to tell."""
        if self.dice < _ENOUGH_TO_TEST:
            return None
        x = sum((self.faces[face] - self.expected) ** 2 for face in FACES) / self.expected
        # The chi-squared tail has this closed form at nine degrees of freedom.
        series = math.sqrt(2 * x / math.pi) * (1 + x / 3 + x**2 / 15 + x**3 / 105)
        return min(1.0, math.erfc(math.sqrt(x / 2)) + math.exp(-x / 2) * series)

    def add(self, faces: Counter[int]) -> None:
        self.rolls += bool(faces)
        self.faces += faces


@dataclass
class Statistics:
    rolled: Tally = field(default_factory=Tally)
    typed: Tally = field(default_factory=Tally)
    by_seat: dict[str, Tally] = field(default_factory=dict)


def statistics(events: Iterable[Event]) -> Statistics:
    """Voided and undone rolls count too: leaving them out would bias the dice."""
    latest, called = {}, {}
    for event in events:
        if event.seat:
            called[event.seat.id] = event.seat.name
        if roll := event.roll:
            called.setdefault(roll.seat, roll.seat_name)
            latest[roll.id] = (roll.seat, *_faces(roll))
    totals = Statistics()
    for seat, faces, typed in latest.values():
        totals.typed.add(Counter(typed))
        if rolled := Counter(faces) - Counter(typed):
            totals.rolled.add(rolled)
            totals.by_seat.setdefault(called[seat], Tally()).add(rolled)
    return totals


def _faces(roll: AnyRoll) -> tuple[tuple[int, ...], tuple[int, ...]]:
    if isinstance(roll, DoubleZeroRoll):
        pair = (roll.roll // 10 % 10 or 10, roll.roll % 10 or 10)
        return pair, pair if roll.typed else ()
    return roll.dice, roll.typed_dice
