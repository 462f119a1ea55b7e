"""Asking for a DoubleZero character, and showing one."""

from rich.console import RenderableType

from zerotable import names
from zerotable.cli import console, prompts
from zerotable.doublezero import Character, Skill, band
from zerotable.doublezero.character import DEFAULT_ATTRIBUTES, MAX_RATING
from zerotable.limits import MAX_TRAITS
from zerotable.wording.numbers import count


def ask_character(name: str) -> Character:
    console.show("", "Ratings run from 1 to 15: poor to 5, average to 10, then exceptional.")
    titles = list(DEFAULT_ATTRIBUTES)
    if not prompts.confirm(f"Use {', '.join(titles)}?", "y"):
        titles = []
        for place in range(1, len(DEFAULT_ATTRIBUTES) + 1):
            titles.append(prompts.new_name(f"Attribute {place}", "Attribute", titles, needed=True))
    attributes = {title: _rating(title) for title in titles}
    skills: dict[str, Skill] = {}
    console.show("", "Skills, such as Driving. An empty answer ends the list.")
    while len(skills) < MAX_TRAITS and (
        skill := prompts.new_name("Skill", "Skill", skills, needed=False)
    ):
        its = prompts.ask("  Its Attribute", lambda typed: names.find(typed, titles, "Attribute"))
        skills[skill] = Skill(its, _rating("  Its rating"))
    return Character(name, attributes, skills)


def _rating(question: str) -> int:
    return prompts.number(question, "A rating", 1, MAX_RATING)


def shown(character: Character) -> list[RenderableType]:
    attributes = console.columns("Attribute", "Rating", "", right=[1])
    for name, rating in character.attributes.items():
        attributes.add_row(name, str(rating), band(rating))
    skills = console.columns("Skill", "Rating", "", "Attribute", "Base Chance", right=[1, 4])
    for name, skill in character.skills.items():
        base = character.base_chance(skill=name).value
        skills.add_row(name, str(skill.rating), band(skill.rating), skill.attribute, str(base))
    return [attributes, "", skills if character.skills else "No Skills."]


def summary(character: Character) -> str:
    return count(len(character.skills), "Skill")
