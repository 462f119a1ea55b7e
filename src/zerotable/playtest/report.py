"""What a report holds: questions, each with its answer under one or two sets of rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from zerotable.games import GAME_NAMES, Game
from zerotable.playtest.differences import as_toml
from zerotable.playtest.figures import Analysis
from zerotable.ruling import Ruling, described

VERSIONS = ("In force", "Compared")


@dataclass(frozen=True)
class Section:
    """A question, with an answer for each of the report's sets of rules."""

    id: str
    question: str
    answers: Sequence[Analysis]


@dataclass(frozen=True)
class Report:
    """`rulings` are those in force and then any compared ones. `settings` make it again.

    A report on `real` play has one answer to each question, and the rulings of its latest roll.
    """

    game: Game
    introduction: str
    rulings: Sequence[Any]
    sections: Sequence[Section]
    settings: Mapping[str, int] = field(default_factory=dict)
    real: bool = False

    @property
    def title(self) -> str:
        return GAME_NAMES[self.game]

    @property
    def values(self) -> dict[Ruling, list[str]]:
        """Each ruling's value in each set of rules, as a house rules file writes it."""
        return {
            one: [as_toml(getattr(version, one.key)) for version in self.rulings]
            for one in described(type(self.rulings[0]))
        }
