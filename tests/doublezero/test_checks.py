import math
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from zerotable import doublezero
from zerotable.dice import TypedDice
from zerotable.doublezero import Quality, Rulings
from zerotable.errors import OutOfRange, UnknownName, Unreadable

EVERY_RULING = [
    Rulings(target_succeeds=equal, quality_bands=bands)
    for equal, bands in product((True, False), ("strict", "rounded"))
]


def by_the_book(target, rulings):
    """The rule stated apart from the library: paint the hundred rolls, worst result first."""
    if rulings.quality_bands == "strict":
        tops = [math.ceil(Fraction(target * share, 100)) - 1 for share in (50, 20, 10)]
    else:
        tops = [times * math.ceil(Fraction(target, 10)) for times in (5, 2, 1)]
    last = max(1, min(99, target if rulings.target_succeeds else target - 1))
    results = dict.fromkeys(range(1, 101), "failure")
    for name, top in zip(("average", "good", "very_good", "excellent"), (99, *tops), strict=True):
        results.update(dict.fromkeys(range(1, min(top, last) + 1), name))
    return results


@pytest.mark.parametrize("rulings", EVERY_RULING, ids=str)
def test_all_29000_inputs_follow_the_rule_and_so_do_the_tables_and_odds(rulings):
    table, targets, checked = doublezero.quality_table(rulings), doublezero.target_table(), 0
    for base, edge in product(range(2, 31), range(1, 11)):
        expected = by_the_book(base * edge, rulings)
        got = {roll: doublezero.resolve(base, edge, roll, rulings).quality for roll in expected}
        assert got == expected, (base, edge)
        row = table[targets[base][edge]]
        assert {roll: quality for quality, rolls in row.items() for roll in rolls} == expected
        counts = Counter(expected.values())
        odds = doublezero.odds(base, edge, rulings=rulings)
        assert odds == {quality: Fraction(counts[quality], 100) for quality in Quality}
        checked += len(got)
    assert checked == 29_000


@pytest.mark.parametrize(
    ("target", "quality", "top"),
    [(70, Quality.EXCELLENT, 6), (110, Quality.VERY_GOOD, 21), (130, Quality.GOOD, 64)],
)
def test_the_published_examples_hold(target, quality, top):
    assert doublezero.quality_ranges(target)[quality][-1] == top


def test_double_zero_fails_at_target_300():
    assert not doublezero.roll(30, 10, dice=TypedDice("00")).success
    assert doublezero.roll(30, 10, dice=TypedDice("99")).success


@pytest.mark.parametrize("rulings", EVERY_RULING, ids=str)
def test_at_target_2_a_01_succeeds_and_a_05_fails(rulings):
    assert doublezero.resolve(2, 1, 1, rulings).success
    assert not doublezero.resolve(2, 1, 5, rulings).success


@pytest.mark.parametrize(("roll", "dice"), [(76, (7, 6)), (1, (0, 1)), (10, (1, 0)), (100, (0, 0))])
def test_a_roll_shows_its_tens_and_ones(roll, dice):
    check = doublezero.resolve(14, 5, roll)
    assert (check.tens, check.ones) == dice


@pytest.mark.parametrize(
    "given", [(1, 5, 50), (31, 5, 50), (14, 0, 50), (14, 11, 50), (14, 5, 0), (14, 5, 101)]
)
def test_one_past_any_range_is_refused(given):
    with pytest.raises(OutOfRange):
        doublezero.resolve(*given)


def test_rulings_that_make_no_sense_are_refused():
    with pytest.raises(UnknownName, match='Did you mean "rounded"'):
        Rulings(quality_bands="round")
    with pytest.raises(Unreadable, match="true or false"):
        Rulings(target_succeeds="maybe")
