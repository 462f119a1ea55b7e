"""Counts, lists, money and chances."""

from collections.abc import Sequence
from fractions import Fraction


def count(number: int, singular: str, plural: str | None = None) -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def listed(parts: Sequence[str]) -> str:
    """Parts joined as in a sentence: a, b and c."""
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


def sentences(*parts: object) -> str:
    """Those of the parts that there are, as one paragraph."""
    return " ".join(str(part) for part in parts if part)


def dice(number: int) -> str:
    return count(number, "die", "dice")


def coins(amount: int, *, signed: bool = False) -> str:
    sign = "−" if amount < 0 else "+" if signed and amount else ""
    return f"{sign}{abs(amount):,}¤"


def percent(chance: Fraction | float, places: int = 1) -> str:
    """A chance to so many decimal places, and never 0% or 100% unless it is exactly that."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    scale = 10**places
    steps = round(Fraction(chance) * 100 * scale)
    if steps in (0, 100 * scale):
        return f">{100 - 1 / scale:g}%" if steps else f"<{1 / scale:g}%"
    return f"{steps / scale:g}%"
