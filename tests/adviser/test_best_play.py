import json
import pickle
from dataclasses import replace
from pathlib import Path

import pytest

from tests.adviser.plain import cp_sat_rank, make_roll
from zerotable.dice import parse_faces
from zerotable.errors import (
    CannotAfford,
    IllegalPlay,
    OutOfRange,
    OverLimit,
    UnknownName,
    Unreadable,
)
from zerotable.signalzero import Character, Roll, gather, resolve
from zerotable.signalzero.adviser import advise, best_play
from zerotable.wording.advice import named_plays

CASES = json.loads(Path(__file__).with_name("advice.json").read_text())
EXAMPLE = replace(make_roll(parse_faces("2x1 3x3 2x4 2x6 1x7 2x9"), skillset=3), expenses=4)


def tiers(outcome):
    return [outcome.aspects[name].tier for name in outcome.roll.aspects]


def characters_roll(dice, currency, aspects=("Speed",)):
    """One free group, and no Reputation to mark."""
    hero = Character("Ada", currency, {"Cunning": len(dice) - 1}, {"Wealth": 1})
    pool = gather(hero, ["Cunning", "Wealth"])
    return Roll(pool, dice, aspects, pool.rulings.standard_aspects)


@pytest.mark.parametrize("case", CASES)
def test_best_play_has_the_rank_that_cp_sat_proved(case):
    roll = make_roll(case["dice"], case["aspects"], case["skillset"])
    advice = best_play(roll, budget=case["budget"])
    assert cp_sat_rank(advice.best) == case["rank"]
    assert advice.proven
    assert resolve(roll, advice.best.play) == advice.best


def test_without_wants_the_published_dice_win_every_aspect():
    advice = best_play(EXAMPLE)
    assert tiers(advice.best) == [2, 2, 1]
    assert named_plays(advice) == [("Wins every Aspect", advice.best)]
    assert not advice.unmet


def test_the_published_wants_get_the_published_tiers_and_the_spare_3_as_pay():
    advice = best_play(EXAMPLE, {"Accuracy": 2, "Size": 2, "Speed": 0, "Currency": 6})
    assert tiers(advice.best) == [0, 2, 2]
    assert (advice.best.earned, advice.best.spent, advice.unmet) == (9, 0, ())


def test_an_earlier_want_wins_and_a_later_one_is_still_tried():
    advice = best_play(EXAMPLE, [("size", 4), ("Speed", 4), ("Accuracy", 1)])
    assert advice.unmet == ("Speed",)
    assert tiers(advice.best) == [0, 1, 4]


def test_begun_dice_stay_where_they_are():
    best = best_play(EXAMPLE, begun={"speed": [1], "Currency": [7]}).best
    assert 1 in best.play["Speed"]
    assert 7 in best.play["Currency"]


def test_groups_that_were_begun_stay_past_the_budget_and_count_toward_it():
    roll, begun = make_roll([7, 8, 9, 10], aspects=1), {"Speed": [7, 8]}
    for budget, spent in (0, 1), (1, 1), (2, 2):
        assert best_play(roll, budget=budget, begun=begun).best.spent == spent


@pytest.mark.parametrize(("purse", "spent"), [(-3, 0), (0, 0), (1, 1), (9, 2)])
def test_the_purse_caps_the_budget(purse, spent):
    assert best_play(characters_roll((8, 9, 10), purse), budget=5).best.spent == spent


def test_dice_that_the_ranking_has_no_use_for_win_marks():
    roll = make_roll([9, 9], aspects=1, tier_step=50, standard_aspects=("Advancement",))
    assert best_play(roll).best.advancement_marks == 0
    roll = make_roll([9] * 4, aspects=1, tier_step=50, standard_aspects=("Advancement",))
    assert best_play(roll).best.play == {"Speed": (9, 9), "Advancement": (9, 9)}


def test_reputation_gets_no_dice_unasked_where_there_is_none_to_mark():
    roll = make_roll([9] * 4, aspects=1, tier_step=50, standard_aspects=("Reputation",))
    assert best_play(roll).best.play == {"Speed": (9, 9)}
    assert best_play(replace(roll, mark="Feared")).best.reputation_marks == 2


@pytest.mark.parametrize(
    ("question", "error"),
    [
        ({"wants": {"Sped": 1}}, UnknownName),
        ({"wants": {"Speed": -1}}, OutOfRange),
        ({"wants": [("Speed", 1)] * 65}, OverLimit),
        ({"wants": "Speed=1"}, Unreadable),
        ({"budget": -1}, OutOfRange),
        ({"begun": {"Speed": [9, 9]}}, IllegalPlay),
        ({"begun": {"Speed": [8, 9]}}, CannotAfford),
    ],
)
def test_a_question_that_breaks_a_rule_is_refused(question, error):
    with pytest.raises(error):
        best_play(characters_roll((8, 9, 10), 0), **question)


def test_advice_survives_pickling_and_json():
    advice = advise(EXAMPLE, {"Speed": 9})
    assert pickle.loads(pickle.dumps(advice)) == advice
    data = json.loads(json.dumps(advice.as_data()))
    assert data.items() >= advice.best.as_data().items()
    assert (data["unmet"], data["proven"]) == (["Speed"], True)
    assert data["offers"][0] == advice.offers[0].outcome.as_data()


def test_a_want_of_marks_with_no_reputation_to_take_them_is_refused_with_the_cause():
    with pytest.raises(IllegalPlay, match="there is none to mark"):
        best_play(characters_roll((9, 9, 9), 0), {"Reputation": 1})


def test_begun_dice_on_reputation_are_not_completed_into_a_mark_that_has_nowhere_to_go():
    advice = advise(characters_roll((4, 10, 10), 1), budget=1, begun={"Reputation": [4]})
    assert advice.best.play == {"Speed": (10, 10), "Reputation": (4,)}
