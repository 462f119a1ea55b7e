import random
from fractions import Fraction
from math import comb
from statistics import mean, stdev

import pytest

from zerotable.playtest.estimates import Estimate, Sample, amount


@pytest.mark.parametrize("chance", [0.002, 0.05, 0.37, 0.89, 0.995])
def test_a_shares_interval_covers_the_true_chance_about_95_times_in_100(chance):
    trials = 1000
    covered = sum(
        comb(trials, hits) * chance**hits * (1 - chance) ** (trials - hits)
        for hits in range(trials + 1)
        if (found := Estimate.share(hits, trials)).low <= chance <= found.high
    )
    assert 0.94 < covered < 0.97


def test_tallies_joined_give_the_mean_and_interval_of_all_their_values():
    values = random.Random(1).choices(range(-20, 90), k=400)
    first, second = Sample(), Sample()
    for place, value in enumerate(values):
        (first if place % 3 else second).add(value)
    first.merge(second)
    assert first.mean.value == pytest.approx(mean(values))
    assert first.mean.high - first.mean.value == pytest.approx(
        1.9659 * stdev(values) / 20, rel=1e-4
    )


def test_a_near_certainty_is_never_shown_as_certain():
    assert Estimate.exact(1 - Fraction(1, 10**40)).words("%") == ">99.9%"
    assert Estimate.share(100, 100).words("%") == "100% (96.3% to 100%)"


@pytest.mark.parametrize(
    ("value", "unit", "words"),
    [
        (1200, "¤", "1,200¤"),
        (-4.567, "¤", "−4.57¤"),
        (-0.001, "", "0"),
        (0.01, "points", "1 point"),
    ],
)
def test_amounts_keep_their_zeros_and_lose_their_noise(value, unit, words):
    assert amount(value, unit) == words
