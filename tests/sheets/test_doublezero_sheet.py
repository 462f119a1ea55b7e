import re

import pytest

from tests.sheets.reading import pages
from zerotable.doublezero import Character, Rulings, Skill, resolve
from zerotable.doublezero.character import DEFAULT_ATTRIBUTES
from zerotable.files import HouseRules, load_character

SPAN = r"(\d\d–\d\d|\d\d|–)"
QUALITIES = ("excellent", "very_good", "good", "average")


def printed_ranges(back):
    table = back.replace("Target Excellent Very Good Good Average", "").split("FAILS")[1]
    return {
        int(target): spans
        for target, *spans in re.findall(rf"(\d+) {SPAN} {SPAN} {SPAN} {SPAN}(?= )", table)
    }


def look_up(spans, roll):
    for quality, span in zip(QUALITIES, spans, strict=True):
        ends = [int(end) for end in span.split("–") if end]
        if ends and ends[0] <= roll <= ends[-1]:
            return quality
    return "failure"


@pytest.mark.parametrize("bands", ["strict", "rounded"])
@pytest.mark.parametrize("target_succeeds", [True, False])
def test_the_printed_ranges_read_every_roll_as_the_rules_do(bands, target_succeeds):
    rulings = Rulings(quality_bands=bands, target_succeeds=target_succeeds)
    front, back = pages("doublezero", HouseRules(doublezero=rulings))
    printed = printed_ranges(back)
    checks = {base * edge: (base, edge) for base in range(2, 31) for edge in range(1, 11)}
    assert printed.keys() == checks.keys()
    for target, (base, edge) in checks.items():
        for roll in range(1, 101):
            assert look_up(printed[target], roll) == resolve(base, edge, roll, rulings).quality
    assert ("A roll equal to the Target succeeds too" in front) == target_succeeds
    assert ("house rules in force" in front) == (rulings != Rulings())


def test_the_published_examples_are_on_the_back():
    printed = printed_ranges(pages("doublezero")[1])
    assert (printed[70][0], printed[110][1], printed[130][2]) == ("01–06", "11–21", "26–64")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_front_multiplies_every_base_chance_by_every_edge_factor(paper):
    front, _ = pages("doublezero", paper=paper)
    rows = ([base, *(base * edge for edge in range(1, 11))] for base in range(2, 31))
    assert " ".join(str(number) for row in rows for number in row) in front


def test_skills_show_their_attribute_rating_and_base_chance():
    front, _ = pages(load_character("examples/agent.toml"))
    assert "The Agent" in front
    assert "Strength Dexterity Willpower Perception Intelligence 7 9 8 11 10" in front
    assert (
        "Driving Dexterity 5 14 Lockpicking Dexterity 8 17 Surveillance Perception 12 23" in front
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_200_skills_continue_after_the_sheet_that_has_both_tables(paper):
    skills = {f"Skill {n:03}": Skill("Strength", n % 15 + 1) for n in range(200)}
    front, back, *more = pages(
        Character("Polymath", dict.fromkeys(DEFAULT_ATTRIBUTES, 7), skills), paper=paper
    )
    assert "240 270 300" in front
    assert len(printed_ranges(back)) == 147
    row = r"Skill (\d+) Strength (\d+) (\d+)"
    found = re.findall(row, " ".join([front, *more]))
    assert [tuple(map(int, it)) for it in found] == [
        (n, n % 15 + 1, n % 15 + 8) for n in range(200)
    ]
    assert f"{200 - len(re.findall(row, front))} MORE FROM PAGE 3" in front


def test_skills_name_long_attributes_by_letter():
    attributes = {f"A very long Attribute {n}": n + 1 for n in range(5)}
    front, _ = pages(Character("X", attributes, {"Judo": Skill("A very long Attribute 2", 4)}))
    assert "C: A very long Attribute 2" in front
    assert "Judo C 4 7" in front
