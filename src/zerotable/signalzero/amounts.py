"""What a play does to a purse, as a list of amounts. Every rule that moves ¤ is here.

A rule goes in `for_aspect` or `for_keeping`, by what it depends on. The board's look-ups are
made from those two, so a page adds up the same list as `Outcome.amounts`.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Protocol

from zerotable.signalzero.rolling import Roll

# Logs store these keys. `wording/money.py` has their words.
Reason = Literal["pay", "traits", "groups", "expenses", "opening", "grant", "charge", "refund"]


class Amount(NamedTuple):
    """Some ¤ gained or, below 0, lost."""

    reason: Reason
    amount: int


class Priced(Protocol):
    @property
    def cost(self) -> int: ...


# Or the items of a mapping from reasons to amounts, which is how JSON holds the list.
Amounts = Iterable[tuple[Reason, int]]


def for_traits(sources: Iterable[Priced]) -> Amounts:
    """What is paid as the dice are rolled."""
    return [("traits", -sum([source.cost for source in sources]))]


def for_aspect(roll: Roll, aspect: str, total: int, tier: int | None, *, bought: bool) -> Amounts:
    """What one Aspect's result brings, in a play that has `bought` a group or not."""
    return [("pay", roll.rulings.pay(total, bought=bought) if roll.pays(aspect) else 0)]


def for_keeping(roll: Roll, groups: int) -> Amounts:
    """What a play of so many groups costs, wherever their dice go."""
    return [("groups", -roll.pool.group_cost(groups)), ("expenses", -roll.expenses)]


def merged(amounts: Amounts) -> tuple[Amount, ...]:
    """One amount for each reason, with the gains first, and none of 0."""
    sums: dict[Reason, int] = {}
    for reason, amount in amounts:
        sums[reason] = sums.get(reason, 0) + amount
    listed = [Amount(reason, amount) for reason, amount in sums.items() if amount]
    return tuple(sorted(listed, key=lambda one: one.amount < 0))


def net(amounts: Amounts) -> int:
    return sum([amount for _, amount in amounts])


def earned(amounts: Amounts) -> int:
    return sum(amount for _, amount in amounts if amount > 0)


def spent(amounts: Amounts) -> int:
    """Every loss but the GM's expenses, which JSON and CSV give apart."""
    return -sum(amount for reason, amount in amounts if amount < 0 and reason != "expenses")
