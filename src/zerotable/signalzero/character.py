"""A Signal Zero character: ranked traits, a purse and marks."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any, Self

from zerotable import names
from zerotable.errors import Ambiguous
from zerotable.limits import MAX_COINS, MAX_RANK, MAX_TRAITS, at_most, quote, whole


class Kind(StrEnum):
    """The kinds of trait, in the order of a character sheet."""

    ATTRIBUTE = "attribute"
    BEHAVIOR = "behavior"
    REPUTATION = "reputation"
    EQUIPMENT = "equipment"
    BAGGAGE = "baggage"
    SKILLSET = "skillset"

    @property
    def plural(self) -> str:
        """The key under which a character lists this kind."""
        return self.value if self in (Kind.EQUIPMENT, Kind.BAGGAGE) else f"{self.value}s"


@dataclass(frozen=True)
class Trait:
    """One ranked line of a character sheet."""

    kind: Kind
    name: str
    rank: int


@dataclass(frozen=True)
class Marks:
    """Tiers won on Advancement and on each Reputation, until the GM turns them into Ranks."""

    advancement: int = 0
    reputations: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Character:
    """Each kind of trait maps names to Ranks. `currency` is the purse, and below 0 a debt."""

    name: str
    currency: int = 0
    attributes: Mapping[str, int] = field(default_factory=dict)
    behaviors: Mapping[str, int] = field(default_factory=dict)
    reputations: Mapping[str, int] = field(default_factory=dict)
    equipment: Mapping[str, int] = field(default_factory=dict)
    baggage: Mapping[str, int] = field(default_factory=dict)
    skillsets: Mapping[str, int] = field(default_factory=dict)
    marks: Marks = field(default_factory=Marks)
    notes: str = ""

    def __post_init__(self) -> None:
        given = {kind: names.mapping(getattr(self, kind.plural), kind.plural) for kind in Kind}
        at_most(sum(map(len, given.values())), MAX_TRAITS, "traits on a character")
        vars(self).update(
            {kind.plural: _ranks(kind, traits) for kind, traits in given.items()},
            name=names.clean(self.name, "The character's name"),
            currency=whole(self.currency, "currency", -MAX_COINS, MAX_COINS),
            notes=names.lines(self.notes, "The notes"),
        )
        vars(self).update(marks=_marks(self.marks, self.reputations))

    @property
    def traits(self) -> tuple[Trait, ...]:
        return tuple(
            Trait(kind, name, rank)
            for kind in Kind
            for name, rank in getattr(self, kind.plural).items()
        )

    def trait(self, typed: str) -> Trait:
        """The trait that a name means. Where names clash, give the kind: `skillset:Detective`."""
        traits, what = self.traits, "trait"
        prefix, colon, rest = typed.partition(":")
        word = names.key(prefix).replace("behaviour", "behavior")
        kind = next((k for k in Kind if colon and word in (k.value, k.plural)), None)
        if kind:
            of_kind = tuple(trait for trait in traits if trait.kind is kind)
            # A trait's own name can look like a prefix: "Reputation: Feared".
            whole_name = names.matches(typed, [trait.name for trait in traits])
            if names.matches(rest, [trait.name for trait in of_kind]) or not whole_name:
                traits, what, typed = of_kind, kind.title(), rest.strip()
        spellings = {names.key(trait.name): trait.name for trait in traits}
        name = names.key(names.find(typed, spellings.values(), what, f"on {self.name}"))
        found = [trait for trait in traits if names.key(trait.name) == name]
        if len(found) > 1:
            choices = " or ".join(f'"{trait.kind}:{trait.name}"' for trait in found)
            raise Ambiguous(f"{self.name} has more than one {quote(typed)}. Say {choices}.")
        return found[0]

    @classmethod
    def from_data(cls, data: object) -> Self:
        """A character from a file's keys, less `game` and `format`."""
        given: dict[str, Any] = names.fields(
            data, cls.__dataclass_fields__, "a Signal Zero character", ("name",)
        )
        marks: dict[str, Any] = names.fields(
            given.pop("marks", {}), Marks.__dataclass_fields__, "marks"
        )
        return cls(**given, marks=Marks(**marks))

    def as_data(self) -> dict[str, Any]:
        """The inverse of `from_data`."""
        return {key: value for key, value in asdict(self).items() if value or key != "notes"}


def _ranks(kind: Kind, traits: Mapping[str, object]) -> dict[str, int]:
    least = 0 if kind is Kind.SKILLSET else 1
    return {
        name: whole(rank, f"The Rank of the {kind.title()} {quote(name)}", least, MAX_RANK)
        for name, rank in names.rekeyed(traits, kind.title()).items()
    }


def _marks(marks: Marks, reputations: Mapping[str, int]) -> Marks:
    tallies: dict[str, int] = {}
    given = names.mapping(marks.reputations, "marks.reputations")
    for typed, count in names.rekeyed(given, "marked Reputation").items():
        name = names.find(typed, reputations, "Reputation", "to go with marks.reputations")
        if tally := whole(count, f"The marks on {quote(name)}", 0, MAX_COINS):
            tallies[name] = tallies.get(name, 0) + tally
    return Marks(whole(marks.advancement, "marks.advancement", 0, MAX_COINS), tallies)
