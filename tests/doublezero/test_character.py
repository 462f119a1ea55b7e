import pytest

from zerotable.doublezero import Character, Skill, band
from zerotable.errors import IllegalPlay, OutOfRange, OverLimit, UnknownName

ATTRIBUTES = {"Brawn": 1, "Grace": 9, "Grit": 8, "Eyes": 15, "Wits": 10}
AGENT = Character("The Agent", ATTRIBUTES, {"Driving": Skill("grace", 5)})


def test_ratings_fall_in_three_bands():
    assert [band(n) for n in range(1, 16)] == ["poor"] * 5 + ["average"] * 5 + ["exceptional"] * 5


def test_base_chance_is_attribute_plus_skill():
    base = AGENT.base_chance(skill=" driving")
    assert (base.attribute, base.skill, base.value) == ("Grace", "Driving", 14)


def test_without_the_skill_the_attribute_stands_alone_and_is_at_least_2():
    assert AGENT.base_chance(attribute="eyes").value == 15
    assert AGENT.base_chance(attribute="brawn").value == 2


def test_a_misspelt_skill_is_not_rolled_as_a_lacking_one():
    with pytest.raises(UnknownName) as refusal:
        AGENT.base_chance(skill="Drivng")
    assert str(refusal.value) == 'No Skill "Drivng" on The Agent. Did you mean "Driving"?'


@pytest.mark.parametrize("given", [{}, {"skill": "Driving", "attribute": "Eyes"}])
def test_a_roll_names_a_skill_or_an_attribute(given):
    with pytest.raises(IllegalPlay):
        AGENT.base_chance(**given)


@pytest.mark.parametrize(
    ("attributes", "skills", "error"),
    [
        ({**ATTRIBUTES, "Luck": 3}, {}, OutOfRange),
        ({"Brawn": 3}, {}, OutOfRange),
        ({**ATTRIBUTES, "Wits": 16}, {}, OutOfRange),
        (ATTRIBUTES, {"Driving": Skill("Grace", 0)}, OutOfRange),
        (ATTRIBUTES, {"Driving": Skill("Luck", 3)}, UnknownName),
        (ATTRIBUTES, {f"Skill {n}": Skill("Wits", 3) for n in range(201)}, OverLimit),
    ],
)
def test_a_character_outside_the_rules_is_refused(attributes, skills, error):
    with pytest.raises(error):
        Character("X", attributes, skills)


def test_a_character_survives_its_data():
    assert Character.from_data(AGENT.as_data()) == AGENT
