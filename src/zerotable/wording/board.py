"""The look-ups from which a page places Signal Zero's dice, so that it need hold no rule."""

from zerotable.signalzero import EXTRA_BAD, Roll, amounts
from zerotable.signalzero.amounts import Reason
from zerotable.table.views import View
from zerotable.wording import money
from zerotable.wording import signalzero as sz


class TotalReading(View):
    """`want` is the highest want that it meets, in Tiers or in pay."""

    tier: int | None
    result: str
    next: str
    want: int
    amounts: dict[Reason, int]


class ScaleStep(View):
    totals: str
    tier: int
    result: str


class GroupLookups(View):
    """By the number of groups that are kept."""

    group_costs: list[int]
    amounts_by_groups: list[dict[Reason, int]]


class BoardLookups(GroupLookups):
    """What each total on each Aspect comes to, and what each number of groups costs.

    Aspects that read alike share an entry of `totals`, which `read_as` names. `closed`
    are the Aspects that can do nothing for this character. `totals_once_bought` has the entries
    that change when more than the free groups are kept. A play's amounts are those of its totals
    and of its number of groups, and `reasons` has their words.
    """

    read_as: dict[str, str]
    totals: dict[str, list[TotalReading]]
    totals_once_bought: dict[str, list[TotalReading]]
    reasons: dict[Reason, str] = money.REASONS
    meanings: dict[str, str]
    closed: list[str] = []
    aim: str
    winning_total: int
    scale: list[ScaleStep]


def group_lookups(roll: Roll) -> GroupLookups:
    kept = range(11)
    return GroupLookups(
        group_costs=[roll.pool.group_cost(groups) for groups in kept],
        amounts_by_groups=[dict(amounts.merged(amounts.for_keeping(roll, n))) for n in kept],
    )


def lookups(roll: Roll) -> BoardLookups:
    rulings = roll.rulings
    paying = [name for name in roll.standard_aspects if roll.pays(name)]
    marking = [name for name in roll.standard_aspects if not roll.pays(name)]
    read_as = {name: alike[0] for alike in (roll.aspects, paying, marking) for name in alike}
    aim, steps = [f"{rulings.success_total} or more wins an Aspect."], sz.tier_table(rulings)
    if any(tier == EXTRA_BAD for _, tier in steps):
        aim.append(f"Under {rulings.extra_bad_below} is extra bad.")
    unpaid = [] if rulings.pay_with_bought_groups else paying
    return BoardLookups(
        **dict(group_lookups(roll)),
        read_as=read_as,
        totals={name: _totals(roll, name) for name in dict.fromkeys(read_as.values())},
        totals_once_bought={name: _totals(roll, name, bought=True) for name in unpaid},
        meanings={name: sz.STANDARD_MEANINGS.get(name, "") for name in roll.standard_aspects},
        aim=" ".join(aim + (sz.pay_limits(rulings) if paying else [])),
        winning_total=rulings.success_total,
        scale=[ScaleStep(totals=sz.totals(span), tier=t, result=sz.tier(t)) for span, t in steps],
    )


def _totals(roll: Roll, aspect: str, bought: bool = False) -> list[TotalReading]:
    def reading(total: int) -> TotalReading:
        tier = roll.tier(aspect, total)
        return TotalReading(
            tier=tier,
            result=sz.result(roll, aspect, total, bought),
            next=sz.next_step(roll, aspect, total, bought),
            want=roll.rulings.pay(total, bought=bought) if roll.pays(aspect) else max(0, tier or 0),
            amounts=dict(
                amounts.merged(amounts.for_aspect(roll, aspect, total, tier, bought=bought))
            ),
        )

    return [reading(total) for total in range(sum(roll.dice) + 1)]
