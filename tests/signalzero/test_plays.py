from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.seeded import seeded
from tests.signalzero.published import DETECTIVE, FAME, PLAY, stakeout
from zerotable import signalzero
from zerotable.dice import SeededDice, TypedDice
from zerotable.errors import Ambiguous, CannotAfford, IllegalPlay, OverLimit, UnknownName
from zerotable.signalzero import Group, Marks, Rulings, resolve, settle

FIVE_GROUPS = {**PLAY, "Speed": [6, 7]}


def tiers(outcome):
    return [result.tier for result in outcome.aspects.values()]


@pytest.mark.parametrize(("reading", "pay"), [({"expenses": 4}, 6), ({"points_per_coin": 3}, 2)])
def test_the_published_example_ends_2_to_the_good_under_both_readings(reading, pay):
    outcome = resolve(stakeout(**reading), PLAY)
    assert tiers(outcome) == [0, 2, 2, None, None, None]
    assert (outcome.spent, outcome.earned, outcome.net) == (0, pay, 2)
    assert outcome.discarded == (Group(2, 1), Group(1, 7))
    assert outcome.unused == (3,)
    assert settle(DETECTIVE, outcome) == replace(DETECTIVE, currency=7)


def test_the_same_dice_could_have_won_all_three():
    outcome = resolve(stakeout(), {**PLAY, "Speed": [6, 6, 3], "Currency": []})
    assert (tiers(outcome)[:3], outcome.earned) == ([1, 2, 2], 0)


@pytest.mark.parametrize(
    ("play", "message"),
    [
        ({"Speed": [9, 9], "Size": [9]}, "Cannot put a third 9 on Size: the roll has 2×9."),
        ({"Size": [8]}, "Cannot put an 8 on Size: the roll has no 8s."),
        ({"Size": [7], "size": [7]}, "Cannot put a second 7 on Size: the roll has 1×7."),
    ],
)
def test_a_die_goes_on_one_aspect_at_most(play, message):
    with pytest.raises(IllegalPlay) as refusal:
        resolve(stakeout(), play)
    assert str(refusal.value) == message


def test_a_group_beyond_the_free_ones_is_bought():
    outcome = resolve(stakeout(replace(DETECTIVE, currency=1)), FIVE_GROUPS)
    assert (outcome.bought_groups, outcome.spent, outcome.net) == (1, 1, 5)


@pytest.mark.parametrize("purse", [0, -2])
def test_neither_the_rolls_own_pay_nor_debt_buys_a_group(purse):
    with pytest.raises(CannotAfford, match=rf"5 groups costs 1¤ \(4 are free\) .* has {purse}¤"):
        resolve(stakeout(replace(DETECTIVE, currency=purse)), FIVE_GROUPS)


def test_coins_spent_on_traits_cannot_buy_groups_too():
    rolled = stakeout(replace(DETECTIVE, currency=1), opponent_trait_cost=1)
    with pytest.raises(CannotAfford, match="0¤ left"):
        resolve(rolled, FIVE_GROUPS)


def test_settling_checks_the_purse_as_it_is_now():
    with pytest.raises(CannotAfford):
        settle(replace(DETECTIVE, currency=0), resolve(stakeout(), FIVE_GROUPS))


def test_without_a_character_costs_are_reported_and_no_purse_is_checked():
    rolled = signalzero.roll(signalzero.plain_pool(3), ["Speed"], dice=TypedDice("1 2 0"))
    assert resolve(rolled, {"Speed": [1, 2, 0]}).net == -2


def test_expenses_can_leave_a_debt():
    assert settle(DETECTIVE, resolve(stakeout(expenses=20), PLAY)).currency == -9


def test_an_empty_aspect_is_extra_bad_only_if_it_is_the_gms():
    assert tiers(resolve(stakeout(), {})) == [-1, -1, -1, None, None, None]
    assert tiers(resolve(stakeout(empty_is_extra_bad=False), {}))[:3] == [0, 0, 0]


def test_1_to_4_on_a_standard_aspect_is_extra_bad_and_gives_nothing():
    outcome = resolve(stakeout(), {"Currency": [4], "Reputation": [1], "Advancement": [3]})
    assert (tiers(outcome)[3:], settle(DETECTIVE, outcome)) == ([-1, -1, -1], DETECTIVE)


def test_each_tier_on_reputation_and_advancement_is_a_mark():
    outcome = resolve(stakeout(), {"Reputation": [9, 7], "Advancement": [9, 4]})
    assert settle(settle(DETECTIVE, outcome), outcome).marks == Marks(2, {FAME: 4})


def test_marks_go_to_the_named_reputation_or_else_the_first_rolled():
    known = replace(DETECTIVE, reputations={"Feared": 1, "Loved": 1})

    def marks(*reputations, mark=None):
        pool = signalzero.gather(known, ["Cunning", "Wealth", *reputations])
        rolled = signalzero.roll(pool, ["Speed"], dice=TypedDice(f"{pool.size}x7"), mark=mark)
        return settle(known, resolve(rolled, {"Reputation": [7, 7]})).marks.reputations

    assert marks("Loved", "Feared") == {"Loved": 1}
    assert marks("Loved", mark="feared") == {"Feared": 1}
    with pytest.raises(IllegalPlay, match="name the one to mark"):
        marks()


def test_a_gms_aspect_called_currency_pays_nothing():
    pool = signalzero.plain_pool(2)
    rolled = signalzero.roll(pool, ["Currency"], dice=TypedDice("9 9"), standard=False)
    outcome = resolve(rolled, {"Currency": [9, 9]})
    assert (tiers(outcome), outcome.earned) == ([2], 0)


def test_a_group_may_drop_standard_aspects_and_add_its_own():
    rolled = stakeout(standard_aspects=["Luck"])
    assert tiers(resolve(rolled, {"luck": [9, 4]})) == [-1, -1, -1, 1]
    with pytest.raises(UnknownName):
        resolve(rolled, PLAY)


@pytest.mark.parametrize(
    ("aspects", "error"),
    [
        ([], IllegalPlay),
        (list("ABCDEFGHI"), OverLimit),
        (["currency"], Ambiguous),
        (["A", "a"], Ambiguous),
    ],
)
def test_the_gm_names_one_to_eight_aspects_of_their_own(aspects, error):
    with pytest.raises(error):
        signalzero.roll(signalzero.plain_pool(3), aspects)


@seeded(300)
@given(
    seed=st.integers(0, 999),
    purse=st.integers(-2, 6),
    expenses=st.integers(0, 9),
    cost=st.integers(0, 2),
    ratio=st.integers(1, 3),
    picks=st.lists(st.tuples(st.integers(0, 9), st.integers(0, 4)), max_size=8),
)
def test_no_die_is_used_twice_and_coins_are_conserved(seed, purse, expenses, cost, ratio, picks):
    character = replace(DETECTIVE, currency=purse)
    rulings = Rulings(group_cost=cost, points_per_coin=ratio)
    pool = signalzero.gather(character, ["Cunning", "Wealth", FAME, "Binoculars"], rulings=rulings)
    rolled = signalzero.roll(pool, ["A", "B"], dice=SeededDice(seed), expenses=expenses)
    play = {name: [] for name in rolled.all_aspects}
    for die, aspect in picks:
        play[rolled.all_aspects[aspect]].append(rolled.dice[die])
    used = Counter(rolled.dice[die] for die, _ in picks)
    price = cost * max(0, len(used) - 1)
    if not used <= Counter(rolled.dice) or price > max(0, purse):
        with pytest.raises(IllegalPlay):
            resolve(rolled, play)
        return
    outcome = resolve(rolled, play)
    placed = [face for result in outcome.aspects.values() for face in result.dice]
    dropped = [group.face for group in outcome.discarded for _ in range(group.count)]
    assert sorted([*placed, *outcome.unused, *dropped]) == list(rolled.dice)
    pay = sum(play["Currency"]) // ratio if sum(play["Currency"]) >= 5 else 0
    assert settle(character, outcome).currency == purse - price + pay - expenses
