from pathlib import Path

from zerotable import doublezero, signalzero
from zerotable.files import load_character

HERO = Path("hero.toml")
BRIEF = ["signal", "Zoë", "", "Cunning", "3", "", "Wealth", "1", "", "", "", "", ""]
ZOE = signalzero.Character("Zoë", 0, {"Cunning": 3}, {"Wealth": 1})


def test_new_writes_a_signal_character_to_a_file_named_after_it(run):
    assert run("character new", answers=[*BRIEF, ""]).out.endswith("Wrote zoe.toml.\n")
    assert load_character("zoe.toml") == ZOE


def test_new_asks_again_after_each_bad_answer(run):
    answers = [
        "chess",
        "Double Zero",
        "",
        "Bond",
        "maybe",
        "",
        "16",
        "7",
        "x",
        "9",
        "8",
        "11",
        "10",
    ]
    answers += ["Driving", "Dex", "dexterity", "0", "5", "driving", ""]
    ran = run("character new hero.toml", answers=answers)
    assert (ran.status, len(ran.err.splitlines())) == (0, 8)
    hero = load_character(HERO)
    assert list(hero.attributes.values()) == [7, 9, 8, 11, 10]
    assert hero.skills == {"Driving": doublezero.Skill("Dexterity", 5)}


def test_new_takes_any_five_attributes(run):
    run("character new hero.toml --game doublezero", answers=["X", "n", *"ABaCDE", *"12345", ""])
    assert load_character(HERO).attributes == {"A": 1, "B": 2, "C": 3, "D": 4, "E": 5}


def test_new_insists_on_what_every_roll_needs(run):
    ran = run("character new hero.toml", answers=[*BRIEF[:3], "", *BRIEF[3:]])
    assert ("needs this Attribute" in ran.err, load_character(HERO)) == (True, ZOE)


def test_answers_that_end_early_write_nothing(run):
    ran = run("character new hero.toml", answers=BRIEF[:4])
    assert (ran.status, "ended" in ran.err, HERO.exists()) == (1, True, False)


def test_new_replaces_a_file_only_on_a_yes(run):
    HERO.write_text("mine")
    for answers in [""], ["n"], BRIEF, []:
        assert run("character new hero.toml", answers=answers).status == 1
        assert HERO.read_text() == "mine"
    run("character new hero.toml", answers=["y", *BRIEF])
    assert load_character(HERO) == ZOE


def test_no_answer_is_lost_to_a_file_that_is_taken_or_cannot_be_written(run):
    HERO.write_text("mine")
    run("character new no/such/folder.toml", answers=[*BRIEF, "hero.toml", "n", "other.toml"])
    assert (HERO.read_text(), load_character("other.toml")) == ("mine", ZOE)


def test_show_gives_bands_and_base_chances(run):
    rows = [line.split() for line in run("character show examples/agent.toml").out.splitlines()]
    assert ["Driving", "5", "poor", "Dexterity", "14"] in rows


def test_show_gives_a_debt_and_marks(run):
    HERO.write_text(
        'game = "signal"\nname = "X"\ncurrency = -2\nreputations.Feared = 1\n'
        "marks.reputations.Feared = 3"
    )
    out = run("character show hero.toml").out
    assert ("−2¤, in debt" in out, "3 marks" in out) == (True, True)
    assert run("character show hero.toml --json").json["marks"]["reputations"] == {"Feared": 3}


def test_check_passes_warns_or_names_the_file_and_the_key(run):
    assert run("character check examples/agent.toml --json").json["ok"]
    HERO.write_text('game = "signal"\nname = "X"\nattributes.Cunning = 3')
    ran = run("character check hero.toml")
    assert (ran.status, "no Behavior" in ran.err) == (0, True)
    HERO.write_text('game = "signal"\nname = "X"\nattributes.Cunning = 30')
    assert (
        'hero.toml: The Rank of the Attribute "Cunning"' in run("character check hero.toml").refusal
    )
