"""A roll to JSON and back."""

import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.seeded import seeded
from tests.signalzero.published import DETECTIVE, PLAY, stakeout
from zerotable import errors, signalzero
from zerotable.dice import SeededDice
from zerotable.signalzero import Roll, Rulings

SOURCE = {"kind": "plain", "name": "Pool", "dice": 12, "cost": 0}


def plain(*aspects, situation=None, **options):
    rulings = Rulings(standard_aspects=("Currency", "Style"), opponent_trait_cost=2, pay_cap=3)
    pool = signalzero.plain_pool(
        4, skillset=2, against={"Vain": 1}, situation=situation, rulings=rulings
    )
    return signalzero.roll(pool, aspects, dice=SeededDice(1), **options)


@pytest.mark.parametrize(
    "roll",
    [
        stakeout(expenses=4, success_total=12),
        plain("Speed", "Reputation", mark="Feared"),
        plain("Currency", standard=False),
        plain("Speed", situation=("Rain", -9)),
    ],
)
def test_a_roll_comes_back_from_its_own_json_and_from_that_of_its_advice(roll):
    advice = signalzero.advise(roll)
    for made in roll, advice, advice.best:
        assert Roll.from_data(json.loads(json.dumps(made.as_data()))) == roll


def test_a_rebuilt_roll_still_checks_the_purse():
    roll = Roll.from_data(stakeout(replace(DETECTIVE, currency=0)).as_data())
    with pytest.raises(errors.CannotAfford):
        signalzero.resolve(roll, PLAY | {"Advancement": [7]})


@pytest.mark.parametrize(
    "key", ["sources", "dice", "skillset", "aspects", "standard_aspects", "expenses", "rulings"]
)
def test_a_key_that_decides_a_result_has_no_default(key):
    data = stakeout().as_data()
    del data[key]
    with pytest.raises(errors.Unreadable, match=f'"{key}" is missing'):
        Roll.from_data(data)


@pytest.mark.parametrize(
    ("change", "error", "said"),
    [
        ({"dice": [9]}, errors.IllegalPlay, "has 12 dice, not 1"),
        ({"dice": [11] * 12}, errors.OutOfRange, "A d10's face"),
        ({"dice": "123456789123"}, errors.Unreadable, "dice must be a list"),
        ({"aspects": "Speed"}, errors.Unreadable, "aspects must be a list"),
        ({"aspects": [{"decides": "how soon"}]}, errors.Unreadable, '"name" is missing'),
        ({"aspects": ["Currency"]}, errors.Ambiguous, "is a standard Aspect"),
        ({"skillset": 21}, errors.OutOfRange, "The Skillset's Rank"),
        ({"sources": [SOURCE | {"kind": "plane"}]}, errors.UnknownName, 'mean "plain"'),
        ({"sources": [SOURCE | {"dice": -1}]}, errors.OutOfRange, 'The dice from "Pool"'),
        ({"sources": [SOURCE | {"cost": -1}]}, errors.OutOfRange, "cost"),
        ({"sources": [SOURCE] * 6}, errors.OverLimit, "60 dice in a pool"),
        ({"rulings": {"tier_step": 0}}, errors.OutOfRange, "tier_step"),
        ({"mark": "Feared"}, errors.UnknownName, 'No Reputation "Feared"'),
    ],
)
def test_a_roll_that_the_rules_could_not_make_is_refused(change, error, said):
    with pytest.raises(error, match=said):
        Roll.from_data(stakeout().as_data() | change)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 70) | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def damaged(data):
    """With one value, at any depth, replaced."""
    if not isinstance(data, dict | list) or not data:
        return JSON
    if isinstance(data, list):
        return JSON | damaged(data[0]).map(lambda first: [first, *data[1:]])
    changes = (damaged(data[key]).map(lambda new, key=key: data | {key: new}) for key in data)
    return st.one_of(JSON, *changes)


@seeded(600)
@given(damaged(stakeout().as_data() | {"result": {"mark": None}}))
def test_damaged_data_gives_a_playable_roll_or_one_of_the_librarys_errors(data):
    with suppress(errors.ZerotableError):
        signalzero.best_play(Roll.from_data(data))
