"""Signal Zero's rulebook: the rules, and their reference."""

from itertools import groupby, islice

from zerotable.rulebook import differences
from zerotable.rulebook.blocks import Block, Section, Table, Tables, Terms, Text
from zerotable.rulebook.signal_example import example
from zerotable.rulebook.signal_guide import guide
from zerotable.signalzero import EXTRA_BAD, Rulings, plain_pool
from zerotable.signalzero.rulings import CURRENCY
from zerotable.wording import meanings
from zerotable.wording import signalzero as sz
from zerotable.wording.numbers import coins, sentences
from zerotable.wording.rules import signalzero as rules

CREDIT = (
    "Signal Zero's author is not known to us. This booklet has its Foundation roll, is "
    "unofficial, and was made with zerotable."
)
_TOP_TIER = 6
_HIGHEST_TOTAL = 600
_PAY_ROWS = 8


def sections(rulings: Rulings) -> list[Section]:
    game = [
        Text(
            "Signal Zero settles a whole scene with one roll. The gamemaster (GM) names the parts "
            "of the outcome, called Aspects, such as how fast and how accurate you are. You roll "
            "a handful of ten-sided dice (d10), keep some, and share them among the Aspects. When "
            "there are too few for everything, you choose what matters."
        ),
        Text(
            "A character has a purse of money, written ¤, and traits of six kinds: Attributes, "
            "Behaviors, Reputations, Equipment, Baggage and Skillsets. Each trait has a number, "
            "its Rank. Bring your own setting and traits."
        ),
    ]
    found = [
        Section("The game", game),
        Section("A roll", [Terms(rules.steps(rulings), numbered=True)]),
        Section("Reading an Aspect", _reading(rulings)),
        Section("Rewards", _rewards(rulings)),
        Section("An example", example(rulings)),
        Section("For the GM", guide(rulings)),
        *differences.sections(rulings, _fixed_rulings(rulings)),
    ]
    return [section for section in found if section.blocks]


def _reading(rulings: Rulings) -> list[Block]:
    lines = meanings.RESULTS["signal"]
    rows = [
        [sz.totals(totals), sz.tier(tier).capitalize(), lines[str(tier)][1]]
        for totals, tier in sz.tier_table(rulings, top=3)
    ]
    return [
        Tables([Table("", ["Total", "Result", "In the story"], rows)]),
        Text(sentences(rules.further_tiers(rulings), rules.empty(rulings))),
    ]


def _rewards(rulings: Rulings) -> list[Block]:
    if not rulings.standard_aspects:
        return []
    about = sentences(
        "Beside the GM's Aspects, most rolls offer the standard Aspects, which take spare dice.",
        "They are safe to leave empty.",
        rules.extra_bad(rulings)
        and rulings.tier(1) == EXTRA_BAD
        and f"With dice on one, a total under {rulings.extra_bad_below} is extra bad there too.",
        rules.marks(rulings) and "Marks do nothing until the GM turns them into Ranks.",
    )
    return [Text(about), Terms(_standard_aspects(rulings))]


def _standard_aspects(rulings: Rulings) -> list[tuple[str, str]]:
    own = "Read it like one of the GM's Aspects. Your group says what it gives."
    return [(it, rules.standard_aspect(it, rulings) or own) for it in rulings.standard_aspects]


def _fixed_rulings(rulings: Rulings) -> list[tuple[str, str]]:
    marks = "What Reputation and Advancement give was not published, so their tiers are tallied."
    return [
        ("Expenses", "The GM may charge a sum for a roll, which can leave a purse in debt."),
        ("Paying", "Traits and groups are paid for from the purse, never from the roll's own pay."),
        ("Skillsets", "Only one applies to a roll."),
        *[("Marks", marks)] * bool(rules.marks(rulings)),
        ("Player against player", "Each makes their own roll, and the GM reads the two together."),
        ("What a result means", "The lines on the story are ours. Your table has the last word."),
    ]


def reference(rulings: Rulings) -> list[Block]:
    tiers = [
        [sz.totals(totals), sz.tier(tier).capitalize()]
        for totals, tier in sz.tier_table(rulings, _TOP_TIER)
    ]
    totals = [Table("On an Aspect", ["Total", "Result"], tiers, True)]
    if CURRENCY in rulings.standard_aspects:
        totals.append(Table("On Currency", ["Total", "Result"], _pay(rulings), True))
    return [
        Terms(rules.steps(rulings), numbered=True),
        Tables(totals, "What a total comes to"),
        Text(sentences(rules.further_tiers(rulings), rules.empty(rulings))),
        *[Terms(_standard_aspects(rulings))] * bool(rulings.standard_aspects),
        *[_group_prices(rulings)] * rules.limits_groups(rulings),
    ]


def _pay(rulings: Rulings) -> list[list[str]]:
    """The first few rows. The rate, which follows the table, gives the rest."""

    def result(total: int) -> str:
        harmed = rulings.tier(total) == EXTRA_BAD
        return "Extra bad" if harmed else f"Pays {coins(rulings.pay(total))}"

    rows = []
    for words, alike in islice(groupby(range(1, _HIGHEST_TOTAL + 1), result), _PAY_ROWS):
        first, *_, last = 2 * list(alike)
        ends = last < _HIGHEST_TOTAL
        rows.append([sz.totals(range(first, last + 1)) if ends else f"{first} or more", words])
    return rows


def _group_prices(rulings: Rulings) -> Tables:
    kept = range(1, 11)
    rows = []
    for rank in range(5):
        prices = map(plain_pool(1, skillset=rank, rulings=rulings).group_cost, kept)
        rows.append([str(rank or "None"), *(coins(price) if price else "free" for price in prices)])
    table = Table("", ["Skillset", *map(str, kept)], rows, True)
    return Tables([table], "What it costs to keep so many groups")
