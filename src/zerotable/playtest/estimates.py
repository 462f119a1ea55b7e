"""Estimates with their confidence intervals. Every interval is 95%."""

from dataclasses import dataclass
from fractions import Fraction
from math import nextafter, sqrt
from statistics import NormalDist
from typing import Literal, Self

from zerotable.wording.numbers import percent

Unit = Literal["%", "points", "¤", ""]

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    """A value and its confidence interval, which has no width where the value is exact."""

    value: float
    low: float
    high: float

    @classmethod
    def exact(cls, value: Fraction | float) -> Self:
        # As a float, a chance very near 1 would pass for a certainty.
        number = min(float(value), nextafter(1, 0)) if value < 1 else float(value)
        return cls(number, number, number)

    @classmethod
    def share(cls, hits: int, trials: int) -> Self:
        """Wilson's interval, which stays accurate when nearly all trials hit, or nearly none."""
        centre = hits + _Z**2 / 2
        reach = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4)
        low, high = ((centre + side * reach) / (trials + _Z**2) for side in (-1, 1))
        return cls(hits / trials, low if hits else 0.0, high if hits < trials else 1.0)

    def over(self, divisor: int) -> "Estimate":
        return Estimate(self.value / divisor, self.low / divisor, self.high / divisor)

    def differs(self, other: "Estimate") -> bool:
        """Whether the two intervals lie apart."""
        return self.high < other.low or other.high < self.low

    def interval(self, unit: Unit) -> str:
        """Such as "11.5% to 12.8%", and empty where both ends would read the same."""
        ends = amount(self.low, unit), amount(self.high, unit)
        return "" if ends[0] == ends[1] else " to ".join(ends)

    def words(self, unit: Unit) -> str:
        """The value, then any interval in brackets."""
        interval = self.interval(unit)
        return amount(self.value, unit) + (f" ({interval})" if interval else "")

    def columns(self, name: str) -> dict[str, float]:
        """The three cells that it takes in a CSV file."""
        return {name: self.value, f"{name}_low": self.low, f"{name}_high": self.high}


def amount(value: float, unit: Unit) -> str:
    if unit == "%":
        return percent(value)
    number = 100 * value if unit == "points" else value
    decimals = 0 if abs(number) >= 100 else 1 if abs(number) >= 10 or unit == "points" else 2
    text = f"{round(abs(number), decimals):,.15g}"
    sign = "−" if number < 0 and text != "0" else ""
    if unit == "points":
        return f"{sign}{text} point{'s' * (text != '1')}"
    return f"{sign}{text}{unit}"


@dataclass
class Sample:
    """Running sums of whole numbers, so that neither their order nor their count matters."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, value: int, times: int = 1) -> None:
        self.count += times
        self.total += times * value
        self.squares += times * value * value

    def merge(self, other: "Sample") -> None:
        self.count += other.count
        self.total += other.total
        self.squares += other.squares

    @property
    def share(self) -> Estimate:
        """For a sample of yes and no."""
        return Estimate.share(self.total, self.count)

    @property
    def mean(self) -> Estimate:
        mean = self.total / self.count
        variance = (self.count * self.squares - self.total**2) / (self.count * (self.count - 1))
        reach = _student(self.count - 1) * sqrt(variance / self.count)
        return Estimate(mean, mean - reach, mean + reach)


def _student(freedom: int) -> float:
    """Student's t in place of `_Z`, by Fisher's series, since a first batch can be small."""
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _Z + first / freedom + second / freedom**2
