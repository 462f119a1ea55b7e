"""A DoubleZero character, and the Base Chances that it gives."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, Self

from zerotable import names
from zerotable.errors import IllegalPlay, OutOfRange, Unreadable
from zerotable.limits import MAX_TRAITS, at_most, quote, whole

DEFAULT_ATTRIBUTES = ("Strength", "Dexterity", "Willpower", "Perception", "Intelligence")
MAX_RATING = 15
MIN_BASE = 2


def band(rating: int) -> Literal["poor", "average", "exceptional"]:
    """The word for an Attribute's or a Skill's rating."""
    rating = whole(rating, "A rating", 1, MAX_RATING)
    return "poor" if rating <= 5 else "average" if rating <= 10 else "exceptional"


@dataclass(frozen=True)
class Skill:
    """A Skill's rating, and the Attribute that it belongs to."""

    attribute: str
    rating: int


@dataclass(frozen=True)
class BaseChance:
    """A Base Chance with its working. `skill` is None for a roll without the Skill."""

    attribute: str
    attribute_rating: int
    skill: str | None = None
    skill_rating: int = 0

    @property
    def value(self) -> int:
        return max(MIN_BASE, self.attribute_rating + self.skill_rating)


@dataclass(frozen=True)
class Character:
    """Five Attributes and any number of Skills, each rated 1 to 15.

    A `partial` character, such as a guard, leaves out the Attributes that it never rolls.
    """

    name: str
    attributes: Mapping[str, int]
    skills: Mapping[str, Skill] = field(default_factory=dict)
    notes: str = ""
    partial: bool = False

    def __post_init__(self) -> None:
        lacking = len(DEFAULT_ATTRIBUTES) - len(names.mapping(self.attributes, "attributes"))
        partial = names.boolean(self.partial, "partial") and lacking > 0
        if lacking and not partial:
            raise OutOfRange(f"attributes must name five Attributes, not {len(self.attributes)}.")
        at_most(len(self.skills), MAX_TRAITS, "Skills on a character")
        attributes = {
            name: whole(rating, f"The Attribute {quote(name)}", 1, MAX_RATING)
            for name, rating in names.rekeyed(self.attributes, "Attribute").items()
        }
        skills = {
            name: Skill(
                names.find(
                    str(skill.attribute), attributes, "Attribute", f"for the Skill {quote(name)}"
                ),
                whole(skill.rating, f"The rating of the Skill {quote(name)}", 1, MAX_RATING),
            )
            for name, skill in names.rekeyed(self.skills, "Skill").items()
        }
        vars(self).update(
            name=names.clean(self.name, "The character's name"),
            attributes=attributes,
            skills=skills,
            notes=names.lines(self.notes, "The notes"),
            partial=partial,
        )

    def base_chance(self, *, skill: str | None = None, attribute: str | None = None) -> BaseChance:
        """The Base Chance of a Skill, or of an Attribute alone where the Skill is lacking."""
        if skill is not None and attribute is None:
            name = names.find(skill, self.skills, "Skill", f"on {self.name}")
            found = self.skills[name]
            return BaseChance(found.attribute, self.attributes[found.attribute], name, found.rating)
        if attribute is not None and skill is None:
            name = names.find(attribute, self.attributes, "Attribute", f"on {self.name}")
            return BaseChance(name, self.attributes[name])
        raise IllegalPlay(
            "A roll uses either a Skill, which brings its Attribute, or an Attribute."
        )

    @classmethod
    def from_data(cls, data: object) -> Self:
        """A character from a file's keys, less `game` and `format`."""
        given: dict[str, Any] = names.fields(
            data, cls.__dataclass_fields__, "a DoubleZero character", ("name", "attributes")
        )
        skills = names.mapping(given.pop("skills", {}), "skills")
        at_most(len(skills), MAX_TRAITS, "Skills on a character")
        return cls(**given, skills={name: _skill(name, entry) for name, entry in skills.items()})

    def as_data(self) -> dict[str, Any]:
        """The inverse of `from_data`."""
        data = asdict(self).items()
        return {key: value for key, value in data if value or key not in ("notes", "partial")}


def _skill(name: str, entry: object) -> Skill:
    what, keys = f"the Skill {quote(name)}", ("attribute", "rating")
    if not isinstance(entry, Mapping):
        raise Unreadable(f'Write {what} as {{ attribute = "Dexterity", rating = 5 }}.')
    given: dict[str, Any] = names.fields(entry, keys, what, keys)
    return Skill(**given)
