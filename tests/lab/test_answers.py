"""What the lab's page is given to draw."""

import csv
import json
from dataclasses import asdict
from urllib.parse import parse_qs

import pytest

from zerotable.errors import BadFile, OverLimit, ZerotableError
from zerotable.files import HouseRules, parse_rules
from zerotable.playtest.asking import ask
from zerotable.playtest.tuning import Sweep, tune
from zerotable.playtest.what_if import WhatIf
from zerotable.signalzero import Rulings, odds, plain_pool
from zerotable.web.lab import searches, steps
from zerotable.web.lab.facts import lab_games, read_address


def answer(query, question):
    return json.loads(steps.answer(query, question))


def test_pinned_rules_are_drawn_under_the_same_roll_and_compared_in_words():
    found = answer("pool=8&skillset=2&aspects=2&success_total=11&pinned.free_groups=2", "success")
    (chart,) = found["charts"]
    twins = {it["twin_of"]: it["label"] for it in chart["series"] if it["twin_of"]}
    assert twins == {"Skillset 2": "Skillset 2, pinned"}
    rows = csv.DictReader(chart["csv"].lstrip("\ufeff").splitlines())
    at_8 = {it["series"]: float(it["value"]) for it in rows if it["Dice in the pool"] == "8"}
    drawn = {"Skillset 2": Rulings(success_total=11), "Skillset 2, pinned": Rulings(free_groups=2)}
    for label, rulings in drawn.items():
        exact = odds(plain_pool(8, skillset=2, rulings=rulings), {"A": 1, "B": 1}).chance
        assert at_8[label] == pytest.approx(exact)
    (headline,) = found["headlines"]
    change = 100 * (at_8["Skillset 2"] - at_8["Skillset 2, pinned"])
    assert headline["change"] == f"{'up' if change > 0 else 'down'} {abs(change):.1f} points"


def test_rules_that_are_the_pinned_ones_are_drawn_once():
    assert answer("tier_step=4&pinned.tier_step=4", "success") == answer("tier_step=4", "success")


def test_asking_again_leads_to_the_answer_that_the_whole_simulation_gives(monkeypatch):
    monkeypatch.setattr(steps, "ROLLS", 600)
    query = "aspects=1&skillset=0&purse=77"
    seen = [answer(query, "haste")]
    while seen[-1]["progress"] < 1:
        seen.append(answer(query, "haste"))
    assert len(seen) > 1
    *_, whole = ask(WhatIf.from_query(query), "haste", rolls=600)
    assert seen[-1]["charts"][0]["csv"] == whole.answer.charts[0].csv
    assert answer(query, "haste") == seen[-1]


def test_a_search_in_steps_finds_what_the_tuner_finds(monkeypatch):
    monkeypatch.setattr(searches, "_STEP_SECONDS", -1)
    terms = ("success_total=9-12",), ("pool=8,skillset=2,aspects=2,chance=90%",)
    seen = [json.loads(steps.search("tier_step=4", *terms)) for _ in range(5)]
    assert [it["progress"] for it in seen] == [0, 0.25, 0.5, 0.75, 1]
    tuning = tune(Sweep.read(Rulings(tier_step=4), *terms))
    found = seen[-1]["candidates"]
    assert found["table"] == json.loads(json.dumps(asdict(tuning.table(10))))
    rules = [WhatIf.from_query(query).rulings for query in found["queries"]]
    assert rules == [it.rulings for it in tuning.candidates]


def searched(vary, aims):
    while not (found := json.loads(steps.search("", tuple(vary), tuple(aims)))["candidates"]):
        pass
    return found


def test_the_search_that_the_tuner_opens_on_has_a_close_answer_inside_its_ranges():
    (terms,) = (parse_qs(game.search) for game in lab_games(HouseRules()) if game.search)
    found = searched(terms["vary"], terms["aim"])
    assert (found["close"], found["notes"]) == (True, [])


def test_the_tuner_names_rulings_as_their_controls_do():
    aims = ["pool=6,skillset=1,aspects=2,chance=1%"]
    found = searched(["success_total=15-17", "empty_is_extra_bad=false", "tier_step=1-2"], aims)
    assert len(found["notes"]) == 4
    assert '"An empty Aspect is extra bad" = no' in found["finding"]
    assert "_" not in "".join([found["finding"], *found["notes"]])
    for values in "", "0", "x", "9-3", "20", "1=2":
        with pytest.raises(ZerotableError, match="Least total that succeeds") as refusal:
            searched([f"success_total={values}"], aims)
        assert "_" not in str(refusal.value)


def test_a_refused_search_is_refused_again():
    for _ in range(2):
        with pytest.raises(OverLimit):
            steps.search("", ("tier_step=1-99", "group_cost=1-99"), ("pool=8,aspects=2,chance=9%",))


@pytest.mark.parametrize("query", ["game=signal", "game=signal&standard_aspects=Luck&pay_cap=6"])
def test_downloaded_rules_read_back_as_they_were(query):
    file = read_address(f"{query}&pool=3&pinned.tier_step=2").rules_file
    assert parse_rules(file).signal == WhatIf.from_query(query).rulings
    read = json.loads(steps.read_rules(file.encode(), "mine.toml", "signal"))
    assert WhatIf.from_query(read["query"]) == WhatIf.from_query(query)


def test_a_file_for_the_other_game_is_refused():
    with pytest.raises(BadFile, match=r"mine\.toml has no \[doublezero\] section"):
        steps.read_rules(b"format = 1\n[signal]\ntier_step = 2", "mine.toml", "doublezero")


def test_no_question_takes_the_name_of_one_of_the_pages_own_tabs_or_keys():
    for game in lab_games(HouseRules()):
        assert not {"all", "tuner"} & set(game.questions)
        assert not {"question", "vary", "aim"} & {it.key for it in (*game.rulings, *game.situation)}
