"""DoubleZero's rulebook."""

from zerotable.doublezero import (
    Quality,
    Rulings,
    odds,
    quality_ranges,
    resolve,
)
from zerotable.doublezero.check import AVERAGE_EDGE, EDGES
from zerotable.lesson.doublezero_steps import EDGE, driving
from zerotable.rulebook import differences
from zerotable.rulebook.blocks import Block, Dice, Pile, Section, Table, Tables, Terms, Text
from zerotable.wording import doublezero as dz
from zerotable.wording import meanings
from zerotable.wording.numbers import percent
from zerotable.wording.rules import doublezero as rules

CREDIT = (
    "DoubleZero is Berin Kinsman's game, here in its 2010 core mechanic. "
    "This booklet is unofficial, and was made with zerotable."
)
_FIXED_RULINGS = [
    ("A Skill that you lack", "The Attribute alone is the Base Chance."),
    ("The Attributes' names", "The description gives none, so any five will do."),
    ("What a result means", "The lines on the story are ours. Your table has the last word."),
]
_BASES = 4, 8, 12, 16, 20, 25, 30
_AVERAGE_BASE = 16
_ROLLED = 27
_PARTS = 4  # of the Quality Results, side by side


def sections(rulings: Rulings) -> list[Section]:
    game = [
        Text(
            "DoubleZero settles an action with one roll of two ten-sided dice (d10). The roll says "
            "whether you succeed, and how well. Low is good, and the tables do all the sums."
        ),
        Text(
            "A character has five Attributes and any number of Skills, and each Skill belongs to "
            "one Attribute. All are rated from 1 to 15: 1–5 is poor, 6–10 is average and 11–15 is "
            "exceptional. The gamemaster (GM) rates each task with an Edge Factor, from 1 for the "
            "hardest to 10 for the easiest. Bring your own setting and Skills."
        ),
    ]
    results = Table("", ["Result", "In the story"], list(meanings.RESULTS["doublezero"].values()))
    graded = f"{rules.bands(rulings)} Any other success is Average."
    return [
        Section("The game", game),
        Section("A roll", [Terms(rules.steps(rulings), numbered=True)]),
        Section("How well it went", [Text(graded), Tables([results])]),
        Section("An example", _example(rulings)),
        Section("For the GM", _guide(rulings)),
        *differences.sections(rulings, _FIXED_RULINGS),
    ]


def _example(rulings: Rulings) -> list[Block]:
    base = driving()
    check = resolve(base.value, EDGE, _ROLLED, rulings=rulings)
    ranges = quality_ranges(check.target, rulings)
    row = Table("", list(map(dz.quality, ranges)), [list(map(dz.rolls, ranges.values()))], True)
    tens, ones = divmod(_ROLLED, 10)
    return [
        Text(
            f"An agent gives chase in a car, with {dz.base_chance(base)}. The GM finds it a little "
            f"harder than average. {dz.target(base.value, EDGE)}, and this is its row."
        ),
        Tables([row]),
        Dice([Pile([f"{tens}0"], "tens"), Pile([str(ones)], "ones")]),
        Text(
            f"The dice read {_ROLLED}, so the result is {dz.quality(check.quality)}. "
            + meanings.RESULTS["doublezero"][str(check.quality)][1]
        ),
    ]


def _guide(rulings: Rulings) -> list[Block]:
    def success(base: int, edge: int) -> str:
        return percent(1 - odds(base, edge, rulings=rulings)[Quality.FAILURE])

    def qualities(edge: int) -> list[str]:
        return [str(edge), *map(percent, odds(_AVERAGE_BASE, edge, rulings=rulings).values())]

    rows = [[str(base), *(success(base, edge) for edge in EDGES)] for base in _BASES]
    by_edge = Table("", ["Base", *map(str, EDGES)], rows, True)
    shares = [qualities(edge) for edge in (2, AVERAGE_EDGE, 8, EDGES[-1])]
    by_quality = Table("", ["Edge", *map(dz.quality, Quality)], shares, True)
    return [
        Text(
            f"Start from Edge Factor {AVERAGE_EDGE}, which is average. Someone with an average "
            f"Attribute and Skill has a Base Chance of about {_AVERAGE_BASE}, and then succeeds "
            f"{success(_AVERAGE_BASE, AVERAGE_EDGE)} of the time. At Edge Factor 3 that falls to "
            f"{success(_AVERAGE_BASE, 3)}, and at 1 to {success(_AVERAGE_BASE, 1)}."
        ),
        Tables([by_edge], "The chance of success, by Base Chance and Edge Factor"),
        Text(
            "Once a Target passes 100, more Edge makes success no likelier. It still makes the "
            "result better, so an easy task can be worth a roll."
        ),
        Tables([by_quality], f"The results of Base Chance {_AVERAGE_BASE}"),
    ]


def reference(rulings: Rulings) -> list[Block]:
    head = ["Target", "Excel.", "V. Good", "Good", "Average"]
    return [
        Text(f"{rules.DICE} {rules.success(rulings)} {rules.AUTOMATIC}"),
        Tables(
            _in_parts(["Base", *map(str, EDGES)], dz.target_rows(), 2),
            "Target: find your Base Chance, and then the Edge Factor",
        ),
        Tables(
            _in_parts(head, dz.quality_rows(rulings), _PARTS),
            "Quality Results: find your Target, and then your roll. Any higher roll fails",
        ),
    ]


def _in_parts(head: list[str], rows: list[list[str]], parts: int) -> list[Table]:
    length = -(-len(rows) // parts)
    return [Table("", head, rows[at : at + length], True) for at in range(0, len(rows), length)]
