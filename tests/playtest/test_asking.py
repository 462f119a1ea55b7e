import json
import subprocess
import sys
from dataclasses import asdict, replace

import pytest

from zerotable.errors import OverLimit, ZerotableError
from zerotable.playtest.asking import ask
from zerotable.playtest.differences import differences
from zerotable.playtest.games import QUESTION_SETS
from zerotable.playtest.signalzero import curves
from zerotable.playtest.what_if import WhatIf
from zerotable.signalzero import Rulings, odds, plain_pool

EASY = "success_total=4&tier_two_total=9&tier_step=30&extra_bad_below=2"
ENDS = [
    ("signal", f"{EASY}&pool=1&skillset=0&aspects=1&purse=0"),
    ("signal", f"{EASY}&pool=31&skillset=20&aspects=8&budget=1000&expenses=1000"),
    ("signal", f"{EASY}&pool=7&free_groups=0&skillset=0&pay_cap=0&standard_aspects="),
    ("signal", f"{EASY}&pool=7&pay=600&points_per_coin=1000&empty_is_extra_bad=false"),
    ("doublezero", "base=2&edge=1&rival_base=30&rival_edge=10"),
    ("doublezero", "base=29&edge=9&quality_bands=rounded"),
]


@pytest.mark.parametrize(
    "query",
    [
        "game=signal",
        "game=signal&empty_is_extra_bad=false&pool=8&pinned=true",
        "game=signal&standard_aspects=&pinned.pay_cap=0",
        "game=signal&standard_aspects=Currency%2C+%22Odd%2C+%26+End%22",
        "game=doublezero&quality_bands=rounded&rival_edge=2",
    ],
)
def test_an_address_holds_the_whole_question(query):
    assert WhatIf.from_query(query).query == query


def test_the_pinned_rules_are_asked_about_the_same_roll():
    what_if = WhatIf.from_query("?pool=8&group_cost=3&pinned.free_groups=2")
    assert what_if.as_pinned == replace(what_if, rulings=Rulings(free_groups=2), pinned=None)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("game=chess", 'No game "chess"'),
        ("pool=61", '"Dice" must be from 1 to 60, not 61'),
        ("pool=%FF", '"Dice" must be a whole number'),
        ("pool=1&pool=2", "given twice"),
        ("skilset=2", 'Did you mean "skillset"?'),
        ("game=doublezero&pool=3", "in the lab's settings for DoubleZero"),
        ("success_total=17", 'cannot be above "Least total for Tier 2"'),
        ("pinned.pool=3", 'No key "pool" in the pinned rules'),
        ("pinned=maybe", "true or false"),
        pytest.param("a" * 20_001, "The limit is 20,000", id="long"),
    ],
)
def test_nonsense_in_an_address_is_refused_with_its_cause(query, cause):
    with pytest.raises(ZerotableError) as refusal:
        WhatIf.from_query(query)
    assert cause in str(refusal.value)


def test_differences_are_told_by_their_labels():
    found = differences(Rulings(), Rulings(empty_is_extra_bad=False, standard_aspects=()))
    assert [it.words for it in found] == [
        "An empty Aspect is extra bad: was yes, now no.",
        "Standard Aspects: was Currency, Reputation and Advancement, now none.",
    ]


@pytest.mark.parametrize(("game", "query"), ENDS)
def test_every_question_is_answered_as_json_at_the_ends_of_the_controls(game, query):
    for key in QUESTION_SETS[game].questions:
        answer, _ = next(ask(WhatIf.from_query(f"game={game}&{query}"), key, rolls=10))
        json.dumps(asdict(answer), allow_nan=False)
        for chart in answer.charts:
            points = sum(len(series.points) for series in chart.series)
            assert sum(bool(cell) for row in chart.table.rows for cell in row[1:]) == points
            assert chart.simulated <= (answer.method.kind != "exact")


def test_each_tier_has_the_odds_of_its_goal():
    ((answer, progress),) = ask(WhatIf.from_query("pool=7&skillset=1&aspects=2&budget=1"), "tiers")
    every, one = (series.points for series in answer.charts[0].series)
    assert progress == 1
    for found, others in (every, None), (one, 1):
        assert found[len(found)].value < 0.0005 <= found[len(found) - 1].value
        for tier, chance in found.items():
            exact = odds(plain_pool(7, skillset=1), {"A": tier, "B": others or tier}, budget=1)
            assert chance.value == float(exact.chance)


def test_the_finding_on_tiers_goes_on_to_tier_3():
    finding = next(ask(WhatIf.from_query(""), "tiers")).answer.finding
    pool = plain_pool(12, skillset=3)
    every, one = (float(odds(pool, {"A": 3, "B": rest, "C": rest}).chance) for rest in (3, 1))
    assert finding.endswith(f"for Tier 3, that is {every:.1%} and {one:.1%}.")


def test_tiers_from_the_first_past_the_work_limit_are_simulated_around_the_truth(monkeypatch):
    exact, refused = curves.chances, []

    def limited(needs, groups, most_dice):
        if needs[0] > 16:
            refused.append(needs)
            raise OverLimit("Too much.")
        return exact(needs, groups, most_dice)

    monkeypatch.setattr(curves, "chances", limited)
    *_, (answer, _) = ask(WhatIf.from_query("pool=8&aspects=2"), "tiers", rolls=2000)
    one = answer.charts[0].series[1].points
    assert refused == [(21, 21), (21, 13)]
    assert one[2].low == one[2].high
    for tier in 3, 5:
        truth = odds(plain_pool(8, skillset=3), {"A": tier, "B": 1}).chance
        assert one[tier].low < truth < one[tier].high


def test_a_chance_with_pay_past_the_work_limit_is_simulated_around_the_truth(monkeypatch):
    def refuse(*_):
        raise OverLimit("Too much.")

    monkeypatch.setattr(curves, "chances", refuse)
    what_if = WhatIf.from_query("pool=8&aspects=2&pay=5&points_per_coin=3")
    *_, (answer, _) = ask(what_if, "tiers", rolls=2000)
    found = answer.charts[0].series[0].points[1]
    pool = plain_pool(8, skillset=3, rulings=what_if.rulings)
    assert found.low < odds(pool, {"A": 1, "B": 1, "Currency": 5}).chance < found.high


def test_a_simulations_intervals_narrow_step_by_step_until_it_has_all_its_rolls():
    answers, steps = zip(*ask(WhatIf.from_query("pool=8"), "haste", rolls=500), strict=True)
    answer = answers[-1]
    wide, narrow = (it.measures[0].value for it in (answers[0], answer))
    assert len(steps) > 2
    assert list(steps) == sorted(set(steps))
    assert narrow.high - narrow.low < wide.high - wide.low
    assert {row["rolls"] for row in answer.data} == {500}


def test_questions_and_the_tuner_need_only_plain_python():
    code = (
        "import sys; before = set(sys.modules)\n"
        "from zerotable.playtest import asking, tuning\n"
        "next(asking.ask(asking.WhatIf.from_query(''), 'campaign'))\n"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert loaded - sys.stdlib_module_names == {"zerotable"}
    assert not loaded & {"multiprocessing", "concurrent"}
