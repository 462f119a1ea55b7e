"""Signal Zero's rules in sentences. One that the rulings switch off is empty."""

from zerotable.signalzero import EXTRA_BAD, Rulings, plain_pool
from zerotable.signalzero.rulings import ADVANCEMENT, CURRENCY, REPUTATION
from zerotable.wording import signalzero as sz
from zerotable.wording.numbers import coins, count, sentences

GROUPS = "Dice that show the same face form a Number Group."
SHARING = "A group may be split, and a die may stay unused."
POOL = (
    "Take a d10 for each Rank of one Attribute, one Behavior, your Reputations and Equipment "
    "that apply, and the opponent's Reputations and Baggage that can be used against them."
)


def steps(rulings: Rulings) -> list[tuple[str, str]]:
    return [
        ("Gather", sentences(POOL, trait_costs(rulings))),
        ("Roll and sort", f"{GROUPS} A 0 is a 10."),
        ("Keep", keeping(rulings)),
        ("Assign", f"Put each kept die on at most one Aspect. {SHARING}"),
        (
            "Read",
            f"{winning(rulings)} Take any pay and marks. The GM's expenses can leave a debt, "
            "and nothing can be bought while in debt.",
        ),
    ]


def trait_costs(rulings: Rulings) -> str:
    extra, opposing = coins(rulings.extra_trait_cost), coins(rulings.opponent_trait_cost)
    return sentences(
        rulings.extra_trait_cost
        and f"Pay {extra} for each Reputation or item after the first of its kind.",
        rulings.opponent_trait_cost and f"Pay {opposing} for each of the opponent's traits.",
    )


def limits_groups(rulings: Rulings) -> bool:
    """Whether someone with no Skillset and no ¤ can have to discard a group."""
    return plain_pool(1, rulings=rulings).groups_within(0) < 10


def keeping(rulings: Rulings) -> str:
    forfeits = rulings.free_groups < 10 and not rulings.pay_with_bought_groups
    if not (limits_groups(rulings) or forfeits):
        return "Keep as many groups as you like: they cost nothing."
    return (
        f"Keep {count(rulings.free_groups, 'group')} free, plus one for each Rank of a "
        f"Skillset that applies. {buying(rulings)} Discard the rest."
    )


def buying(rulings: Rulings) -> str:
    return f"Each further group costs {coins(rulings.group_cost)}, from the purse."


def winning(rulings: Rulings) -> str:
    return f"Add up each Aspect: {rulings.success_total} or more succeeds."


def tiers(rulings: Rulings) -> str:
    return f"Tier 2 starts at {rulings.tier_two_total}. {further_tiers(rulings)}"


def further_tiers(rulings: Rulings) -> str:
    return f"Every {rulings.tier_step} more is another tier."


def extra_bad(rulings: Rulings) -> str:
    possible = EXTRA_BAD in (rulings.tier(0), rulings.tier(1))
    return f"A total under {rulings.extra_bad_below} is extra bad." * possible


def empty(rulings: Rulings) -> str:
    result = "extra bad" if rulings.tier(0) == EXTRA_BAD else "a failure"
    return sentences(
        f"One of the GM's Aspects left empty is {result}.",
        rulings.standard_aspects and "An empty standard Aspect has no result.",
    )


def standard_aspect(aspect: str, rulings: Rulings) -> str:
    """What it gives. One that a group has added gives what the group says."""
    if aspect == CURRENCY:
        points = rulings.points_per_coin
        pay = "Pays 1¤ a point" if points == 1 else f"Pays 1¤ for every full {points} points"
        least = rulings.extra_bad_below
        rate = f"{pay}, on a total of {least} or more." if least > 1 else f"{pay}."
        return sentences(rate, *sz.pay_limits(rulings))
    marked = {REPUTATION: "a Reputation", ADVANCEMENT: ADVANCEMENT}
    return f"A mark on {marked[aspect]} for each tier." if aspect in marked else ""


def marks(rulings: Rulings) -> str:
    marking = [name for name in rulings.standard_aspects if name in (REPUTATION, ADVANCEMENT)]
    return f"Each Tier won on {' or '.join(marking)} is a mark." * bool(marking)
