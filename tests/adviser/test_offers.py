import re
from operator import attrgetter, ge

import pytest

from tests.adviser.plain import best_of, every_play, make_roll, small_question
from zerotable.dice import parse_faces
from zerotable.signalzero import Character, Roll, gather, resolve
from zerotable.signalzero.adviser import advise, best_play
from zerotable.signalzero.adviser.best import best_outcome
from zerotable.signalzero.adviser.position import Position
from zerotable.signalzero.adviser.ranking import (
    Highest,
    Richest,
    fewest_extra_bad,
    inserted,
    most_successes,
    rank,
    ranking,
)
from zerotable.signalzero.outcome import read
from zerotable.wording.advice import named_plays

EXAMPLE = make_roll(parse_faces("2x1 3x3 2x4 2x6 1x7 2x9"), skillset=3)


def offers(advice):
    return named_plays(advice)[1:]


def tier(play, aspect):
    return play.aspects[aspect].tier or 0


def counts(play):
    """All that a player could value in a play, each the higher the better."""
    tiers = {name: tier(play, name) for name in play.aspects}
    if play.roll.mark is None and "Reputation" in tiers:
        tiers["Reputation"] = min(0, tiers["Reputation"])
    return (*tiers.values(), play.net, -play.group_cost)


def check_purchase(words, play, best):
    if won := re.fullmatch(r"buys Tier (\d+) on (\w+)", words):
        assert tier(play, won[2]) == int(won[1]) > tier(best, won[2])
    elif coins := re.fullmatch(r"buys (\d+)¤ of pay", words):
        assert play.earned == int(coins[1]) > best.earned
    elif "success" in words:
        assert most_successes(play) > most_successes(best)
    elif "Aspect" in words:
        assert fewest_extra_bad(play) > fewest_extra_bad(best)
    else:
        saved = re.fullmatch(r"saves (\w+) from extra bad", words)[1]
        assert tier(play, saved) >= 0 > tier(best, saved)


def check_name(name, play, plays):
    harmless = best_of(plays, [fewest_extra_bad])
    assert fewest_extra_bad(play) == fewest_extra_bad(harmless[0])
    if money := re.fullmatch(r"most ¤(?: with (\d+) success(?:es)?)?", name):
        least = int(money[1] or 0)
        assert most_successes(play) >= least
        assert play.net == max(rival.net for rival in harmless if most_successes(rival) >= least)
    elif (aspect := name.split()[-1]) in play.aspects:
        assert tier(play, aspect) == max(tier(rival, aspect) for rival in harmless)
    else:
        assert rank(play, ranking()) == rank(best_of(plays, ranking())[0], ranking())
        assert (name == "every Aspect succeeds") == (most_successes(play) == len(play.roll.aspects))


@pytest.mark.parametrize("batch", range(3))
def test_offers_differ_are_true_to_their_names_and_no_play_beats_one_on_every_count(batch):
    offered = 0
    for seed in range(100 * batch, 100 * batch + 100):
        roll, wants, budget, begun = small_question(seed)
        wants = [want for want in wants if roll.mark or want[0] != "Reputation"]
        advice = advise(roll, wants, budget=budget, begun=begun)
        assert advice.best == best_play(roll, wants, budget=budget, begun=begun).best
        plays, shown = every_play(roll, budget, begun), {counts(advice.best)}
        for name, play in offers(advice):
            mine, rivals = counts(play), plays
            assert resolve(roll, play.play) == play
            if bought := re.fullmatch(r"(\d+)¤ more (.*)", name):
                assert play.group_cost == advice.best.group_cost + int(bought[1])
                check_purchase(bought[2], play, advice.best)
                rivals = every_play(roll, max(budget, play.group_cost), begun)
            else:
                check_name(name, play, plays)
            assert {c for c in map(counts, rivals) if all(map(ge, c, mine))} == {mine}, seed
            shown.add(mine)
        assert len(shown) - 1 == len(advice.offers) <= 5
        offered += len(advice.offers)
    assert offered > 50


def test_a_search_for_an_offer_stops_early_only_where_no_play_gains():
    gained = 0
    for seed in range(150):
        roll, _, budget, begun = small_question(seed)
        plays, position = (
            every_play(roll, budget, begun),
            Position.of(roll, budget, read(roll, begun)),
        )
        best, harmless = best_of(plays, ranking())[0], best_of(plays, [fewest_extra_bad])
        gains = {Highest(name, Highest(name)(best)): Highest(name) for name in roll.aspects}
        for line, gain in {**gains, Richest(best.net): attrgetter("net")}.items():
            found, _ = best_outcome(position, inserted(ranking(), line, fewest_extra_bad), 10**6)
            most = max(map(gain, harmless))
            assert gain(found) == most or most == gain(best) > gain(found), (seed, line)
            gained += most > gain(best)
    assert gained > 20


def test_a_player_who_asks_for_the_published_play_hears_that_every_aspect_could_succeed():
    advice = advise(EXAMPLE, {"Accuracy": 2, "Size": 2, "Speed": 0, "Currency": 6})
    assert [name for name, _ in offers(advice)] == [
        "every Aspect succeeds",
        "1¤ more buys success on every Aspect",
        "highest Accuracy",
        "most ¤",
        "most Advancement",
    ]


def test_two_aspects_that_swap_their_piles_are_no_new_offer():
    advice = advise(make_roll([5, 6, 6, 8, 9, 10], aspects=2, skillset=1))
    assert [name for name, _ in offers(advice)] == [
        "1¤ more buys success on every Aspect",
        "most ¤",
    ]


def test_most_money_leaves_no_aspect_extra_bad():
    most = dict(offers(advise(EXAMPLE)))["most ¤"]
    assert [most.aspects[name].tier for name in EXAMPLE.aspects] == [0, 0, 0]
    assert most.earned == 29


@pytest.mark.parametrize(("purse", "offered"), [(-2, False), (0, False), (1, True)])
def test_a_group_is_offered_only_where_the_purse_can_buy_it(purse, offered):
    hero = Character("Ada", purse, {"Cunning": 1}, {"Wealth": 1})
    roll = Roll(gather(hero, ["Cunning", "Wealth"]), (9, 10), ("Speed",))
    names = [name for name, _ in offers(advise(roll))]
    assert names == ["1¤ more buys success on every Aspect"] * offered
