import re
from dataclasses import replace
from itertools import product

import pytest

from zerotable.dice import SeededDice
from zerotable.errors import OverLimit
from zerotable.files import load_character
from zerotable.playtest import page, reporting
from zerotable.playtest.asking import ask
from zerotable.playtest.evidence import Evidence
from zerotable.playtest.signalzero import Study, curves
from zerotable.playtest.signalzero.players import BEST
from zerotable.playtest.signalzero.purchases import spending
from zerotable.playtest.signalzero.simulations import play_rolls
from zerotable.playtest.what_if import WhatIf
from zerotable.signalzero import Character, Rulings, plain_pool
from zerotable.signalzero.goal_odds import odds

STUDY = Study()
# Low totals keep the exact odds quick.
QUICK = Rulings(success_total=7, tier_two_total=12, extra_bad_below=3)


def report(study, versions, rolls=100):
    return reporting.report("signal", replace(study, evidence=Evidence(1, rolls)), versions)


def answers(rulings, study=STUDY, rolls=100):
    return {section.id: section.answers[0] for section in report(study, [rulings], rolls).sections}


def chance(size, skillset, tier=1, rulings=Rulings(), budget=0):  # noqa: B008 - frozen
    pool = plain_pool(size, skillset=skillset, rulings=rulings)
    return odds(pool, dict.fromkeys("ABC", tier), budget=budget).chance


def rows(answer, **match):
    return [row for row in answer.data if match.items() <= row.items()]


@pytest.fixture(scope="module")
def default():
    return answers(Rulings(), rolls=400)


def test_the_known_odds_open_the_report(default):
    assert "37.1% of rolls of 8 dice, 89.2% of 12 and 99.5% of 16" in default["success"].finding
    assert default["success"].method.kind == "exact"


def test_doubt_ends_at_the_first_pool_with_95_percent(default):
    assert chance(5, 3) < 0.05 <= chance(6, 3)
    assert chance(13, 3) < 0.95 <= chance(14, 3)
    assert "in doubt with 6 to 13 dice, and all but settled from 14" in default["doubt"].finding


def test_a_rank_is_worth_the_dice_that_it_saves_for_an_even_chance(default):
    (second,), (third,) = (rows(default["skillset"], aspects=3, skillset=s) for s in (2, 3))
    for row in second, third:
        size = int(row["dice_for_even_chance"])
        assert chance(size, row["skillset"]) < 0.5 < chance(size + 1, row["skillset"])
    assert third["dice_saved"] == second["dice_for_even_chance"] - third["dice_for_even_chance"]


def test_the_item_that_matches_a_group_is_the_lowest_that_does(default):
    assert chance(12 + 2, 3) < chance(12, 3, budget=1) <= chance(12 + 3, 3)
    assert "from 89.2% to 98.3%, which takes an item (1¤) of Rank 3" in default["spending"].notes[0]


def test_a_campaigns_profit_agrees_with_the_profit_of_single_rolls(default):
    (single,) = rows(default["profit"], pool=12)
    (end,) = rows(default["campaign"], player="Buys for Currency", rolls_played=40)
    assert default["profit"].finding.startswith("Yes")
    assert single["mean_profit_low"] < (end["mean_purse_high"] - 5) / 40
    assert single["mean_profit_high"] > (end["mean_purse_low"] - 5) / 40


def test_simulated_pay_covers_the_exact_chance_of_that_pay(default):
    curves = {it.label: it.points for it in default["pay"].charts[1].series}
    # The first player also takes pay from a roll that cannot be won everywhere.
    for player, tier, besides in (
        ("Most pay, all won", 1, 1 - chance(12, 3)),
        ("Most pay, no extra bad", 0, 0),
    ):
        wants = {**dict.fromkeys("ABC", tier), "Currency": 30}
        exact = odds(plain_pool(12, skillset=3), wants).chance
        assert curves[player][30].low - besides <= exact <= curves[player][30].high


def test_dear_groups_do_not_hide_what_the_free_ones_pay():
    finding = next(ask(WhatIf.from_query("group_cost=8"), "profit")).answer.finding
    assert float(re.search(r"the free groups can pay ([\d.]+)¤", finding)[1]) > 9


def test_simulated_intervals_cover_the_exact_odds():
    missed = tried = 0
    for size, skillset in (6, 3), (8, 3), (12, 3), (12, 1), (10, 2), (24, 0):
        exact = {
            "all_succeed": chance(size, skillset),
            "extra_bad": 1 - chance(size, skillset, tier=0),
        }
        for seed in range(4):
            samples = play_rolls(SeededDice(seed), 300, plain_pool(size, skillset=skillset), 3)
            for what, truth in exact.items():
                found = samples[BEST, what].share
                tried += 1
                missed += not found.low <= truth <= found.high
    # One 95% interval in twenty should miss; seven of these would happen one time in a hundred.
    assert (tried, missed < 7) == (48, True)


def test_odds_past_the_work_limit_are_simulated_and_said_to_be(monkeypatch):
    exact = curves.chances

    def limited(needs, groups, most_dice):
        if (needs, groups) == ((7, 7, 7), 1):
            raise OverLimit("Too much.")
        return exact(needs, groups, most_dice)

    monkeypatch.setattr(curves, "chances", limited)
    found = answers(QUICK)
    (row,) = rows(found["success"], aspects=3, skillset=0, pool=12)
    assert row["chance_low"] < chance(12, 0, rulings=QUICK) < row["chance_high"]
    assert found["success"].method.kind == "exact and simulated"
    assert found["extra-bad"].method.kind == "exact"


@pytest.mark.parametrize(
    ("change", "findings"),
    [
        (
            {"group_cost": 0, "empty_is_extra_bad": False},
            {
                "skillset": "Nothing",
                "spending": "There is no choice",
                "profit": "Not by buying",
                "extra-bad": "It can always be avoided",
            },
        ),
        (
            {"standard_aspects": (), "extra_trait_cost": 0, "free_groups": 0},
            {"profit": "No: Currency is not", "spending": "On a group, since Equipment is free"},
        ),
        (
            {"group_cost": 1000, "free_groups": 0, "success_total": 10},
            {"profit": "Not by buying: with", "spending": "Coin for coin, on Equipment of Rank 1"},
        ),
        (
            {"success_total": 1000, "tier_two_total": 1000},
            {
                "skillset": "It cannot be said",
                "spending": "On neither",
                "doubt": "never comes into",
            },
        ),
        (
            {"success_total": 1, "extra_bad_below": 0, "free_groups": 10},
            {"doubt": "jumps from hopeless to safe at 3 dice"},
        ),
    ],
)
def test_findings_follow_the_house_rules(change, findings):
    made = report(STUDY, [replace(QUICK, **change)])
    found = {section.id: section.answers[0].finding for section in made.sections}
    assert {key: words for key, words in findings.items() if words not in found[key]} == {}
    assert b"".join(page.html(made, "")).count(b"<section") == len(found)


def test_the_verdict_on_spending_is_the_cheaper_rescue_of_the_two_that_it_prints():
    verdicts = set()
    rolls = (3, 1), (4, 3), (5, 1), (8, 1), (14, 1), (60, 1)
    for (pool, skillset), group, item in product(rolls, (1, 3, 40), (0, 1, 5)):
        rulings = replace(QUICK, group_cost=group, extra_trait_cost=item)
        said = spending.answer(
            replace(STUDY, pool=pool, skillset=skillset, rulings=rulings)
        ).finding
        verdicts.add(re.match(r"Coin for coin, on \w+|On \w+", said)[0])
        if said.startswith("Coin for coin"):
            prices = re.search(r"rescues a roll for ([\d.]+)¤(?:.*against ([\d.]+)¤)?", said)
            assert float(prices[1]) <= float(prices[2] or "inf"), said
        if lift := re.search(r"from (\S+%) to (\S+%)", said):
            assert lift[1] != lift[2], said
        assert not (said.startswith(("On a group", "Coin")) and "next to nothing" in said)
    assert len(verdicts) == 5


def test_a_comparison_gives_both_rules_the_same_dice_and_moves_only_what_changed():
    comparison, *sections = report(STUDY, [QUICK, replace(QUICK, points_per_coin=3)]).sections
    differing = {it.id for it in sections if it.answers[0] != it.answers[1]}
    assert differing == {"pay", "profit", "campaign"}
    assert (
        "points_per_coin from 1 to 3 leaves every chance of success"
        in comparison.answers[0].finding
    )


def test_a_characters_best_free_roll_is_the_reference_roll():
    study = replace(STUDY.of(load_character("examples/detective.toml")), expenses=4)
    found = answers(QUICK, study)
    (row,) = rows(found["character"], skillset="Detective 3", pool=10, aspects=3)
    assert row["all_succeed"] == pytest.approx(chance(10, 3, rulings=QUICK))
    (end,) = rows(found["campaign"], player="Never buys", rolls_played=40)
    assert 5 - 4 * 40 <= end["mean_purse"] < 0


def test_a_character_past_the_pool_limit_is_cut_to_it():
    ranks = {"Best": 20}
    giant = Character("Giant", -9, ranks, ranks, ranks, ranks, skillsets={"All": 20, "Some": 7})
    assert "cut to the limit of 60" in answers(QUICK, STUDY.of(giant))["character"].notes[0]
