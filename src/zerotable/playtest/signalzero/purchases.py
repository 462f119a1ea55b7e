"""What a Skillset Rank, a bought group and a further item of Equipment are worth."""

from zerotable.limits import MAX_POOL, MAX_RANK
from zerotable.playtest.estimates import Estimate, amount
from zerotable.playtest.figures import Analysis, Chart, CsvRow, Grid, Measure, Series
from zerotable.playtest.question import ADVANTAGE, question
from zerotable.playtest.signalzero.curves import Curve, CurveFinder
from zerotable.playtest.signalzero.pools import EVEN, NEGLIGIBLE, POOL_AXIS
from zerotable.playtest.signalzero.study import SKILLSETS, Study, aspect_heads
from zerotable.wording.numbers import coins, count, dice, listed, percent

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_ITEM_RANKS = (1, 2, 4)
_TABLED_POOLS = (6, 8, 10, 12, 16, 20)


@question("skillset", "What is a Skillset Rank worth in dice?", topic=ADVANTAGE, order=60)
def rank_worth(study: Study) -> Analysis:
    odds = CurveFinder(study, MAX_POOL, SKILLSETS)
    even = {(a, s): odds(a, s).dice_for(EVEN) for a in study.surveyed for s in SKILLSETS}

    def saved(aspects: int, rank: int) -> float | None:
        without, having = even[aspects, rank - 1], even[aspects, rank]
        return without - having if without and having else None

    def worth(aspects: int, rank: int) -> str:
        having, dice_saved = even[aspects, rank], saved(aspects, rank)
        if dice_saved is not None:
            return amount(round(dice_saved, 1), "")
        return f"over {int(MAX_POOL - having)}" if having else "unknown"

    ranks = SKILLSETS[1:]
    known = [r for r in ranks if even[study.aspects, r]]
    if not study.rulings.group_cost:
        finding = "Nothing: groups are free under these rules, so a Skillset has nothing to give."
    elif not known:
        finding = (
            f"It cannot be said: on {study.named_aspects}, not even Skillset {ranks[-1]} and "
            f"{dice(MAX_POOL)} give an even chance to succeed everywhere."
        )
    else:
        parts = [f"the {_ORDINALS[r - 1]} {worth(study.aspects, r)}" for r in known]
        parts[0] = (
            f"the {_ORDINALS[known[0] - 1]} Rank is worth {worth(study.aspects, known[0])} dice"
        )
        finding = f"On {study.named_aspects}, {listed(parts)}."
    note = (
        "A Rank's worth is how many fewer dice it takes, with that Rank, to have an even chance "
        "to succeed everywhere. Fractions of a die are read between whole pools."
    )
    lines = [
        Series(count(a, "Aspect"), {s: Estimate.exact(n) for s in SKILLSETS if (n := even[a, s])})
        for a in study.surveyed
    ]
    table = Grid(
        "The dice that each Rank saves",
        ("Rank", *aspect_heads(study.surveyed)),
        [(str(r), *(worth(aspects, r) for aspects in study.surveyed)) for r in ranks],
    )
    data: list[CsvRow] = [
        {
            "aspects": a,
            "skillset": s,
            "dice_for_even_chance": n,
            "dice_saved": saved(a, s) if s else None,
        }
        for (a, s), n in even.items()
    ]
    second = saved(study.aspects, 2)
    measure = Measure(
        "The worth in dice of a Skillset's second Rank",
        None if second is None else Estimate.exact(second),
        "",
    )
    chart = Chart(
        "The dice for an even chance",
        "Skillset",
        POOL_AXIS,
        "",
        lines,
        focus=study.named_aspects,
        simulated=bool(odds.simulated),
    )
    return Analysis(finding, odds.method, [note], [chart], [table], data, [measure])


@question(
    "spending", "Is a coin better spent on a group or on more dice?", topic=ADVANTAGE, order=70
)
def spending(study: Study) -> Analysis:
    odds = CurveFinder(study, MAX_POOL, [s + more for s in study.skillsets for more in (0, 1)])
    curves = {
        s: (odds(study.aspects, s), odds(study.aspects, s, bought=1)) for s in study.skillsets
    }
    plain, wider = curves[study.skillset]
    sizes = range(1, max(_TABLED_POOLS[-1], study.pool) + 1)
    lines = [Series("A group or a Rank", {n: _gain(plain.at[n], wider.at[n]) for n in sizes})]
    lines += [
        Series(dice(r), {n: _gain(plain.at[n], _with_item(plain, n, r)) for n in sizes})
        for r in _ITEM_RANKS
    ]
    chart = Chart(
        f"What each purchase adds, with Skillset {study.skillset}",
        POOL_AXIS,
        "Points of chance added",
        "points",
        lines,
        focus=lines[0].label,
        marked=study.pool,
    )
    table = Grid(
        "The Rank at which an item matches a group (– where a group adds nothing)",
        ("Skillset", *map(dice, _TABLED_POOLS)),
        [(str(s), *(_match_words(*pair, n) for n in _TABLED_POOLS)) for s, pair in curves.items()],
    )
    data: list[CsvRow] = [
        {
            "aspects": study.aspects,
            "skillset": skillset,
            "pool": size,
            "chance": base.at[size].value,
            "with_group": more.at[size].value,
            **{f"with_item_rank_{r}": _with_item(base, size, r).value for r in _ITEM_RANKS},
            "item_rank_that_matches_group": _match(base, more, size),
        }
        for skillset, (base, more) in curves.items()
        for size in base.sizes
    ]
    gain = _gain(plain.at[study.pool], wider.at[study.pool])
    measure = Measure("The chance that a bought group adds", gain, "%")
    finding, notes = _verdict(study, plain, wider)
    return Analysis(finding, odds.method, notes, [chart], [table], data, [measure])


def _verdict(study: Study, plain: Curve, wider: Curve) -> tuple[str, list[str]]:
    rulings = study.rulings
    now, bought = plain.at[study.pool], wider.at[study.pool]
    group, item = coins(rulings.group_cost), coins(rulings.extra_trait_cost)
    if not rulings.group_cost:
        rest = "so is Equipment" if not rulings.extra_trait_cost else "only Equipment has a price"
        return f"There is no choice to make: groups are free under these rules, and {rest}.", []
    items = {r: _with_item(plain, study.pool, r) for r in range(1, MAX_RANK + 1)}
    # The price of one rescued roll: an item is paid for on every roll, a group only on that one.
    prices = {
        r: rulings.extra_trait_cost / (it.value - now.value)
        for r, it in items.items()
        if _lifts(now, it)
    }
    if not _lifts(now, bought):
        choice, other = "neither", "and so does any item"
        if not rulings.extra_trait_cost:
            other = "and Equipment is free under these rules"
        elif helps := min(prices, default=None):
            choice = "Equipment"
            other = f"while an item of Rank {helps} ({item}) makes it {items[helps].words('%')}"
        return (
            f"On {choice}: with {study.setting}, a group ({group}) adds next to nothing to the "
            f"{now.words('%')} chance to succeed everywhere, {other}."
        ), []
    if not rulings.extra_trait_cost:
        return (
            f"On a group, since Equipment is free under these rules: with {study.setting}, {group} "
            f"takes the chance to succeed everywhere from {now.words('%')} to {bought.words('%')}."
        ), []
    # The verdict comes with the prices that it rests on. The chances alone can point the other way.
    if cheaper := next((r for r, price in prices.items() if price < rulings.group_cost), None):
        verdict = (
            f"Equipment of Rank {cheaper} or more, which rescues a roll for "
            f"{amount(prices[cheaper], '¤')} or less, against {group} with a group"
        )
    else:
        verdict = f"a group, which rescues a roll for {group}"
        if prices:
            verdict += f", against {amount(min(prices.values()), '¤')} or more with an item"
    match = _match(plain, wider, study.pool)
    rival = f"which takes an item ({item}) of Rank {match} to match"
    if match is None:
        rival = f"which no item ({item}) matches"
    elif match == 1:
        rival = f"and an item ({item}) of Rank 1 to {items[1].words('%')}"
    lift = (
        f"With {study.setting}, a group ({group}) lifts the chance to succeed everywhere from "
        f"{now.words('%')} to {bought.words('%')}, {rival}."
    )
    note = (
        "A group is bought after the dice are seen, on just the "
        f"{percent(bought.value - now.value)} of rolls that it rescues, so a rescue costs {group}. "
        "An item beyond the free one is paid for before every roll, needed or not"
    )
    if (shown := cheaper or match or MAX_RANK) in prices:
        note += f": at Rank {shown}, that comes to {amount(prices[shown], '¤')} a rescue"
    return f"Coin for coin, on {verdict}.", [lift, f"{note}."]


def _lifts(before: Estimate, after: Estimate) -> bool:
    """By enough to show in the two figures as they are printed."""
    gain = after.value - before.value
    return gain >= NEGLIGIBLE and percent(after.value) != percent(before.value)


def _with_item(curve: Curve, size: int, rank: int) -> Estimate:
    return curve.at[min(MAX_POOL, size + rank)]


def _gain(before: Estimate, after: Estimate) -> Estimate:
    return Estimate(after.value - before.value, after.low - before.high, after.high - before.low)


def _match(plain: Curve, wider: Curve, size: int) -> int | None:
    """The lowest Rank of an item that adds as much as a group."""
    ranks = range(1, MAX_RANK + 1)
    return next(
        (r for r in ranks if _with_item(plain, size, r).value >= wider.at[size].value), None
    )


def _match_words(plain: Curve, wider: Curve, size: int) -> str:
    if not _lifts(plain.at[size], wider.at[size]):
        return "–"
    return str(_match(plain, wider, size) or f"over {MAX_RANK}")
