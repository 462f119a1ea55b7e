"""What a player asks of a roll: the least tier on an Aspect, or the least pay on Currency."""

from collections.abc import Iterable, Mapping

from zerotable.limits import whole
from zerotable.signalzero.rulings import CURRENCY, Rulings

Wants = Mapping[str, int] | Iterable[tuple[str, int]]

MAX_WANT = 600  # the largest pool's largest total


def checked_want(aspect: str, least: object) -> int:
    return whole(least, f"The want on {aspect}", 0, MAX_WANT)


def needed_total(rulings: Rulings, aspect: str, least: int, *, standard: bool) -> int:
    """The total that meets a want, or 0 where an empty Aspect meets it.

    With 0, a total that is above 0 and extra bad still misses a want of tier 0.
    """
    if standard and aspect == CURRENCY:
        return max(rulings.extra_bad_below, least * rulings.points_per_coin) if least else 0
    if least == 0 and (standard or not rulings.empty_is_extra_bad):
        return 0
    return rulings.least_total(least)
