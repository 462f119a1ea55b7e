"""Signal Zero's numbers, and how they read a total."""

from dataclasses import dataclass
from typing import Any, Self

from zerotable import ruling
from zerotable.limits import MAX_ASPECTS

EXTRA_BAD = -1
FAILURE = 0

CURRENCY = "Currency"
REPUTATION = "Reputation"
ADVANCEMENT = "Advancement"
NAMED_ASPECTS = (CURRENCY, REPUTATION, ADVANCEMENT)


@dataclass(frozen=True, kw_only=True)
class Rulings:
    """The `[signal]` table of a house rules file."""

    success_total: int = ruling.declare(
        13,
        "Least total that succeeds",
        "An Aspect with this total wins Tier 1.",
        least=1,
        not_above="tier_two_total",
        source="stated",
        reason="The Target Number is 12, and a total has to be greater than it.",
    )
    tier_two_total: int = ruling.declare(
        16,
        "Least total for Tier 2",
        "An Aspect with this total wins Tier 2.",
        least=1,
        source="stated",
        reason="The description gives Tier 2 for more than 15.",
    )
    tier_step: int = ruling.declare(
        5,
        "Points for each further Tier",
        "Past Tier 2, this many points add a tier.",
        least=1,
        source="stated",
        reason="The description adds a Tier for every 5 points beyond that.",
    )
    extra_bad_below: int = ruling.declare(
        5,
        "Extra bad below",
        "A total under this is worse than a failure.",
        not_above="success_total",
        source="stated",
        reason="The description calls a total under 5 extra bad.",
    )
    points_per_coin: int = ruling.declare(
        1,
        "Points on Currency for 1¤",
        "Pay is the total divided by this, rounded down.",
        least=1,
        source="open",
        reason="No formula for pay was published. This rate fits the author's example.",
    )
    empty_is_extra_bad: bool = ruling.declare(
        True,
        "An empty Aspect is extra bad",
        "Otherwise one of the GM's Aspects with no dice is a plain failure.",
        source="open",
        reason="The player in the author's example spends a die on an Aspect only to avoid harm.",
    )
    standard_aspects: tuple[str, ...] = ruling.declare(
        NAMED_ASPECTS,
        "Standard Aspects",
        "Most rolls offer these beside the GM's Aspects.",
        most=MAX_ASPECTS,
        choices=NAMED_ASPECTS,
        source="stated",
        reason="The description names Currency, Reputation and Advancement.",
    )
    opponent_trait_cost: int = ruling.declare(
        0,
        "¤ for each opponent's trait",
        "The price of using a Reputation or Baggage against them.",
        source="open",
        reason="The description states costs only for one's own traits.",
    )
    free_groups: int = ruling.declare(
        1,
        "Free groups, before a Skillset",
        "Each Rank of a Skillset keeps one more.",
        source="stated",
        reason="The description gives one group free.",
    )
    group_cost: int = ruling.declare(
        1,
        "¤ for each further group",
        "The price of keeping a group beyond the free ones.",
        source="stated",
        reason="The description prices each further group at 1¤.",
    )
    extra_trait_cost: int = ruling.declare(
        1,
        "¤ for each further Reputation or Equipment",
        "The first of each kind is free.",
        source="stated",
        reason="The description prices each one after the first at 1¤.",
    )
    pay_cap: int | None = ruling.declare(
        None,
        "Most ¤ that one roll pays",
        "With none, pay has no limit.",
        source="variant",
        reason="Without a limit, purses grow fast and prices soon stop mattering.",
    )
    pay_with_bought_groups: bool = ruling.declare(
        True,
        "A roll that buys a group still pays",
        "Otherwise only a roll that keeps to its free groups pays.",
        source="variant",
        reason="A bought group can earn more on Currency than it costs, which is a sure profit.",
    )

    def __post_init__(self) -> None:
        vars(self).update(ruling.checked(Rulings, vars(self)))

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

    def pay(self, total: int, *, bought: bool = False) -> int:
        """The ¤ that a total on Currency earns, in a play that has `bought` a group or not."""
        if total < self.extra_bad_below or (bought and not self.pay_with_bought_groups):
            return 0
        coins = total // self.points_per_coin
        return coins if self.pay_cap is None else min(coins, self.pay_cap)

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Rulings from a table as it stands in a file."""
        return ruling.read(cls, data, "[signal]")

    def as_data(self) -> dict[str, Any]:
        """The inverse of `from_data`."""
        return ruling.as_data(self)


DEFAULT_RULINGS = Rulings()
