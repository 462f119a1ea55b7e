import pytest

from zerotable.errors import Ambiguous, OutOfRange, UnknownName, Unreadable
from zerotable.signalzero import Rulings


@pytest.mark.parametrize(
    ("given", "tiers"),
    [
        (
            {},
            {0: -1, 4: -1, 5: 0, 12: 0, 13: 1, 15: 1, 16: 2, 20: 2, 21: 3, 25: 3, 26: 4, 600: 118},
        ),
        ({"success_total": 12}, {11: 0, 12: 1, 15: 1, 16: 2}),
        ({"tier_two_total": 15, "tier_step": 3}, {14: 1, 15: 2, 17: 2, 18: 3, 20: 3, 21: 4}),
        ({"success_total": 16}, {15: 0, 16: 2}),
        ({"extra_bad_below": 7}, {6: -1, 7: 0}),
        ({"extra_bad_below": 0}, {0: 0, 1: 0}),
        ({"extra_bad_below": 13}, {12: -1, 13: 1}),
        ({"empty_is_extra_bad": False}, {0: 0, 1: -1, 4: -1, 5: 0}),
    ],
)
def test_both_sides_of_every_threshold(given, tiers):
    assert {total: Rulings(**given).tier(total) for total in tiers} == tiers


@pytest.mark.parametrize(
    ("ratio", "pay"), [(1, {0: 0, 4: 0, 5: 5, 6: 6}), (3, {4: 0, 5: 1, 6: 2, 8: 2, 9: 3})]
)
def test_pay_rounds_down_and_is_nothing_when_extra_bad(ratio, pay):
    assert {total: Rulings(points_per_coin=ratio).pay(total) for total in pay} == pay


@pytest.mark.parametrize(
    ("data", "error"),
    [
        ({"tier_step": 0}, OutOfRange),
        ({"points_per_coin": 0}, OutOfRange),
        ({"group_cost": -1}, OutOfRange),
        ({"extra_bad_below": 14}, OutOfRange),
        ({"success_total": 17}, OutOfRange),
        ({"tier_step": True}, Unreadable),
        ({"standard_aspects": "Currency"}, Unreadable),
        ({"standard_aspects": ["Luck", "luck"]}, Ambiguous),
        ({"sucess_total": 12}, UnknownName),
    ],
)
def test_rulings_that_make_no_sense_are_refused(data, error):
    with pytest.raises(error):
        Rulings.from_data(data)


def test_the_named_standard_aspects_keep_their_rules_in_any_letter_case():
    assert Rulings(standard_aspects=["CURRENCY", "luck"]).standard_aspects == ("Currency", "luck")


def test_rulings_survive_their_data():
    rulings = Rulings(success_total=12, standard_aspects=(), empty_is_extra_bad=False)
    assert Rulings.from_data(rulings.as_data()) == rulings
