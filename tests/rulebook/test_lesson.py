"""Lessons under random rulings, played through the real rules."""

import json
import subprocess
import sys
from itertools import product

import pytest

from tests.rulebook.editions import random_rulings
from zerotable import doublezero, signalzero
from zerotable.dice import TypedDice
from zerotable.lesson import lesson_for
from zerotable.signalzero import Rulings

IDEAS = ["total", "groups", "share", "spare", "buy", "gather", "whole"]


def steps_of(rulings):
    return {step.idea: step.as_data() for step in lesson_for(rulings).steps}


def rolled(step, rulings, dice=None):
    dice = step["dice"] if dice is None else dice
    pool = signalzero.plain_pool(len(dice), skillset=step["skillset"], rulings=rulings)
    return signalzero.roll(pool, step["aspects"], dice=TypedDice(" ".join(map(str, dice))))


def meets_goal(step, rulings, play, purse):
    outcome = signalzero.resolve(rolled(step, rulings), play)
    reached = {name: result.tier for name, result in outcome.aspects.items()}
    if "Currency" in rulings.standard_aspects:
        reached["Currency"] = outcome.pay
    met = all(reached[name] >= least for name, least in step["wants"].items())
    return met and outcome.group_cost <= purse


def can_meet(step, rulings, dice=None, budget=0):
    return not signalzero.best_play(rolled(step, rulings, dice), step["wants"], budget=budget).unmet


def unsplit_plays(step):
    """Each group goes whole on one Aspect, or on none."""
    faces = sorted(set(step["dice"]))
    for homes in product([None, *step["wants"]], repeat=len(faces)):
        home_of = dict(zip(faces, homes, strict=True))
        yield {name: [d for d in step["dice"] if home_of[d] == name] for name in step["wants"]}


@pytest.mark.parametrize("seed", range(60))
def test_every_solution_meets_its_goal_and_no_step_can_do_without_its_idea(seed):
    rulings = random_rulings(seed)
    steps = steps_of(rulings)
    for step in steps.values():
        if "dice" in step:
            assert meets_goal(step, rulings, step["solution"], step.get("purse", 0)), step
            assert not meets_goal(step, rulings, {}, 0), step

    limited = rulings.free_groups < 10 and rulings.group_cost > 0
    assert list(steps) == [idea for idea in IDEAS if limited or idea not in ("groups", "buy")]
    total = steps["total"]
    assert not meets_goal(total, rulings, {total["aspects"][0]: total["dice"][1:]}, 0)
    share = steps["share"]
    assert not any(meets_goal(share, rulings, play, 0) for play in unsplit_plays(share))
    if limited:
        groups = steps["groups"]
        free = rolled(groups, rulings).pool.free_groups
        highest = sorted(set(groups["dice"]))[-free:]
        assert len(set(groups["dice"])) > free
        assert not can_meet(groups, rulings, [die for die in groups["dice"] if die in highest])
        assert not can_meet(steps["buy"], rulings)
        assert steps["buy"]["purse"] == rulings.group_cost


def test_the_default_lesson_has_every_idea_and_its_fourth_step_takes_pay():
    steps = steps_of(Rulings())
    assert list(steps) == IDEAS
    assert steps["spare"]["wants"] == {"Speed": 2, "Currency": 6}
    assert steps["share"]["wants"] == {"Speed": 1, "Accuracy": 0}


@pytest.mark.parametrize("off", [{"standard_aspects": []}, {"pay_cap": 0}])
def test_no_step_speaks_of_pay_where_nothing_pays(off):
    spare = steps_of(Rulings(**off))["spare"]
    assert "Currency" not in json.dumps(spare) and spare["wants"]["Speed"] == 2


def test_rules_that_no_roll_can_win_still_have_the_step_that_needs_no_win():
    assert list(steps_of(Rulings(success_total=900, tier_two_total=900))) == ["gather"]


@pytest.mark.parametrize(
    ("costs", "extra", "dice"),
    [({}, set(), 12), ({"extra_trait_cost": 0}, {"Camera"}, 13)],
)
def test_the_pool_to_gather_is_the_largest_that_the_rules_give_free(costs, extra, dice):
    step = steps_of(Rulings(**costs))["gather"]
    published = {"Cunning", "Wealth", "Seattle's Greatest Detective", "Binoculars", "Adulatory"}
    assert set(step["solution"]) == published | extra | {"Detective"}
    assert f"{dice} dice" in step["done"]


def test_an_opponents_trait_with_a_price_is_not_in_the_free_pool():
    assert "Adulatory" not in steps_of(Rulings(opponent_trait_cost=1))["gather"]["solution"]


@pytest.mark.parametrize("equal", [True, False])
@pytest.mark.parametrize("bands", ["strict", "rounded"])
def test_doublezeros_solutions_follow_its_rulings(equal, bands):
    rulings = doublezero.Rulings(target_succeeds=equal, quality_bands=bands)
    target, success, whole = (step.as_data() for step in lesson_for(rulings).steps)
    assert target["solution"] == 56 and success["solution"] == 55 + equal
    assert whole["solution"]["good"] == ("12–27" if bands == "strict" else "13–30")


def test_the_same_rules_give_the_same_lesson_in_another_process():
    code = (
        "import json; from tests.rulebook.editions import random_rulings;"
        "from zerotable.lesson import lesson_for;"
        "print(json.dumps(lesson_for(random_rulings(3)).for_page()))"
    )
    theirs = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert theirs.decode().strip() == json.dumps(lesson_for(random_rulings(3)).for_page())
