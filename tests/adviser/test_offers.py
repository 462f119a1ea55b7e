import re
from operator import ge

import pytest

from tests.adviser.plain import (
    as_play,
    counts,
    every_play,
    make_roll,
    rank,
    reading,
    small_question,
)
from zerotable.dice import parse_faces
from zerotable.signalzero import Character, Roll, gather, resolve
from zerotable.signalzero.adviser import advise, best_play

EXAMPLE = make_roll(parse_faces("2x1 3x3 2x4 2x6 1x7 2x9"), skillset=3)


def check_name(name, roll, play, plays, best):
    tiers, pay = reading(roll, play)
    _, harm, won, *_ = rank(roll, play)
    harmless = [other for other in plays if rank(roll, other)[1] >= harm]
    if bought := re.fullmatch(r"(\d+)¤ more (.*)", name):
        assert play[1] == best[1] + int(bought[1])
        if tier := re.fullmatch(r"buys Tier (\d+) on (\w+)", bought[2]):
            assert tiers[tier[2]] == int(tier[1]) > reading(roll, best)[0][tier[2]]
        elif coins := re.fullmatch(r"buys (\d+)¤ of pay", bought[2]):
            assert pay == int(coins[1]) > reading(roll, best)[1]
        elif "success" in name:
            assert won > rank(roll, best)[2]
        elif "Aspect" in name:
            assert harm > rank(roll, best)[1]
        else:
            saved = name.split()[3]
            assert tiers[saved] >= 0 > reading(roll, best)[0][saved]
        return
    assert play in plays
    assert harm == max(rank(roll, other)[1] for other in plays)
    if money := re.fullmatch(r"most ¤(?: with (\d+) success(?:es)?)?", name):
        least = int(money[1] or 0)
        rivals = [rank(roll, other) for other in harmless]
        assert won >= least
        assert pay - play[1] == max(rival[4] for rival in rivals if rival[2] >= least)
    elif (aspect := name.split()[-1]) in tiers:
        assert tiers[aspect] == max(reading(roll, other)[0][aspect] for other in harmless)
    else:
        assert rank(roll, play) == max(rank(roll, other) for other in plays)
        assert (name == "every Aspect succeeds") == (won == len(roll.aspects))


@pytest.mark.parametrize("batch", range(3))
def test_offers_differ_are_true_to_their_names_and_no_play_beats_one_on_every_count(batch):
    offered = 0
    for seed in range(100 * batch, 100 * batch + 100):
        roll, wants, budget, begun = small_question(seed)
        wants = [want for want in wants if roll.mark or want[0] != "Reputation"]
        advice = advise(roll, wants, budget=budget, begun=begun)
        assert advice.best == best_play(roll, wants, budget=budget, begun=begun).best
        plays, best = every_play(roll, budget, begun), as_play(advice.best)
        shown = {counts(roll, best)}
        for offer in advice.offers:
            play = as_play(offer.outcome)
            assert resolve(roll, offer.outcome.play) == offer.outcome
            check_name(offer.name, roll, play, plays, best)
            mine = counts(roll, play)
            rivals = plays if play in plays else every_play(roll, play[1], begun)
            assert play in rivals
            better = {c for c in (counts(roll, p) for p in rivals) if all(map(ge, c, mine))}
            assert better == {mine}, seed
            shown.add(mine)
        assert len(shown) - 1 == len(advice.offers) <= 5
        offered += len(advice.offers)
    assert offered > 50


def test_a_player_who_asks_for_the_published_play_hears_that_every_aspect_could_succeed():
    advice = advise(EXAMPLE, {"Accuracy": 2, "Size": 2, "Speed": 0, "Currency": 6})
    assert [offer.name for offer in advice.offers] == [
        "every Aspect succeeds",
        "1¤ more buys success on every Aspect",
        "highest Accuracy",
        "most ¤",
        "most Advancement",
    ]


def test_two_aspects_that_swap_their_piles_are_no_new_offer():
    advice = advise(make_roll([5, 6, 6, 8, 9, 10], aspects=2, skillset=1))
    assert [offer.name for offer in advice.offers] == [
        "1¤ more buys success on every Aspect",
        "most ¤",
    ]


def test_most_money_leaves_no_aspect_extra_bad():
    (most,) = [offer.outcome for offer in advise(EXAMPLE).offers if offer.name == "most ¤"]
    assert [most.aspects[name].tier for name in EXAMPLE.aspects] == [0, 0, 0]
    assert most.earned == 29


@pytest.mark.parametrize(("purse", "offered"), [(-2, False), (0, False), (1, True)])
def test_a_group_is_offered_only_where_the_purse_can_buy_it(purse, offered):
    hero = Character("Ada", purse, {"Cunning": 1}, {"Wealth": 1})
    roll = Roll(gather(hero, ["Cunning", "Wealth"]), (9, 10), ("Speed",))
    names = [offer.name for offer in advise(roll).offers]
    assert names == ["1¤ more buys success on every Aspect"] * offered
