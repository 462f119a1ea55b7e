"""Whether money makes money, and where purses end up."""

from bisect import bisect_left
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import ceil, comb

from zerotable.playtest.estimates import Estimate, amount
from zerotable.playtest.report import Answer, Cell, Chart, Measure, Method, Row, Series, Table
from zerotable.playtest.signalzero.curves import FACES
from zerotable.playtest.signalzero.pools import LONG_SHOT, POOL_AXIS
from zerotable.playtest.signalzero.results import Results
from zerotable.playtest.signalzero.simulations import BUYERS, FIXER, PROFITEER, SAVER, SPENDER
from zerotable.playtest.signalzero.study import CAMPAIGN_ROLLS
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
                pays = rulings.pay(dice * face) > rulings.group_cost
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


def profit(results: Results) -> Answer:
    study, rulings, tallies = results.study, results.rulings, results.tallies
    gains = {size: tallies[size, PROFITEER, "profit"].mean for size in study.pools}
    shares = {size: tallies[size, PROFITEER, "profits"].share for size in study.pools}
    sure = {size: chance_of_sure_profit(study.gathered(size, rulings)) for size in study.pools}
    gain, notes = gains[study.pool], []
    if CURRENCY not in rulings.standard_aspects:
        finding = "No: Currency is not a standard Aspect under these rules, so no roll pays."
    elif not rulings.group_cost:
        finding = "Not by buying: groups are free under these rules, so all pay is clear profit."
    elif not gain.value:
        finding = (
            f"Not to speak of: with {study.setting}, buying groups for Currency made no profit "
            f"on any of {study.rolls:,} rolls."
        )
    else:
        finding = (
            f"{'Yes' if shares[study.pool].value >= LONG_SHOT else 'Barely'}: with "
            f"{study.setting}, buying the discarded groups and putting them on Currency "
            f"clears {gain.words('¤')} a roll, at no cost to any result."
        )
        notes = [
            f"The player makes the best play, then buys leftover groups at "
            f"{coins(rulings.group_cost)} each where their pay is more than that. The dice are "
            f"already on the table, so there is no risk, and it works on "
            f"{shares[study.pool].words('%')} of rolls. It takes {coins(rulings.group_cost)} to "
            f"start, and expenses of {coins(ceil(gain.value))} a roll would cancel it."
        ]
        if sure[study.pool] >= LONG_SHOT:
            price = _deterring_price(study.gathered(study.pool, rulings))
            notes.append(
                f"On {percent(sure[study.pool])} of rolls the profit is sure: whichever groups are "
                f"kept free, another pays more than its price all by itself. To bring that below "
                f"{percent(LONG_SHOT)}, group_cost would have to be {price}."
            )
    simulated = results.simulated(f"{study.rolls:,} rolls of each pool, with an ample purse")
    method = Method("exact and simulated", f"The sure profit is exact. The rest: {simulated.words}")
    chart = Chart(
        f"Profit from buying groups, with Skillset {study.skillset}",
        POOL_AXIS,
        "Mean profit a roll",
        "¤",
        [Series("Profit", gains)],
    )
    table = Table(
        "By pool size",
        ("Dice", "Mean profit", "Rolls with a profit", "Sure profit"),
        [
            (str(size), Cell.of(gains[size], "¤"), Cell.of(shares[size], "%"), percent(sure[size]))
            for size in study.pools
        ],
    )
    data: list[Row] = [
        {"pool": size, "skillset": study.skillset, "aspects": study.aspects, "rolls": study.rolls}
        | gains[size].columns("mean_profit")
        | shares[size].columns("share_with_profit")
        | {"chance_of_sure_profit": float(sure[size])}
        for size in study.pools
    ]
    measure = Measure("The profit a roll from buying groups for Currency", gain, "¤")
    return Answer(finding, method, notes, [chart], [table], data, [measure], [chart])


def campaign(results: Results) -> Answer:
    study, tallies = results.study, results.tallies
    purses = {
        player: {0: Estimate.exact(study.purse)}
        | {n: tallies[player, "purse", n].mean for n in range(1, CAMPAIGN_ROLLS + 1)}
        for player in BUYERS
    }
    ends = {player: purses[player][CAMPAIGN_ROLLS] for player in BUYERS}
    broke = {player: tallies[player, "broke", CAMPAIGN_ROLLS].share for player in BUYERS}
    won = {player: _per_roll(tallies[player, "won", CAMPAIGN_ROLLS].mean) for player in BUYERS}
    finding = (
        f"Over {CAMPAIGN_ROLLS} rolls, a purse of {coins(study.purse)} ends on average at "
        f"{amount(ends[SAVER].value, '¤')} for a player who never buys, "
        f"{amount(ends[SPENDER].value, '¤')} for one who buys groups for higher tiers, and "
        f"{ends[PROFITEER].words('¤')} for one who buys them for Currency."
    )
    expenses = f"expenses of {coins(study.expenses)}" if study.expenses else "no expenses"
    notes = [
        f"Each roll has {study.setting}, and {expenses}. All the players get the same dice and put "
        "results before pay. The one who buys for tiers will spend the whole purse to gain one. "
        "Nothing can be bought on debt.",
        "A fourth player buys for both: for results on a roll that would fail somewhere, and for "
        f"Currency on every roll. That player succeeds everywhere on {won[FIXER].words('%')} of "
        f"rolls, against {won[SAVER].words('%')} without buying, and ends with "
        f"{ends[FIXER].words('¤')}.",
    ]
    chart = Chart(
        "The mean purse",
        "Rolls played",
        "Purse",
        "¤",
        [Series(player, purses[player]) for player in BUYERS],
    )
    table = Table(
        f"After {CAMPAIGN_ROLLS} rolls",
        ("Player", "Mean purse", "Purse empty or in debt", "Rolls that succeed everywhere"),
        [
            (it, Cell.of(ends[it], "¤"), Cell.of(broke[it], "%"), Cell.of(won[it], "%"))
            for it in BUYERS
        ],
    )
    data: list[Row] = [
        {"player": player, "campaigns": study.campaigns, "rolls_played": number}
        | purse.columns("mean_purse")
        | (
            broke[player].columns("share_broke") | won[player].columns("all_succeed")
            if number == CAMPAIGN_ROLLS
            else {}
        )
        for player in BUYERS
        for number, purse in purses[player].items()
    ]
    method = results.simulated(f"{study.campaigns:,} campaigns")
    measures = [
        Measure(
            f"The last purse of a player who {player[0].lower()}{player[1:]}", ends[player], "¤"
        )
        for player in BUYERS
    ]
    return Answer(finding, method, notes, [chart], [table], data, measures)


def _per_roll(wins: Estimate) -> Estimate:
    """Rolls within a campaign share a purse, so the interval comes from whole campaigns."""
    return Estimate(
        *(min(1, max(0, n / CAMPAIGN_ROLLS)) for n in (wins.value, wins.low, wins.high))
    )
