from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from zerotable.dice import SeededDice, TypedDice
from zerotable.playtest.signalzero import players
from zerotable.playtest.signalzero.money import chance_of_sure_profit
from zerotable.playtest.signalzero.simulations import BUYERS, spend
from zerotable.signalzero import Character, Rulings, plain_pool, resolve, roll, settle
from zerotable.signalzero.adviser import best_play

EXAMPLE = roll(plain_pool(12, skillset=3), "ABC", dice=TypedDice("2x1 3x3 2x4 2x6 1x7 2x9"))


def test_the_hurried_player_fills_each_aspect_in_turn_from_the_highest_die():
    play = players.hurried(EXAMPLE, players.by_total).play
    assert play == {"A": (9, 9), "B": (6, 6, 4), "C": (4, 3, 3, 3)}


def test_the_biggest_group_is_the_highest_total_or_the_most_dice():
    rolled = roll(plain_pool(4), "A", dice=TypedDice("3x2 1x10"))
    assert players.hurried(rolled, players.by_total).play == {"A": (10,)}
    assert players.hurried(rolled, players.by_count).play == {"A": (2, 2, 2)}


@pytest.mark.parametrize(("purse", "net"), [(-3, 0), (0, 0), (1, 7 - 1), (2, 7 + 2 - 2), (99, 7)])
def test_the_profiteer_buys_what_the_purse_allows(purse, net):
    played = players.hurried(EXAMPLE, players.by_total)
    assert players.profiteer(played, purse).net == net


@pytest.mark.parametrize(
    "rulings", [Rulings(), Rulings(points_per_coin=3, group_cost=2), Rulings(free_groups=0)]
)
def test_every_buyers_play_is_legal_for_a_real_purse_and_never_worse_than_not_buying(rulings):
    dice, pool = SeededDice(5), plain_pool(12, skillset=2, rulings=rulings)
    for purse in [-2, 0, 1, 2, 3, 50] * 10:
        rolled = roll(pool, "ABC", dice=dice, expenses=1)
        free, character = best_play(rolled).best, Character("Buyer", currency=purse)
        for buyer in BUYERS:
            outcome = spend(buyer, free, purse)
            checked = resolve(
                replace(rolled, pool=replace(pool, character=character)), outcome.play
            )
            assert settle(character, checked).currency == purse + outcome.net
            assert players.standing(outcome) >= players.standing(free)


@pytest.mark.parametrize("rulings", [Rulings(), Rulings(points_per_coin=3, group_cost=2)])
def test_the_chance_of_a_sure_profit_matches_counting_every_roll(rulings):
    def sure(faces):
        pay = sorted(rulings.pay(face * count) for face, count in Counter(faces).items())
        return len(pay) > 2 and pay[-3] > rulings.group_cost

    counted = Fraction(sum(map(sure, product(range(1, 11), repeat=4))), 10**4)
    assert 0 < counted == chance_of_sure_profit(plain_pool(4, skillset=1, rulings=rulings))
