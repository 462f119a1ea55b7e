"""Signal Zero in words."""

from collections.abc import Iterable

from zerotable.signalzero import EXTRA_BAD, Group, Roll, Rulings, Source
from zerotable.signalzero.pool import OPPONENT, PLAIN
from zerotable.signalzero.rulings import ADVANCEMENT, CURRENCY, REPUTATION
from zerotable.wording.numbers import coins, count, dice

STANDARD_MEANINGS = {
    CURRENCY: "extra pay",
    REPUTATION: "what it does for a Reputation",
    ADVANCEMENT: "what the character learns",
}


def tier(number: int) -> str:
    return f"Tier {number}" if number > 0 else "extra bad" if number == EXTRA_BAD else "failure"


def reading(result: int | None, total: int, pay: int) -> str:
    """An Aspect's result from its tier, its total and, on Currency, its pay."""
    if result is not None:
        return tier(result)
    return f"pays {coins(pay)}" if total else "empty"


def result(roll: Roll, aspect: str, total: int) -> str:
    """What a total on an Aspect comes to."""
    return reading(roll.tier(aspect, total), total, roll.rulings.pay(total))


def next_step(roll: Roll, aspect: str, total: int) -> str:
    """How far a total is from the next better result."""
    rulings, now = roll.rulings, roll.tier(aspect, total)
    if roll.pays(aspect):
        goal = max(rulings.extra_bad_below, (rulings.pay(total) + 1) * rulings.points_per_coin)
        return f"{goal - total} more for {coins(rulings.pay(goal))}"
    if now == EXTRA_BAD and rulings.extra_bad_below < rulings.success_total:
        return f"{rulings.extra_bad_below - total} more to avoid extra bad"
    goal = rulings.least_total(max(0, now or 0) + 1)
    return f"{goal - total} more for {tier(rulings.tier(goal))}"


def want(aspect: str, least: int, *, pays: bool) -> str:
    """A want: "Tier 2 on Size", "Speed not extra bad" or, on an Aspect that pays, "6¤ of pay"."""
    if not least:
        return f"{aspect} not extra bad"
    return f"{coins(least)} of pay" if pays else f"{tier(least)} on {aspect}"


def tier_table(rulings: Rulings, top: int = 4) -> list[tuple[range, int]]:
    """Totals and their tier, from the lowest up to Tier `top`, less any tier that cannot occur."""
    starts = [0 if rulings.empty_is_extra_bad else 1]
    starts += [rulings.least_total(number) for number in range(top + 2)]
    rows = [(range(starts[i], starts[i + 1]), i - 1) for i in range(top + 2)]
    return [row for row in rows if row[0]]


def groups(found: Iterable[Group]) -> str:
    return " ".join(f"{group.count}×{group.face}" for group in found) or "none"


def source(origin: Source) -> str:
    """Where some of a pool's dice come from: "Binoculars 2 (Equipment, 1¤)"."""
    if origin.kind == PLAIN:
        return dice(origin.dice)
    kind = "opponent's" if origin.kind == OPPONENT else origin.kind.title()
    cost = f", {coins(origin.cost)}" if origin.cost else ""
    return f"{origin.name} {origin.dice} ({kind}{cost})"


def money(*, earned: int, spent: int, expenses: int) -> str:
    """The sum that ends a roll: "6¤ pay − 4¤ expenses = +2¤"."""
    costs = "".join(
        f" − {coins(amount)} {what}"
        for amount, what in ((spent, "spent"), (expenses, "expenses"))
        if amount
    )
    if not costs:
        return f"{coins(earned, signed=True)} pay" if earned else "nothing spent or earned"
    return f"{coins(earned)} pay{costs} = {coins(earned - spent - expenses, signed=True)}"


def marks(*, advancement: int, reputation: int, reputation_name: str | None) -> list[str]:
    won = ((advancement, ADVANCEMENT), (reputation, reputation_name or REPUTATION))
    return [f"{count(number, 'mark')} on {name}" for number, name in won if number]
