import json
import pickle
import re
from fractions import Fraction
from itertools import combinations_with_replacement, permutations, product
from pathlib import Path

import pytest

from zerotable.cli import main
from zerotable.errors import OverLimit
from zerotable.files import load_rules
from zerotable.playtest import tuning
from zerotable.playtest.abolished import abolished
from zerotable.playtest.tuning import Aim, Sweep, tune
from zerotable.signalzero import Roll, Rulings, odds, plain_pool, resolve

AIM = "pool=6,skillset=1,aspects=2,chance=50%"
TWELVE = "pool=12,skillset=3,aspects=2"


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def command(line):
    return main(["tune", *line.split()])


def test_every_valid_combination_is_ranked_by_its_worst_miss_on_exact_odds(capsys):
    aims = f"--aim {AIM} --aim pool=9,aspects=1,tier=2,budget=1,chance=3/4"
    assert command(f"signal --vary success_total=14-17 --vary free_groups=0,2 {aims} --json") == 0
    expected = []
    for total, groups in product(range(14, 17), (0, 2)):
        rulings = Rulings(success_total=total, free_groups=groups)
        first = odds(plain_pool(6, skillset=1, rulings=rulings), {"A": 1, "B": 1}).chance
        second = odds(plain_pool(9, rulings=rulings), {"A": 2}, budget=1).chance
        miss = max(abs(first - Fraction(1, 2)), abs(second - Fraction(3, 4)))
        varied = {"success_total": total, "free_groups": groups}
        expected.append((miss, varied, [str(first), str(second)]))
    expected.sort(key=lambda it: (it[1]["success_total"] == 16, it[0]))
    told = json.loads(capsys.readouterr().out)
    found = [(Fraction(it["miss"]), it["rulings"], it["chances"]) for it in told["candidates"]]
    assert found == expected
    assert told["notes"][0] == (
        "Left out: 2 combinations, since success_total cannot be above tier_two_total. "
        "Raise tier_two_total in the rules, or vary it too."
    )


@pytest.mark.parametrize("tier", [0, 1, 2])
def test_an_aim_at_pay_has_the_odds_of_wanting_that_much_on_currency(tier, capsys):
    vary = {
        "points_per_coin": (1, 3),
        "pay_cap": ("none", 3, 4),
        "pay_with_bought_groups": ("true", "false"),
        "empty_is_extra_bad": ("true", "false"),
    }
    flags = " ".join(f"--vary {key}={','.join(map(str, it))}" for key, it in vary.items())
    aim = f"pool=7,skillset=1,aspects=2,tier={tier},pay=4,budget=1,chance=50%"
    assert command(f"signal {flags} --aim {aim} --json") == 0
    candidates = json.loads(capsys.readouterr().out)["candidates"]
    assert len(candidates) == 24
    for it in candidates:
        pool = plain_pool(7, skillset=1, rulings=Rulings(**it["rulings"]))
        exact = odds(pool, {"A": tier, "B": tier, "Currency": 4}, budget=1).chance
        assert it["chances"] == [str(exact)], it["rulings"]


@pytest.mark.parametrize("bought_pays", [True, False])
@pytest.mark.parametrize("pay", [1, 4])
def test_an_aim_at_pay_agrees_with_trying_every_play_of_every_roll(pay, bought_pays):
    rulings = Rulings(success_total=8, points_per_coin=2, pay_with_bought_groups=bought_pays)
    pool = plain_pool(3, rulings=rulings)

    def meets(faces, places):
        play = {
            name: [f for f, at in zip(faces, places, strict=True) if at == name]
            for name in places
            if name
        }
        result = resolve(Roll(pool, faces, ("A",), ("Currency",)), play)
        kept = {face for dice in play.values() for face in dice}
        return len(kept) <= 2 and result.aspects["A"].tier >= 1 and result.pay >= pay

    met = sum(
        len(set(permutations(faces)))
        for faces in combinations_with_replacement(range(1, 11), 3)
        if any(meets(faces, places) for places in product(("A", "Currency", ""), repeat=3))
    )
    aim = Aim(pool=3, aspects=1, pay=pay, budget=1, chance="50%")
    (found,) = tune(Sweep(rulings, {"tier_step": [5]}, [aim])).candidates
    assert met and found.chances == (Fraction(met, 1000),)


def test_an_aim_at_pay_says_when_the_rules_have_no_currency():
    found = tune(Sweep.read(Rulings(standard_aspects=()), ["tier_step=5"], [f"pay=1,{AIM}"]))
    assert found.candidates[0].chances == (0,)
    assert found.notes[0].startswith("No roll pays")


@pytest.mark.parametrize(
    ("vary", "way_out"),
    [
        (["success_total=4-5"], "Lower extra_bad_below in the rules, or vary it too."),
        (["tier_two_total=12-13"], "Lower success_total in the rules, or vary it too."),
        (
            ["success_total=16-18", "tier_two_total=17"],
            "Raise tier_two_total in the values to try.",
        ),
    ],
)
def test_a_contradiction_comes_with_its_way_out(vary, way_out):
    assert tune(Sweep.read(Rulings(), vary, [AIM])).notes[0].endswith(way_out)


@pytest.mark.parametrize(
    ("totals", "chance", "edge"),
    [("5-7", 25, "highest"), ("9-10", 45, "lowest"), ("7-9", 31, None), ("1-3", 99, None)],
)
def test_it_says_when_the_best_ends_a_range_that_could_go_on(totals, chance, edge):
    terms = [f"success_total={totals}"], [f"pool=1,aspects=1,chance={chance}%"]
    note = f"The best has the {edge} success_total tried, so a wider range may do better."
    assert tune(Sweep.read(Rulings(extra_bad_below=0), *terms)).notes == ([note] if edge else [])


def test_of_equal_misses_the_fewest_changes_from_the_given_rules_come_first():
    found = tune(Sweep.read(Rulings(tier_step=3), ["tier_step=1-5"], [AIM]))
    assert (found.candidates[0].rulings.tier_step, found.candidates[0].changed) == (3, ())
    assert found.notes == ["Varying tier_step moved no aim."]


def test_a_candidate_that_abolishes_tier_one_ranks_last_and_is_labelled(capsys):
    exact = odds(plain_pool(12, skillset=3, rulings=Rulings(success_total=16)), {"A": 1, "B": 1})
    line = f"signal --vary success_total=14-16 --aim {TWELVE},chance={float(exact.chance):.6f}"
    assert command(f"{line} --json --out best.toml") == 0
    told = json.loads(capsys.readouterr().out)
    found = [(it["rulings"]["success_total"], it["abolishes"]) for it in told["candidates"]]
    assert found == [(15, []), (14, []), (16, ["Tier 1"])]
    assert load_rules("best.toml").signal.success_total == 15
    assert told["notes"] == [
        "Ranked last, for abolishing Tier 1: 1 candidate, missing by 0 points at best."
    ]
    assert command(line) == 0
    assert re.search(r"Abolishes\n15 .*\n14 .*\n16 .* Tier 1\n", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("vary", "part"),
    [
        ("success_total=5,6", "plain failure"),
        ("extra_bad_below=0,1", "extra bad"),
        ("group_cost=0,2", "Skillsets"),
        ("free_groups=10,9", "Skillsets"),
        ("pay_cap=0,1", "pay"),
    ],
)
def test_so_does_one_that_abolishes_another_part_of_the_game(vary, part):
    found = tune(Sweep.read(Rulings(), [vary], ["pool=6,aspects=2,chance=100%"]))
    assert [it.abolishes for it in found.candidates] == [(), (part,)]


def test_a_result_is_called_abolished_only_if_no_total_gives_it():
    names = {1: "Tier 1", 0: "plain failure", -1: "extra bad"}
    for totals, empty in product(combinations_with_replacement(range(5), 3), (True, False)):
        if totals[1]:
            keys = dict(
                zip(("extra_bad_below", "success_total", "tier_two_total"), totals, strict=True)
            )
            rulings = Rulings(**keys, empty_is_extra_bad=empty)
            never = names.keys() - map(rulings.tier, range(10))
            assert set(abolished(rulings)) == {names[it] for it in never}, rulings


@pytest.mark.parametrize(
    ("vary", "words"),
    [
        ("group_cost=0", "and abolishes Skillsets."),
        ("group_cost=0,1", "Only candidates that abolish part of the game are within 5 points"),
    ],
)
def test_the_finding_says_when_only_such_a_candidate_meets_the_aims(vary, words):
    assert words in tune(Sweep.read(Rulings(), [vary], ["pool=12,aspects=2,chance=99%"])).finding


@pytest.mark.parametrize(("tier_two", "wider"), [(16, False), (17, True)])
def test_no_wider_range_is_advised_that_would_abolish_tier_one(tier_two, wider):
    terms = ["success_total=14-15"], [f"{TWELVE},chance=1%"]
    assert bool(tune(Sweep.read(Rulings(tier_two_total=tier_two), *terms)).notes) == wider


def test_the_best_is_written_over_the_given_rules_of_both_games():
    Path("house.toml").write_text("doublezero.target_succeeds = false\nsignal.group_cost = 2")
    aim = "pool=1,aspects=1,chance=30%"
    assert command(f"signal --vary success_total=5-13 --aim {aim} --rules house.toml --out b") == 0
    best = load_rules("b")
    assert best.signal == Rulings(group_cost=2, success_total=8)
    assert not best.doublezero.target_succeeds


def test_it_says_so_when_no_candidate_is_close(capsys):
    assert command("signal --vary free_groups=1-2 --aim pool=1,aspects=1,chance=90%") == 0
    assert "No candidate is within 5 points" in capsys.readouterr().out


def test_progress_counts_each_different_figure_once():
    heard, sweep = [], Sweep.read(Rulings(), ["free_groups=1-3", "tier_step=1-9"], [AIM])
    tune(pickle.loads(pickle.dumps(sweep)), lambda *told: heard.append(told))
    assert heard[-1] == (3, 3)


def test_odds_past_the_work_limit_are_left_out_and_never_guessed(monkeypatch):
    monkeypatch.setattr("zerotable.signalzero.goal_odds.diagram.MAX_STEPS", 5_000)
    aims = ["pool=23,skillset=4,aspects=3,chance=50%"]
    found = tune(Sweep.read(Rulings(tier_two_total=999), ["success_total=27,999"], aims))
    assert [it.rulings.success_total for it in found.candidates] == [999]
    assert found.notes == ["Left out: 1 combination past the limit on exact odds."]
    with pytest.raises(OverLimit, match="Every combination"):
        tune(Sweep.read(Rulings(tier_two_total=999), ["success_total=27"], aims))


@pytest.mark.parametrize(
    "typed",
    [
        "Pool = 6d10, Skillset = 1, Aspects = 2, Chance = 12.5 %",
        "pool=6 skillset=1 aspects=2 chance=12,5%",
        "chance=0.125;pool=６;skillset=1;aspects=2;",
        "pool=6，skillset=1，aspects=2，chance=1/8",
    ],
)
def test_an_aim_reads_as_people_type_it(typed):
    assert Aim.read(typed) == Aim(pool=6, skillset=1, aspects=2, chance=Fraction(1, 8))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"doublezero --vary target_succeeds --aim {AIM}", "The tuner is for Signal Zero"),
        (f"signal --vary sucess_total=1-3 --aim {AIM}", 'Did you mean "success_total"?'),
        (f"signal --vary success_total --aim {AIM}", "Give the values of success_total"),
        (f"signal --vary success_total=16-10 --aim {AIM}", "starts with the smaller"),
        (f"signal --vary success_total=0-3 --aim {AIM}", "success_total must be from 1"),
        (f"signal --vary success_total=20-22 --aim {AIM}", "cannot be above tier_two_total"),
        (f"signal --vary tier_step=1 --vary tier-step=2 --aim {AIM}", "varied twice"),
        (f"signal --vary tier_step=1,free_groups=2 --aim {AIM}", "each ruling separately"),
        (f"signal --vary standard_aspects=A --aim {AIM}", "cannot be varied"),
        (f"signal --vary tier_step=1-999 --vary group_cost=1-999 --aim {AIM}", "limit is 2,000"),
        ("signal --vary tier_two_total=13-999 --aim tier=2," + AIM, "500 different exact odds"),
        ("signal --vary tier_step=1 --aim pool=6,aspects=2", '"chance" is missing'),
        ("signal --vary tier_step=1 --aim pool=6,aspects=2,chance=90", "write 90%"),
        ("signal --vary tier_step=1 --aim pool=6,aspects=2,chance=101%", "from 0% to 100%"),
        ("signal --vary tier_step=1 --aim pool=6,aspects=2,chance=1/0", "written like 90%"),
        ("signal --vary tier_step=1 --aim pool=6,aspects=9,chance=9%", "from 1 to 8"),
        (f"signal --vary tier_step=1 --aim pool=7,{AIM}", "given twice"),
        (f"signal --vary tier_step=1 --aim pay=lots,{AIM}", "The pay must be"),
        ("signal --vary tier_step=1 --aim easy", "Write it like pool=12"),
        (f"signal --vary tier_step=1 --aim {AIM} --out .", "not a plain file"),
    ],
)
def test_a_bad_search_is_refused_before_any_work(line, cause, capsys, monkeypatch):
    monkeypatch.setattr(tuning, "tune", lambda *_: pytest.fail("Work began."))
    assert command(line) == 1
    assert cause in capsys.readouterr().err
