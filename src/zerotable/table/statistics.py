"""The faces rolled at a table, beside what fair dice would give."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from zerotable.table.viewing import History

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

    def add(self, faces: Counter[int], rolls: int = 1) -> None:
        self.rolls += rolls if faces else 0
        self.faces += faces


@dataclass
class Statistics:
    rolled: Tally = field(default_factory=Tally)
    typed: Tally = field(default_factory=Tally)
    by_seat: dict[str, Tally] = field(default_factory=dict)


def statistics(history: History) -> Statistics:
    """Voided and undone rolls count too: leaving them out would bias the dice."""
    totals, called = Statistics(), {}
    by_seat = defaultdict[int, Tally](Tally)
    for event, last in history:
        if event.seat:
            called[event.seat.id] = event.seat.name
        if roll := last and last.roll:
            called.setdefault(roll.seat, roll.seat_name)
            totals.typed.add(Counter(roll.typed_dice))
            if rolled := Counter(roll.dice) - Counter(roll.typed_dice):
                totals.rolled.add(rolled)
                by_seat[roll.seat].add(rolled)
    for seat, tally in by_seat.items():  # a player who was removed and came back has two seats
        totals.by_seat.setdefault(called[seat], Tally()).add(tally.faces, tally.rolls)
    return totals
