from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest

from zerotable.dice import SeededDice, parse_faces
from zerotable.playtest.signalzero import players
from zerotable.playtest.signalzero.profit import chance_of_sure_profit
from zerotable.signalzero import Roll, Rulings, best_play, plain_pool, resolve
from zerotable.signalzero.adviser import Standing

EXAMPLE, POOL = parse_faces("2x1 3x3 2x4 2x6 1x7 2x9"), plain_pool(12, skillset=3)
RULINGS = [
    Rulings(),
    Rulings(points_per_coin=3, group_cost=2),
    Rulings(free_groups=0, pay_cap=6),
    Rulings(pay_with_bought_groups=False),
    Rulings(standard_aspects=()),
]


def test_the_hurried_player_fills_each_aspect_in_turn_from_the_highest_die():
    totals = players.hurried(players.grouped(EXAMPLE), POOL, 3)
    assert totals == [9 + 9, 6 + 6 + 4, 4 + 3 + 3 + 3]


def test_the_biggest_group_is_the_highest_total_or_the_most_dice():
    groups = players.grouped([2, 2, 2, 10])
    assert players.hurried(groups, plain_pool(4), 1) == [10]
    assert players.hurried(players.by_count(groups), plain_pool(4), 1) == [6]


def test_the_examples_free_groups_pay_6_with_every_aspect_won_and_29_with_no_harm():
    plays = players.campaigners(EXAMPLE, POOL, 3, dict.fromkeys(players.CAMPAIGNERS, 5), 0)
    (winning, modest), (harmless, greedy) = plays[players.EARNER], plays[players.MERCENARY]
    assert (winning.successes, modest, harmless.extra_bad, greedy) == (3, 6, 0, 29)


@pytest.mark.parametrize("rulings", RULINGS)
def test_the_profiteer_clears_the_most_that_the_rules_allow_for_any_discarded_groups(rulings):
    dice, pool = SeededDice(5), plain_pool(10, skillset=2, rulings=rulings)
    for purse in [-2, 0, 1, 2, 3, 50] * 3:
        rolled = Roll(pool, dice.pool(10), ("A", "B"), rulings.standard_aspects)
        best = best_play(rolled).best
        piles = {name: best.aspects[name].dice for name in "AB"}
        spare = [*best.unused, *best.play.get("Currency", ())]
        legal = [best]
        for number in range(len(best.discarded) + 1 if rulings.standard_aspects else 0):
            for groups in combinations(best.discarded, number):
                added = [it.face for it in groups for _ in range(it.count)]
                legal.append(resolve(rolled, {**piles, "Currency": spare + added}))
        most = max(it.net for it in legal if it.spent <= max(0, purse))
        kept, placed = tuple(it.face for it in best.kept), sum(map(sum, piles.values()))
        played = Standing(0, 0, 0, best.earned, 0, best.net, kept, placed, True)
        assert players.profiteer(played, players.grouped(rolled.dice), pool, purse) == most


def test_nobody_spends_more_than_their_purse():
    dice = SeededDice(6)
    for purse in [-2, 0, 1, 2] * 5:
        purses = dict.fromkeys(players.CAMPAIGNERS, purse)
        plays = players.campaigners(dice.pool(12), POOL, 4, purses, budget=9)
        assert max(play.spent for play, _ in plays.values()) <= max(0, purse)
        assert plays[players.SAVER][0].spent == 0


@pytest.mark.parametrize("rulings", [Rulings(), Rulings(points_per_coin=3, group_cost=2)])
def test_the_chance_of_a_sure_profit_matches_counting_every_roll(rulings):
    def sure(faces):
        pay = sorted(rulings.pay(face * count) for face, count in Counter(faces).items())
        return len(pay) > 2 and pay[-3] > rulings.group_cost

    counted = Fraction(sum(map(sure, product(range(1, 11), repeat=4))), 10**4)
    assert 0 < counted == chance_of_sure_profit(plain_pool(4, skillset=1, rulings=rulings))
