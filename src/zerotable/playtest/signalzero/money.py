"""What each kind of player earns, and where their purses end up."""

from zerotable.playtest.estimates import Estimate, amount
from zerotable.playtest.evidence import Samples
from zerotable.playtest.figures import Analysis, Cell, Chart, CsvRow, Grid, Measure, Series
from zerotable.playtest.question import MONEY, question
from zerotable.playtest.signalzero.players import (
    CAMPAIGNERS,
    EARNER,
    FIXER,
    MERCENARY,
    PROFITEER,
    SAVER,
    SPENDER,
)
from zerotable.playtest.signalzero.simulations import CAMPAIGN_ROLLS, campaign_samples, simulated
from zerotable.playtest.signalzero.study import Study
from zerotable.wording.numbers import coins
from zerotable.wording.signalzero import pay_limits

_LEAST_PAY_PLOTTED = 10


def income_of(samples: Samples, player: str) -> Estimate:
    """Rolls within a campaign share a purse, so the interval comes from whole campaigns."""
    return samples[player, "income"].mean.over(CAMPAIGN_ROLLS)


def _won(samples: Samples, player: str) -> Estimate:
    wins = samples[player, "won"]
    share = wins.mean.over(CAMPAIGN_ROLLS)
    if share.low == share.high:
        return Estimate.share(wins.total, wins.count * CAMPAIGN_ROLLS)
    return Estimate(share.value, max(0, share.low), min(1, share.high))


@question("pay", "What does a roll pay?", topic=MONEY, order=80)
def pay(study: Study) -> Analysis:
    samples = campaign_samples(study)
    campaigns = samples[SAVER, "won"].count
    income = {player: income_of(samples, player) for player in CAMPAIGNERS}
    won = {player: _won(samples, player) for player in CAMPAIGNERS}
    balance = {player: max(0, round(it.value)) for player, it in income.items()}
    finding = (
        f"With {study.setting}, a roll pays {income[EARNER].words('¤')} to a player who wins "
        f"every Aspect that can be won and takes the rest as pay, and "
        f"{income[MERCENARY].words('¤')} to one who only avoids extra bad."
    )
    notes = [
        f"Expenses of {coins(balance[EARNER])} a roll would balance the first, and "
        f"{coins(balance[MERCENARY])} the second, who succeeds everywhere on "
        f"{won[MERCENARY].words('%')} of rolls. Best play puts higher tiers before pay, and so "
        f"earns {income[SAVER].words('¤')}.",
        f"Income is pay less the cost of groups, in a campaign that starts with "
        f"{coins(study.purse)}. A player whose purse runs out buys nothing.",
        *pay_limits(study.rulings),
    ]
    bars = Series("Income", dict(enumerate(income.values())))
    charts = [
        Chart(
            "Income a roll",
            "Player",
            "Mean income",
            "¤",
            [bars],
            "bars",
            CAMPAIGNERS,
            focus="Income",
            simulated=True,
        ),
        Chart(
            "How often a roll clears at least this much",
            "Pay less costs, in ¤",
            "Share of rolls",
            "%",
            _at_least(samples),
            focus=EARNER,
        ),
    ]
    table = Grid(
        "Income against expenses",
        ("Player", "Income a roll", "Expenses that balance it", "Rolls that succeed everywhere"),
        [
            (it, Cell.of(income[it], "¤"), coins(balance[it]), Cell.of(won[it], "%"))
            for it in CAMPAIGNERS
        ],
    )
    data: list[CsvRow] = [
        {"player": player, "campaigns": campaigns, **income[player].columns("income")}
        | {"balancing_expenses": balance[player], **won[player].columns("all_succeed")}
        for player in CAMPAIGNERS
    ]
    method = simulated(study, f"{campaigns:,} campaigns of {CAMPAIGN_ROLLS} rolls", samples)
    measures = [
        Measure(f'The income a roll of "{it}"', income[it], "¤") for it in (EARNER, MERCENARY)
    ]
    return Analysis(finding, method, notes, charts, [table], data, measures)


def _at_least(samples: Samples) -> list[Series]:
    rolls = samples[SAVER, "won"].count * CAMPAIGN_ROLLS
    cleared = {
        player: {
            key[2]: it.count
            for key, it in samples.items()
            if isinstance(key, tuple) and key[:2] == (player, "cleared")
        }
        for player in (EARNER, MERCENARY, PROFITEER)
    }
    sums = range(1, max(_LEAST_PAY_PLOTTED, *map(max, cleared.values())) + 1)
    return [
        Series(
            player,
            {x: Estimate.share(sum(n for it, n in counts.items() if it >= x), rolls) for x in sums},
        )
        for player, counts in cleared.items()
    ]


@question("campaign", "What happens to purses over a campaign?", topic=MONEY, order=100)
def campaign(study: Study) -> Analysis:
    samples = campaign_samples(study)
    campaigns = samples[SAVER, "purse", 1].count
    purses = {
        player: {0: Estimate.exact(study.purse)}
        | {n: samples[player, "purse", n].mean for n in range(1, CAMPAIGN_ROLLS + 1)}
        for player in CAMPAIGNERS
    }
    ends = {player: purses[player][CAMPAIGN_ROLLS] for player in CAMPAIGNERS}
    broke = {player: samples[player, "broke"].share for player in CAMPAIGNERS}
    won = {player: _won(samples, player) for player in CAMPAIGNERS}
    finding = (
        f"Over {CAMPAIGN_ROLLS} rolls, a purse of {coins(study.purse)} ends on average at "
        f"{amount(ends[SAVER].value, '¤')} for a player who never buys, "
        f"{amount(ends[SPENDER].value, '¤')} for one who buys groups for higher tiers, "
        f"{ends[PROFITEER].words('¤')} for one who buys them for Currency, and "
        f"{ends[EARNER].words('¤')} for one who takes the most pay with every Aspect won."
    )
    expenses = f"expenses of {coins(study.expenses)}" if study.expenses else "no expenses"
    notes = [
        f"Each roll has {study.setting}, and {expenses}. All the players get the same dice. "
        "The one who buys for tiers will spend the whole purse to gain one. "
        "Nothing can be bought on debt.",
        "Another player buys for both: for results on a roll that would fail somewhere, and for "
        f"Currency on every roll. That player succeeds everywhere on {won[FIXER].words('%')} of "
        f"rolls, against {won[SAVER].words('%')} without buying, and ends with "
        f"{ends[FIXER].words('¤')}.",
    ]
    chart = Chart(
        "The mean purse",
        "Rolls played",
        "Purse",
        "¤",
        [Series(player, purses[player]) for player in CAMPAIGNERS],
        focus=EARNER,
        marked=CAMPAIGN_ROLLS,
        simulated=True,
    )
    table = Grid(
        f"After {CAMPAIGN_ROLLS} rolls",
        ("Player", "Mean purse", "Purse empty or in debt", "Rolls that succeed everywhere"),
        [
            (it, Cell.of(ends[it], "¤"), Cell.of(broke[it], "%"), Cell.of(won[it], "%"))
            for it in CAMPAIGNERS
        ],
    )
    data: list[CsvRow] = [
        {"player": player, "campaigns": campaigns, "rolls_played": number}
        | purse.columns("mean_purse")
        | (
            broke[player].columns("share_broke") | won[player].columns("all_succeed")
            if number == CAMPAIGN_ROLLS
            else {}
        )
        for player in CAMPAIGNERS
        for number, purse in purses[player].items()
    ]
    method = simulated(study, f"{campaigns:,} campaigns", samples)
    measures = [Measure(f'The last purse of "{it}"', ends[it], "¤") for it in CAMPAIGNERS]
    return Analysis(finding, method, notes, [chart], [table], data, measures)
