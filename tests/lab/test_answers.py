"""What the lab's page is given to draw."""

import json
import re
from collections import Counter
from dataclasses import asdict
from urllib.parse import parse_qs, urlencode

import pytest

from zerotable.errors import BadFile, OverLimit, ZerotableError
from zerotable.files import Edition, HouseRules, dump_rules, parse_rules
from zerotable.playtest.asking import ask
from zerotable.playtest.games import QUESTION_SETS
from zerotable.playtest.tuning import Sweep, tune
from zerotable.playtest.what_if import WhatIf
from zerotable.ruling import described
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
    at_8 = {it["label"]: it["points"]["8"]["value"] for it in chart["series"]}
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
    assert seen[-1]["charts"] == json.loads(json.dumps(whole.answer.charts, default=vars))
    assert answer(query, "haste") == seen[-1]


def test_a_search_in_steps_finds_what_the_tuner_finds(monkeypatch):
    monkeypatch.setattr(searches, "_STEP_SECONDS", -1)
    terms = ("success_total=9-12",), ("pool=8,skillset=2,aspects=2,chance=90%",)
    seen = [json.loads(steps.search("tier_step=4", *terms)) for _ in range(5)]
    assert [it["progress"] for it in seen] == [0, 0.25, 0.5, 0.75, 1]
    tuning = tune(Sweep.read(Rulings(tier_step=4), *terms, labelled=True))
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


@pytest.mark.parametrize(
    ("aim", "refusal"),
    [
        ("pool=6,aspects=2,pay=-1,chance=9%", "Aim 2: The pay must be"),
        ("pool=6,aspects=2", "Aim 2: A chance is written like"),
        ("pool=6=7,aspects=2,chance=9%", "Aim 2: Each of its boxes takes one number."),
    ],
)
def test_a_bad_aim_is_refused_by_its_place_in_the_form(aim, refusal):
    with pytest.raises(ZerotableError, match=refusal):
        searched(["tier_step=1"], ["pool=6,aspects=2,chance=9%", aim])


@pytest.mark.parametrize("tier", [0, 1, 2, 3])
@pytest.mark.parametrize("money", ["pay=0", "pay=6", "pay=6,budget=1"])
def test_the_roll_that_a_candidate_opens_has_the_chance_that_the_tuner_gave_it(tier, money):
    vary, aim = ["pay_with_bought_groups"], f"pool=9,skillset=1,aspects=2,tier={tier},{money}"
    aims = [f"{aim},chance=50%"]
    found, tuning = searched(vary, aims), tune(Sweep.read(Rulings(), vary, aims))
    (roll,) = found["rolls"]
    for query, candidate in zip(found["queries"], tuning.candidates, strict=True):
        (chart,) = answer(f"{query}&{urlencode(roll['values'])}", roll["question"])["charts"]
        (points,) = (it["points"] for it in chart["series"] if it["label"] == chart["focus"])
        drawn = points[str(chart["marked"] or tier)]["value"]
        assert drawn == pytest.approx(candidate.chances[0])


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


@pytest.mark.parametrize("game", QUESTION_SETS)
def test_an_edition_goes_from_a_file_through_the_address_to_the_download(game):
    edition = Edition(title="Night & day = 2", by="ليلى", notes='Say "no".\n\n100% #1')
    rules = HouseRules(edition=edition)
    opened = json.loads(steps.read_rules(dump_rules(rules).encode(), "mine.toml", game))["query"]
    assert [it.start for it in lab_games(rules) if it.game == game] == [opened]
    read = read_address(opened)
    assert (read.query, parse_rules(read.rules_file)) == (opened, rules)


def test_a_file_with_only_an_edition_has_the_default_rules():
    read = steps.read_rules(b"format = 2\n[edition]\ntitle = 'Mine'", "mine.toml", "signal")
    assert json.loads(read) == {"query": "game=signal&edition.title=Mine"}


def test_a_bad_edition_in_an_address_is_refused_by_name():
    with pytest.raises(ZerotableError, match='Did you mean "title"'):
        read_address("edition.titel=Mine")


def test_the_questions_fall_under_at_most_four_topics():
    topics = {it.game: Counter(tab.topic for tab in it.tabs) for it in lab_games(HouseRules())}
    assert list(topics["signal"].items()) == [
        ("How hard is a roll?", 5),
        ("What helps a player?", 3),
        ("Does the money work?", 3),
        ("Which rules fit best?", 2),
    ]
    assert topics["doublezero"].keys() < topics["signal"].keys()


@pytest.mark.parametrize(
    ("game", "question"), [(game, id) for game, it in QUESTION_SETS.items() for id in it.questions]
)
def test_an_answer_opens_on_one_sentence_and_names_no_ruling_by_its_key(game, question):
    found = answer(f"game={game}", question)
    assert re.fullmatch(r"((?!\. ).)+\.", found["finding"])
    keys = [it.key for it in described(QUESTION_SETS[game].rulings)]
    assert [key for key in keys if key in json.dumps(found)] == []


def test_a_file_for_the_other_game_is_refused():
    with pytest.raises(BadFile, match=r"mine\.toml has no \[doublezero\] section"):
        steps.read_rules(b"format = 1\n[signal]\ntier_step = 2", "mine.toml", "doublezero")


def test_no_question_takes_the_name_of_one_of_the_pages_own_tabs_or_keys():
    for game in lab_games(HouseRules()):
        assert not {"all", "tuner"} & QUESTION_SETS[game.game].questions.keys()
        assert not {"question", "vary", "aim"} & {it.key for it in (*game.rulings, *game.situation)}
