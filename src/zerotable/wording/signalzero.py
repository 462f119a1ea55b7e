"""Signal Zero in words."""

from collections.abc import Iterable, Sequence

from zerotable import names
from zerotable.signalzero import EXTRA_BAD, Group, Marks, Outcome, Pool, Roll, Rulings, Source
from zerotable.signalzero.pool import OPPONENT, PLAIN, SITUATION
from zerotable.signalzero.rulings import ADVANCEMENT, CURRENCY, REPUTATION
from zerotable.wording import money
from zerotable.wording.numbers import coins, count, dice

STANDARD_MEANINGS = {
    CURRENCY: "extra pay",
    REPUTATION: "marks for a Reputation",
    ADVANCEMENT: "marks toward new Ranks",
}
UNPROVEN = "the search reached its work limit; a better play may exist"


def tier(number: int) -> str:
    return f"Tier {number}" if number > 0 else "extra bad" if number == EXTRA_BAD else "failure"


def reading(result: int | None, total: int, pay: int) -> str:
    """An Aspect's result from its tier, its total and, on Currency, its pay."""
    if result is not None:
        return tier(result)
    return f"pays {coins(pay)}" if total else "empty"


def result(roll: Roll, aspect: str, total: int, bought: int = 0) -> str:
    """What a total on an Aspect comes to, in a play that has `bought` so many groups."""
    return reading(roll.tier(aspect, total), total, roll.rulings.pay(total, bought=bought > 0))


def next_step(roll: Roll, aspect: str, total: int, bought: int = 0) -> str:
    """How far a total is from the next better result."""
    rulings, now = roll.rulings, roll.tier(aspect, total)
    if roll.pays(aspect):
        aim = max(rulings.extra_bad_below, (rulings.pay(total) + 1) * rulings.points_per_coin)
        if (pay := rulings.pay(aim, bought=bought > 0)) > rulings.pay(total):
            return f"{aim - total} more for {coins(pay)}"
        if now == EXTRA_BAD:
            return f"{rulings.extra_bad_below - total} more to avoid extra bad"
        return "the most that a roll pays" if pay or not bought else "no pay with a bought group"
    if now == EXTRA_BAD and rulings.extra_bad_below < rulings.success_total:
        return f"{rulings.extra_bad_below - total} more to avoid extra bad"
    aim = rulings.least_total(max(0, now or 0) + 1)
    return f"{aim - total} more for {tier(rulings.tier(aim))}"


def pay_limits(rulings: Rulings) -> list[str]:
    """A sentence for each ruling in force that holds pay back."""
    said = [] if rulings.pay_cap is None else [f"A roll pays at most {coins(rulings.pay_cap)}."]
    if not rulings.pay_with_bought_groups:
        said.append("A roll that buys a group pays nothing.")
    return said if CURRENCY in rulings.standard_aspects else []


def want(aspect: str, least: int, *, pays: bool) -> str:
    """A want: "Tier 2 on Size", "Speed not extra bad" or, on an Aspect that pays, "6¤ of pay"."""
    if not least:
        return f"{aspect} not extra bad"
    return f"{coins(least)} of pay" if pays else f"{tier(least)} on {aspect}"


def goal(wants: Iterable[tuple[str, int]], standard_aspects: Iterable[str]) -> list[str]:
    """Each of a goal's wants, for a roll that offers these standard Aspects."""
    paying = {CURRENCY}.intersection(standard_aspects)
    return [want(name, least, pays=bool(names.matches(name, paying))) for name, least in wants]


def totals(span: range) -> str:
    return f"{span[0]}–{span[-1]}" if len(span) > 1 else str(span[0])


def tier_table(rulings: Rulings, top: int = 4) -> list[tuple[range, int]]:
    """Totals and their tier, from the lowest up to Tier `top`, less any tier that cannot occur."""
    starts = [0 if rulings.empty_is_extra_bad else 1]
    starts += [rulings.least_total(number) for number in range(top + 2)]
    rows = [(range(starts[i], starts[i + 1]), i - 1) for i in range(top + 2)]
    return [row for row in rows if row[0]]


def groups(found: Iterable[Group]) -> str:
    return " ".join(f"{group.count}×{group.face}" for group in found) or "none"


def allowance(pool: Pool) -> str:
    """How many groups are free, and why."""
    free = f"{count(pool.free_groups, 'group')} free"
    skillset = f"{pool.skillset_name or 'Skillset'} {pool.skillset}"
    return f"{free}: {pool.rulings.free_groups} + {skillset}" if pool.skillset else free


def kept(outcome: Outcome) -> str:
    """The groups that a play keeps, and on what terms."""
    bought = f"; {outcome.bought_groups} bought for {coins(outcome.group_cost)}"
    terms = allowance(outcome.roll.pool) + (bought if outcome.bought_groups else "")
    return f"{groups(outcome.kept)} ({terms})"


def keeping(outcome: Outcome) -> str:
    """The groups of a play so far: "Keeping 2×6 2×9, with 1 more free"."""
    kept = sorted(outcome.kept, key=lambda group: group.face)
    text = f"Keeping {groups(kept)}" if kept else "No group kept"
    if bought := outcome.bought_groups:
        return f"{text}, buying {count(bought, 'group')} for {coins(outcome.group_cost)}"
    free = min(outcome.roll.pool.free_groups, len(outcome.roll.groups)) - len(kept)
    return f"{text}, with {free} more free" if free else text


def reach(pool: int, most_groups: int) -> str:
    return f"{dice(pool)}, keeping up to {count(most_groups, 'group')}"


def source(origin: Source) -> str:
    """Where some of a pool's dice come from: "Binoculars 2 (Equipment, 1¤)"."""
    if origin.kind == PLAIN:
        return dice(origin.dice)
    if origin.kind == SITUATION:
        return f"{situation(origin.name, origin.dice)} (situation)"
    kind = "opponent's" if origin.kind == OPPONENT else origin.kind.title()
    cost = f", {coins(origin.cost)}" if origin.cost else ""
    return f"{origin.name} {origin.dice} ({kind}{cost})"


def situation(reason: str, number: int) -> str:
    return f"{'+' if number > 0 else '−'}{dice(abs(number))} for {reason}"


def least_pool(origins: Iterable[Source]) -> list[str]:
    return [] if sum(origin.dice for origin in origins) > 0 else ["a pool keeps at least 1 die"]


def sources(origins: Sequence[Source]) -> str:
    """As one sum: "Cunning 3 (Attribute) + Wealth 1 (Behavior) − 2 dice for Rain (situation)"."""
    first, *rest = origins
    more = (
        f"{'+' if s.dice > 0 else '−'} {source(s)[1:] if s.kind == SITUATION else source(s)}"
        for s in rest
    )
    return "; ".join([" ".join([source(first), *more]), *least_pool(origins)])


def marks_on(counts: Iterable[tuple[str, int]]) -> list[str]:
    return [f"{count(number, 'mark')} on {name}" for name, number in counts if number]


def marks(advancement: int, reputation: int, reputation_name: str | None) -> list[str]:
    return marks_on([(ADVANCEMENT, advancement), (reputation_name or REPUTATION, reputation)])


def tallies(held: Marks) -> list[str]:
    """The marks on a sheet."""
    return marks_on([(ADVANCEMENT, held.advancement), *held.reputations.items()])


def gains(outcome: Outcome) -> dict[str, str]:
    """A play's "Money" and, if it wins any, its "Marks"."""
    paid = money.added_up(outcome.amounts)
    won = marks(outcome.advancement_marks, outcome.reputation_marks, outcome.roll.mark)
    return {"Money": paid, "Marks": ", ".join(won)} if won else {"Money": paid}
