"""Signal Zero's numbers, and how they read a total. docs/rules.md gives each reason."""

from dataclasses import asdict, dataclass
from typing import Any, Self

from zerotable import names
from zerotable.errors import OutOfRange, Unreadable
from zerotable.limits import MAX_ASPECTS, at_most, quote, whole

EXTRA_BAD = -1
FAILURE = 0

CURRENCY = "Currency"
REPUTATION = "Reputation"
ADVANCEMENT = "Advancement"
NAMED_ASPECTS = (CURRENCY, REPUTATION, ADVANCEMENT)

_MOST = 1_000
_LEAST = {
    "success_total": 1,
    "tier_two_total": 1,
    "tier_step": 1,
    "extra_bad_below": 0,
    "points_per_coin": 1,
    "opponent_trait_cost": 0,
    "free_groups": 0,
    "group_cost": 0,
    "extra_trait_cost": 0,
}


@dataclass(frozen=True, kw_only=True)
class Rulings:
    """The `[signal]` table of a house rules file."""

    success_total: int = 13
    tier_two_total: int = 16
    tier_step: int = 5
    extra_bad_below: int = 5
    points_per_coin: int = 1
    empty_is_extra_bad: bool = True
    standard_aspects: tuple[str, ...] = NAMED_ASPECTS
    opponent_trait_cost: int = 0
    free_groups: int = 1
    group_cost: int = 1
    extra_trait_cost: int = 1

    def __post_init__(self) -> None:
        vars(self).update(
            {key: whole(getattr(self, key), key, least, _MOST) for key, least in _LEAST.items()},
            empty_is_extra_bad=names.switch(self.empty_is_extra_bad, "empty_is_extra_bad"),
            standard_aspects=_standard_aspects(self.standard_aspects),
        )
        for low, high in ("extra_bad_below", "success_total"), ("success_total", "tier_two_total"):
            if getattr(self, low) > getattr(self, high):
                raise OutOfRange(
                    f"{low} ({getattr(self, low)}) cannot be above {high} ({getattr(self, high)})."
                )

    def tier(self, total: int) -> int:
        """What a total on one of the GM's Aspects is: `EXTRA_BAD`, `FAILURE`, or Tier 1 and up."""
        if total >= self.tier_two_total:
            return 2 + (total - self.tier_two_total) // self.tier_step
        if total >= self.success_total:
            return 1
        if total < self.extra_bad_below and (total or self.empty_is_extra_bad):
            return EXTRA_BAD
        return FAILURE

    def least_total(self, tier: int) -> int:
        """The total from which every total reads as `tier` or better, for tier 0 and up."""
        if tier >= 2:
            return self.tier_two_total + (tier - 2) * self.tier_step
        return self.success_total if tier == 1 else self.extra_bad_below

    def pay(self, total: int) -> int:
        """The ¤ that a total on Currency earns."""
        return 0 if total < self.extra_bad_below else total // self.points_per_coin

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Rulings from a table as it stands in a file."""
        given: dict[str, Any] = names.fields(data, cls.__dataclass_fields__, "[signal]")
        return cls(**given)

    def as_data(self) -> dict[str, Any]:
        """The inverse of `from_data`."""
        return {**asdict(self), "standard_aspects": list(self.standard_aspects)}


def _standard_aspects(given: object) -> tuple[str, ...]:
    if not isinstance(given, list | tuple):
        raise Unreadable(f'standard_aspects must be a list like ["Currency"], not {quote(given)}.')
    at_most(len(given), MAX_ASPECTS, "standard_aspects")
    # The three named ones have rules of their own, which know them by one spelling.
    named = {names.key(name): name for name in NAMED_ASPECTS}
    aspects = names.distinct(given, "standard Aspect")
    return tuple(named.get(names.key(name), name) for name in aspects)


DEFAULT_RULINGS = Rulings()
