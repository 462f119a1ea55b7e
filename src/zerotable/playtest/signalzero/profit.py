"""Whether money makes money."""

from bisect import bisect_left
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import comb

from zerotable.playtest.figures import Analysis, Cell, Chart, CsvRow, Grid, Measure, Method, Series
from zerotable.playtest.question import MONEY, question
from zerotable.playtest.signalzero.curves import FACES
from zerotable.playtest.signalzero.money import income_of
from zerotable.playtest.signalzero.players import EARNER, PROFITEER
from zerotable.playtest.signalzero.pools import LONG_SHOT, POOL_AXIS
from zerotable.playtest.signalzero.simulations import campaign_samples, roll_samples, simulated
from zerotable.playtest.signalzero.study import Study
from zerotable.signalzero import Pool
from zerotable.signalzero.rulings import CURRENCY
from zerotable.wording.numbers import coins, percent


def chance_of_sure_profit(pool: Pool) -> Fraction:
    """The chance that, whichever groups are kept free, another alone pays more than it costs."""
    rulings, free = pool.rulings, pool.groups_within(0)
    if CURRENCY not in rulings.standard_aspects:
        return Fraction(0)
    ways = Counter({(pool.size, 0): 1})  # (dice without a face yet, groups that pay) → rolls
    for face in range(1, FACES + 1):
        before, ways = ways, Counter()
        for (left, paying), rolls in before.items():
            for dice in range(left + 1):
                pays = rulings.pay(dice * face, bought=True) > rulings.group_cost
                ways[left - dice, paying + pays] += rolls * comb(left, dice)
    hits = sum(rolls for (left, paying), rolls in ways.items() if not left and paying > free)
    return Fraction(hits, FACES**pool.size)


def _deterring_price(pool: Pool) -> int:
    """The lowest `group_cost` at which a sure profit is a long shot."""

    def deters(price: int) -> bool:
        rulings = replace(pool.rulings, group_cost=price)
        return chance_of_sure_profit(replace(pool, rulings=rulings)) < LONG_SHOT

    prices = range(1, FACES * pool.size + 1)
    return prices[bisect_left(prices, True, key=deters)]


@question("profit", "Can a player profit without end by buying groups?", topic=MONEY, order=90)
def profit(study: Study) -> Analysis:
    study = replace(study, budget=0)
    rulings, samples = study.rulings, {size: roll_samples(study, size) for size in study.pools}
    rolls = min(it[PROFITEER, "profit"].count for it in samples.values())
    gains = {size: samples[size][PROFITEER, "profit"].mean for size in study.pools}
    shares = {size: samples[size][PROFITEER, "profits"].share for size in study.pools}
    sure = {size: chance_of_sure_profit(study.gathered(size)) for size in study.pools}
    gain, notes = gains[study.pool], []
    if CURRENCY not in rulings.standard_aspects:
        finding = "No: Currency is not a standard Aspect under these rules, so no roll pays."
    elif not rulings.pay_with_bought_groups:
        finding = "Not by buying: under these rules a roll that buys a group pays nothing."
    elif not rulings.group_cost:
        finding = "Not by buying: groups are free under these rules, so all pay is clear profit."
    elif not gain.value:
        finding = (
            f"Not by buying: with {study.setting}, buying groups for Currency made no profit "
            f"on any of {rolls:,} rolls."
        )
    else:
        finding = (
            f"{'Yes' if shares[study.pool].value >= LONG_SHOT else 'Barely, by buying'}: with "
            f"{study.setting}, buying the discarded groups and putting them on Currency "
            f"clears {gain.words('¤')} a roll, at no cost to any result."
        )
        notes = [
            f"The player makes the best play, then buys leftover groups at "
            f"{coins(rulings.group_cost)} each where their pay is more than that. The dice are "
            f"already on the table, so there is no risk, and it works on "
            f"{shares[study.pool].words('%')} of rolls. It takes {coins(rulings.group_cost)} to "
            "start."
        ]
        if sure[study.pool] >= LONG_SHOT:
            price = _deterring_price(study.gathered(study.pool))
            notes.append(
                f"On {percent(sure[study.pool])} of rolls the profit is sure: whichever groups are "
                f"kept free, another pays more than its price all by itself. To bring that below "
                f"{percent(LONG_SHOT)}, a further group would have to cost {coins(price)}."
            )
    if CURRENCY in rulings.standard_aspects:
        free = income_of(campaign_samples(study), EARNER).words("¤")
        finding = f"{finding[:-1]}; the free groups can pay {free} a roll without losing an Aspect."
    rest = simulated(study, f"{rolls:,} rolls of each pool, with an ample purse", *samples.values())
    method = Method("exact and simulated", f"The sure profit is exact. The rest: {rest.words}")
    chart = Chart(
        f"Profit from buying groups, with Skillset {study.skillset}",
        POOL_AXIS,
        "Mean profit a roll",
        "¤",
        [Series("Profit", gains)],
        marked=study.pool,
        simulated=True,
        focus="Profit",
    )
    table = Grid(
        "By pool size",
        ("Dice", "Mean profit", "Rolls with a profit", "Sure profit"),
        [
            (str(size), Cell.of(gains[size], "¤"), Cell.of(shares[size], "%"), percent(sure[size]))
            for size in study.pools
        ],
    )
    data: list[CsvRow] = [
        {"pool": size, "skillset": study.skillset, "aspects": study.aspects, "rolls": rolls}
        | gains[size].columns("mean_profit")
        | shares[size].columns("share_with_profit")
        | {"chance_of_sure_profit": float(sure[size])}
        for size in study.pools
    ]
    measure = Measure("The profit a roll from buying groups for Currency", gain, "¤")
    return Analysis(finding, method, notes, [chart], [table], data, [measure])
