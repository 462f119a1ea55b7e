import csv
import json
import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import product
from math import prod
from pathlib import Path

import pytest

from tests.table.campaigns import CAMPAIGNS
from tests.table.playing import ASPECTS, DICE, PLAY, TRAITS, new_table, stakeout
from zerotable.cli import main
from zerotable.playtest.real.luck import usual_wins
from zerotable.playtest.real.pace import median_interval
from zerotable.playtest.real.reporting import report
from zerotable.service.exports import export

RELEASED = Path(__file__).parents[1] / "released" / "a8dcf3b"
BEST = {"Speed": [9, 6, 3], "Accuracy": [6, 4, 3, 3], "Size": [9, 4]}
# A second item of Equipment costs 1¤ as the dice are rolled.
PAID = {"use": [*TRAITS, "Lens"], "dice": f"{DICE} 1"}


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def table():
    gm = new_table("signal")
    ann = gm.join("Ann")
    return gm, ann, ann.character("detective", currency=50)


def saved(seat, name="table.json", change=lambda data: None):
    data = json.loads("".join(export(seat.reader, "json")))
    change(data)
    Path(name).write_text(json.dumps(data), "utf-8")
    return name


def run(game, *exports, flags=()):
    tables = [word for path in exports for word in ("--table", str(path))]
    return main(["playtest", game, *tables, "--out", "out", *flags])


def rows(name):
    with Path("out", f"{name}.csv").open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def columns(name, *keys):
    return [tuple(row[key] for key in keys) for row in rows(name)]


def said(capsys):
    return " ".join("".join(capsys.readouterr()).split())


def test_the_published_example_is_a_trade_for_pay_and_no_mistake(table):
    gm, ann, detective = table
    roll = stakeout(*table)
    ann.do("confirm", roll=roll, play=PLAY)
    assert run("signal", saved(gm)) == 0
    (row,) = rows("signal-table")
    wanted = {"roll": roll, "pool": 12, "groups": 4, "aspects": 3, "won": 2, "best_won": 3}
    wanted |= {"chance": 0.8922942982, "typed": 1, "trade": 1, "short": 0}
    assert {key: float(row[key]) for key in wanted} == wanted
    ledger = columns("signal-purses", "opening", "pay", "expenses", "purse")
    assert ledger == [("50", "6", "-4", str(ann.purse(detective)))]


def test_only_a_play_that_gains_nothing_for_what_it_loses_falls_short(table):
    gm, ann, _ = table
    favoured = {"Speed": [9, 9, 6, 4, 3], "Accuracy": [6, 4], "Size": [3, 3]}
    marked = {"Advancement": [9, 9], "Speed": [6], "Accuracy": [6], "Size": [4, 4]}
    for play in BEST, favoured, marked, {"Speed": [9, 4], "Accuracy": [6], "Size": [6]}:
        ann.do("confirm", roll=stakeout(*table), play=play)
    assert run("signal", saved(gm)) == 0
    verdicts = map("".join, columns("signal-table", "choice", "trade", "short"))
    assert list(verdicts) == ["000", "100", "010", "001"]


def test_a_roll_is_judged_under_its_own_rulings_and_compared_under_others(table):
    gm, ann, _ = table
    ann.do("confirm", roll=stakeout(*table), play=BEST)
    gm.do("change_table", rulings={"success_total": 20, "tier_two_total": 25})
    ann.do("confirm", roll=stakeout(*table), play=BEST)
    Path("hard.toml").write_text("[signal]\nsuccess_total = 40\ntier_two_total = 45")
    assert run("signal", saved(gm), flags=["--compare", "hard.toml"]) == 0
    found = columns("signal-table", "won", "best_won", "other_won")
    assert found == [("3", "3", "0"), ("0", "2", "0")]
    assert run("signal", "table.json") == 0
    assert not Path("out", "signal-other-rules.csv").exists()


def test_voided_undone_and_open_rolls_are_left_out_with_their_money(table):
    gm, ann, _ = table
    kept = stakeout(*table)
    ann.do("confirm", roll=kept, play=PLAY)
    ann.do("confirm", roll=(undone := stakeout(*table)), play=PLAY)
    gm.do("undo", roll=undone)
    gm.do("void", roll=stakeout(*table))
    stakeout(*table)
    assert run("signal", saved(gm)) == 0
    assert columns("signal-table", "roll") == [(str(kept),)]
    assert columns("signal-purses", "pay", "expenses", "other") == [("6", "-4", "0")]
    page = Path("out", "signal-table.html").read_text("utf-8")
    assert "Left out: 1 voided, 1 undone and 1 still open." in page


def purse_section(seat):
    """The section on purses, and the `purse` of each roll."""
    sections = {it.id: it.answers[0] for it in report("signal", [Path(saved(seat))]).sections}
    return sections["purses"], [row["purse"] for row in sections["table"].data]


def course(section):
    (line,) = section.charts[-1].series
    return [point.value for point in line.points.values()]


def test_the_purses_chart_files_and_words_all_agree_with_the_ledger():
    gm = new_table("signal")
    ann = gm.join("Ann")
    detective = ann.character("detective", currency=50, equipment={"Binoculars": 2, "Lens": 1})
    table = gm, ann, detective
    ann.do("confirm", roll=(undone := stakeout(*table, **PAID)), play=PLAY)
    ann.do("confirm", roll=stakeout(*table, **PAID), play=PLAY)
    gm.do("undo", roll=undone)
    gm.do("void", roll=stakeout(*table, **PAID))
    ann.do("confirm", roll=stakeout(*table), play=PLAY)
    stakeout(*table, **PAID)
    for seat in gm, ann:
        section, after_each_roll = purse_section(seat)
        assert after_each_roll == [50 - 1 + 2, 50 - 1 + 2 + 2]
        assert course(section) == [50, 49, 51, 53, ann.purse(detective)]
        assert {key: it for key, it in section.data[0].items() if it} == {
            "character": "The Detective",
            "opening": 50,
            "pay": 12,
            "traits": -1,
            "expenses": -8,
            "open_rolls": -1,
            "purse": 52,
        }
        assert "1 purse went from 50¤ to 52¤" in section.finding
        assert "−1¤ extra traits, −8¤ expenses and −1¤ open rolls" in section.finding


def test_a_purse_that_changes_hands_adds_up_in_every_seats_report(table):
    gm, ann, detective = table
    bo = gm.join("Bo")
    ann.do("confirm", roll=stakeout(*table), play=PLAY)
    ann.do("confirm", roll=(hidden := stakeout(*table, visibility="private")), play=PLAY)
    gm.do("give_character", character=detective, seat=bo.id)
    bo.do("confirm", roll=stakeout(gm, bo, detective), play=PLAY)
    gm.do("undo", roll=hidden)
    assert bo.purse(detective) == 54
    # Ann never hears of the refund, and Bo never hears of the roll.
    for seat, other, purses in (
        (gm, 0, [50, 52, 54]),
        (ann, 2, [50, 52, 54]),
        (bo, -2, [54, 56, 54]),
    ):
        section, _ = purse_section(seat)
        assert (section.data[0]["other"], course(section)) == (other, purses)
        assert f"from {purses[0]}¤ to {purses[-1]}¤" in section.finding
        assert ("other" in section.finding) == bool(other)


def test_a_renamed_trait_keeps_its_uses_and_a_replaced_one_does_not(table):
    gm, ann, detective = table
    ann.do("confirm", roll=stakeout(*table), play=PLAY)
    for old, new in ("Binoculars", "Glass"), ("Glass", "Lens"):
        ann.do("edit_character", character=detective, renames={"equipment": {old: new}})
    ann.do("edit_character", character=detective, changes={"behaviors": {"Wealth": None, "Wit": 1}})
    for seat in gm, ann:
        assert run("signal", saved(seat)) == 0
        uses = dict(columns("signal-traits", "trait", "rolls"))
        assert (uses["Lens"], uses["Wit"], uses["Alcoholic"]) == ("1", "0", "0")


@pytest.mark.parametrize(
    ("game", "whose", "renamed"),
    [("signal", "Bo", ["Van", "Feared"]), ("doublezero", "GM", ["Racing"])],
)
def test_a_trait_that_was_renamed_in_an_earlier_release_keeps_its_uses(game, whose, renamed):
    assert run(game, RELEASED / game / f"{whose}.json") == 0
    assert {(name, "1") for name in renamed} <= set(columns(f"{game}-traits", "trait", "rolls"))


def test_namesakes_stay_apart_when_tables_are_pooled():
    for name, copies in ("Friday", 2), ("Sunday", 1):
        gm = new_table("doublezero")
        ann = gm.join("Ann")
        for _ in range(copies):
            ann.do("doublezero_roll", character=ann.character("agent"), skill="Driving")
        saved(gm, name, lambda data, name=name: data["events"][0]["setup"].update(name=name))
    assert run("doublezero", "Friday", "Sunday") == 0
    assert columns("doublezero-table", "player", "character") == [
        ("Ann (Friday)", "The Agent (Friday)"),
        ("Ann (Friday)", "The Agent (Friday) #2"),
        ("Ann (Sunday)", "The Agent (Sunday)"),
    ]


def test_fair_dice_are_ordinary_and_typed_ones_stand_apart(table):
    gm, ann, detective = table
    for _ in range(150):
        made = ann.do("signal_roll", character=detective, use=TRAITS, aspects=ASPECTS)
        ann.do("confirm", roll=made["roll"]["id"], play={})
    for _ in range(30):
        ann.do("confirm", roll=stakeout(*table, dice="6x1 6x2"), play={})
    assert run("signal", saved(gm)) == 0
    found = columns("signal-luck", "which", "rolls", "luck")
    assert found[:2] == [("The table's dice", "150", "ordinary"), ("Typed dice", "30", "unlucky")]


def test_the_time_to_confirm_is_a_players_own_and_shows_them_learning(table, capsys):
    gm, ann, detective = table
    bo = gm.join("Bo")
    for seat, character in (ann, detective), (bo, bo.character("detective")):
        for _ in range(14):
            seat.do("confirm", roll=stakeout(gm, seat, character), play=PLAY)
    gm.do("confirm", roll=stakeout(*table), play=PLAY)
    ann.do("confirm", roll=stakeout(*table), play=PLAY)
    seconds = [*[60] * 5, *[20] * 9] * 2 + [30, 3600]

    def clock(data):
        now, waits = datetime(2026, 1, 1, tzinfo=UTC), iter(seconds)
        for event in data["events"]:
            now += timedelta(seconds=next(waits) if event["type"] == "roll_confirmed" else 7)
            event["at"] = now.isoformat()

    assert run("signal", saved(gm, change=clock)) == 0
    found = columns("signal-table", "seconds", "timed")
    assert found == list(zip(map(str, seconds), "1" * 28 + "00", strict=True))
    words = said(capsys)
    assert "were 60 over each player's first five" in words
    assert "20 after their tenth. That is clearly quicker" in words


def test_a_check_has_its_chance_its_quality_and_what_other_rules_would_give(capsys):
    gm = new_table("doublezero")
    gm.do("change_table", typed_dice=True)
    for dice in "06", "70", "00":
        gm.do("doublezero_roll", base=14, edge=5, dice=dice, label="=1+1")
    Path("under.toml").write_text("[doublezero]\ntarget_succeeds = false")
    assert run("doublezero", saved(gm), flags=["--compare", "under.toml"]) == 0
    assert columns("doublezero-table", "label", "chance", "won", "quality", "other_quality") == [
        ("'=1+1", "0.7", "1", "4", "4"),
        ("'=1+1", "0.7", "1", "1", "0"),
        ("'=1+1", "0.7", "0", "0", "0"),
    ]
    assert "too few rolls to tell luck from design" in said(capsys)


@pytest.mark.parametrize("game", CAMPAIGNS)
def test_a_players_export_reports_only_what_the_player_saw(game):
    gm = new_table(game)
    for seat in gm, *CAMPAIGNS[game](gm):
        assert run(game, saved(seat)) == 0
        latest = {event.roll.id: event.roll.status for event in seat.log if event.roll}
        done = [(str(roll),) for roll, status in sorted(latest.items()) if status == "done"]
        assert columns(f"{game}-table", "roll") == done
        page = Path("out", f"{game}-table.html").read_text("utf-8")
        assert ("may see" in page) == (seat is not gm)


@pytest.mark.parametrize("game", CAMPAIGNS)
def test_the_releases_exports_are_pooled_with_todays_but_no_table_twice(game, capsys):
    gm = new_table(game)
    CAMPAIGNS[game](gm)
    counts = []
    for exports in [saved(gm)], [RELEASED / game / "Ada.json"]:
        assert run(game, *exports) == 0
        counts.append(len(rows(f"{game}-table")))
    assert run(game, "table.json", RELEASED / game / "Ada.json") == 0
    assert len(rows(f"{game}-table")) == sum(counts)
    assert run(game, RELEASED / game / "GM.json", RELEASED / game / "Ada.json") == 1
    assert "would count twice" in said(capsys)


@pytest.mark.parametrize("whose", [0, 1])
def test_damage_is_refused_with_its_place_and_the_earlier_report_stays(table, whose, capsys):
    table[1].do("confirm", roll=stakeout(*table), play=PLAY)
    assert run("signal", saved(table[whose])) == 0
    before, last = rows("signal-table"), len(table[whose].log)
    saved(table[whose], change=lambda data: data["events"][-1]["roll"]["dice"].pop())
    assert run("signal", "table.json") == 1
    assert f"table.json: Event {last} of the export is damaged" in said(capsys)
    assert rows("signal-table") == before


def test_a_gms_export_that_lacks_a_roll_is_refused(table, capsys):
    table[1].do("confirm", roll=stakeout(*table), play=PLAY)
    assert run("signal", saved(table[0], change=lambda data: data["events"].pop(-2))) == 1
    assert "table.json: The export lacks events" in said(capsys)


@pytest.mark.parametrize(
    ("game", "path", "flags", "cause"),
    [
        ("signal", "table.json", [], "no finished roll"),
        ("doublezero", "table.json", [], "Use: zerotable playtest signal"),
        ("signal", "missing.json", [], "Cannot read missing.json"),
        ("signal", "table.json", ["--rules", "any.toml"], "use --compare"),
        ("signal", "table.json", ["--expenses", "4"], "--expenses is not for --table"),
    ],
)
def test_a_refusal_names_its_cause(table, game, path, flags, cause, capsys):
    saved(table[0])
    assert run(game, path, flags=flags) == 1
    assert cause in said(capsys)


def test_the_usual_range_of_wins_is_that_of_every_outcome_counted():
    chance = random.Random(1)
    for _ in range(20):
        chances, counted = [chance.random() for _ in range(10)], Counter()
        for won in product((0, 1), repeat=10):
            counted[sum(won)] += prod(p if w else 1 - p for p, w in zip(chances, won, strict=True))
        tails = {
            n: min(sum(counted[k] for k in range(n + 1)), sum(counted[k] for k in range(n, 11)))
            for n in range(11)
        }
        assert list(usual_wins(chances)) == [n for n, tail in tails.items() if tail > 0.025]


def test_a_medians_interval_is_the_sign_tests():
    found = median_interval(range(1, 21))
    assert (found.value, found.low, found.high) == (10.5, 6, 15)
