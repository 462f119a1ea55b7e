from collections import Counter
from operator import attrgetter, ge

import pytest

from tests.adviser.plain import best_of, every_play, make_roll, small_question, table_roll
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
    ranking,
)
from zerotable.signalzero.outcome import read


def shown(advice):
    return [advice.best, *(offer.outcome for offer in advice.offers)]


def counts(play):
    """All that a player could value in a play, each the higher the better."""
    tiers = {name: result.tier or 0 for name, result in play.aspects.items()}
    if play.roll.mark is None and "Reputation" in tiers:
        tiers["Reputation"] = min(0, tiers["Reputation"])
    return (*tiers.values(), play.net, -play.group_cost)


def marks(play):
    return play.advancement_marks + play.reputation_marks * bool(play.roll.mark)


def small_questions(seeds):
    for seed in seeds:
        roll, wants, budget, begun = small_question(seed)
        wants = [want for want in wants if roll.mark or want[0] != "Reputation"]
        advice = advise(roll, wants, budget=budget, begun=begun)
        assert advice.best == best_play(roll, wants, budget=budget, begun=begun).best
        yield seed, advice, budget, begun


@pytest.mark.parametrize("batch", range(3))
def test_offers_are_legal_and_differ_and_no_play_beats_one_on_every_count(batch):
    offered = 0
    for seed, advice, budget, begun in small_questions(range(100 * batch, 100 * batch + 100)):
        best, *others = shown(advice)
        for play in others:
            assert resolve(best.roll, play.play) == play
            mine, rivals = counts(play), every_play(best.roll, max(budget, play.group_cost), begun)
            assert {c for c in map(counts, rivals) if all(map(ge, c, mine))} == {mine}, seed
        assert len({*map(counts, shown(advice))}) - 1 == len(others) <= 4
        offered += len(others)
    assert offered > 50


def test_the_most_wins_are_shown_and_with_them_the_most_pay_and_marks_if_any_play_has_them():
    seen = Counter()
    for seed, advice, budget, begun in small_questions(range(2300, 2900)):
        plays = every_play(advice.best.roll, budget, begun)
        most = max(map(most_successes, plays))
        assert max(map(most_successes, shown(advice))) >= most, seed
        assert not most or all(map(most_successes, shown(advice)[1:])), seed
        winners = best_of(plays, [fewest_extra_bad, most_successes])
        won = most_successes(winners[0])
        seen["wins passed up"] += most > won
        if not won:
            continue
        ours = [play for play in shown(advice) if most_successes(play) >= won]
        assert max(play.net for play in ours) >= max(play.net for play in winners), seed
        assert any(map(marks, ours)) >= any(map(marks, winners)), seed
        usual = best_of(winners, ranking())
        seen["pay"] += max(play.net for play in winners) > usual[0].net
        seen["marks"] += any(map(marks, winners)) > any(map(marks, usual))
    assert min(seen.values()) >= 10, seen


def test_at_a_table_every_offer_wins_something_and_none_is_beaten_by_another():
    marked = 0
    for seed in range(300):
        roll = table_roll(seed)
        plays, all_won = shown(advise(roll)), dict.fromkeys(roll.aspects, 1)
        if not best_play(roll, {"Speed": 1}).unmet:
            assert all(map(most_successes, plays[1:])), seed
        for play in plays:
            assert [it for it in plays if all(map(ge, counts(it), counts(play)))] == [play], seed
        if not best_play(roll, {**all_won, "Advancement": 1}).unmet:
            assert any(marks(it) for it in plays if most_successes(it) == len(all_won)), seed
            marked += 1
    assert marked > 50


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


def test_two_aspects_that_swap_their_piles_are_no_new_offer():
    advice = advise(make_roll([8, 8, 7, 7], aspects=2, skillset=1), {"Accuracy": 2})
    tiers = [[it.aspects[name].tier for name in ("Speed", "Accuracy")] for it in shown(advice)]
    assert tiers[0] == [1, 2] and [2, 1] not in tiers


def test_the_win_that_is_given_up_for_pay_is_not_one_that_the_player_wants():
    advice = advise(make_roll([7, 7, 7, 7], aspects=2), {"Accuracy": 1})
    (paid,) = [play for play in shown(advice) if play.pay]
    assert paid.play == {"Speed": (7,), "Accuracy": (7, 7), "Currency": (7,)}


@pytest.mark.parametrize(("purse", "offered"), [(-2, False), (0, False), (1, True)])
def test_a_group_is_offered_only_where_the_purse_can_buy_it(purse, offered):
    hero = Character("Ada", purse, {"Cunning": 1}, {"Wealth": 1})
    roll = Roll(gather(hero, ["Cunning", "Wealth"]), (9, 10), ("Speed",))
    assert [it.outcome.play for it in advise(roll).offers] == [{"Speed": (10, 9)}] * offered
