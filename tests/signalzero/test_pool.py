from dataclasses import replace

import pytest

from tests.signalzero.published import DETECTIVE, FAME, USE
from zerotable.errors import (
    Ambiguous,
    CannotAfford,
    IllegalPlay,
    OutOfRange,
    OverLimit,
    UnknownName,
)
from zerotable.signalzero import Character, Kind, Rulings, gather, plain_pool

RICH = replace(
    DETECTIVE,
    attributes={"Cunning": 3, "Brawn": 2},
    reputations={FAME: 4, "Feared": 1},
    equipment={"Binoculars": 2, "Car": 1, "Gun": 1},
    skillsets={"Detective": 3, "Driver": 0},
)
EVERYTHING = [*USE, "Feared", "Car", "Gun"]


def test_each_die_has_its_source_and_a_skillset_adds_none():
    pool = gather(DETECTIVE, USE, against={"Adulatory": 2})
    assert [(source.kind, source.name, source.dice) for source in pool.sources] == [
        ("attribute", "Cunning", 3),
        ("behavior", "Wealth", 1),
        ("reputation", FAME, 4),
        ("equipment", "Binoculars", 2),
        ("opponent", "Adulatory", 2),
    ]
    assert (pool.size, pool.cost, pool.free_groups) == (12, 0, 4)


def test_a_second_reputation_with_a_second_and_third_item_costs_3():
    assert gather(RICH, EVERYTHING).cost == 3


def test_trait_costs_follow_the_rulings():
    rulings = Rulings(extra_trait_cost=0, opponent_trait_cost=2)
    assert gather(RICH, EVERYTHING, against={"A": 1, "B": 3}, rulings=rulings).cost == 4


def test_extra_traits_need_the_coins_in_the_purse():
    assert gather(replace(RICH, currency=3), EVERYTHING).purse == 0
    with pytest.raises(CannotAfford, match="cost 3¤ and The Detective has 2¤"):
        gather(replace(RICH, currency=2), EVERYTHING)


def test_a_character_in_debt_can_still_roll_what_is_free():
    assert gather(replace(RICH, currency=-3), USE).size == 10


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (["Wealth"], "exactly one Attribute"),
        (["Cunning"], "exactly one Behavior"),
        ([*USE, "Brawn"], "exactly one Attribute"),
        ([*USE, "Driver"], "One Skillset"),
        ([*USE, "Alcoholic"], "own Baggage"),
        ([*USE, "binoculars"], "used twice"),
    ],
)
def test_a_pool_outside_the_rules_is_refused(use, message):
    with pytest.raises(IllegalPlay, match=message):
        gather(RICH, use)


def test_names_that_clash_are_told_apart_by_their_kind():
    twice = replace(DETECTIVE, reputations={"detective": 2})
    with pytest.raises(Ambiguous, match="skillset:Detective"):
        twice.trait("Detective")
    assert twice.trait("Skillset: detective").kind is Kind.SKILLSET
    assert twice.trait("reputation:Detective").rank == 2
    with pytest.raises(UnknownName, match="No Equipment"):
        twice.trait("equipment:Detective")


def test_a_name_may_look_like_a_prefix():
    character = Character("X", reputations={"Reputation: Feared": 2}, equipment={"Map: Rome": 1})
    assert character.trait("reputation: feared").rank == 2
    assert character.trait("equipment:Map: Rome").rank == 1


def test_skillset_0_keeps_one_free_group_and_pool_0_is_refused():
    assert plain_pool(3, skillset=0).free_groups == 1
    with pytest.raises(OutOfRange):
        plain_pool(0)


def test_a_pool_has_60_dice_at_most_with_the_opponents():
    assert plain_pool(58, against={"Vain": 2}).size == 60
    with pytest.raises(OverLimit, match="60"):
        plain_pool(59, against={"Vain": 2})


def test_a_character_has_200_traits_at_most_of_rank_20_at_most():
    items = {f"Item {n}": 20 for n in range(200)}
    assert len(Character("X", equipment=items).traits) == 200
    with pytest.raises(OverLimit, match="200"):
        Character("X", equipment=items, baggage={"Heavy": 1})
    with pytest.raises(OutOfRange, match="20"):
        Character("X", equipment={"Tank": 21})
