"""How a question is declared, and how a game's questions are found."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from zerotable.playtest.figures import Analysis

Answering = Callable[[Any], Analysis]

# The lab groups its questions under these, or under any other topic that one of them names.
DIFFICULTY = "How hard is a roll?"
ADVANTAGE = "What helps a player?"
MONEY = "Does the money work?"
RULES = "Which rules fit best?"


@dataclass(frozen=True)
class Question:
    """`answer` takes a game's `Study`. `id` names it in an address, a report and a CSV file."""

    id: str
    text: str
    answer: Answering
    topic: str = ""
    order: int = 0


@dataclass(frozen=True)
class QuestionSet:
    """A game's questions by id, and the classes of what they are asked about.

    A `study` is a `situation` with `rulings`, `evidence`, a `character` or None, and `thorough`,
    which has a report cover more than the roll that was asked about.
    """

    rulings: type
    situation: type
    study: type
    questions: dict[str, Question]
    about_character: Answering


def question(id: str, text: str, *, topic: str, order: int) -> Callable[[Answering], Question]:
    """Makes a question of a function in any module of a game's folder. Low `order` comes first."""
    return lambda answer: Question(id, text, answer, topic, order)


def questions_in(package: str) -> dict[str, Question]:
    modules = pkgutil.iter_modules(import_module(package).__path__, f"{package}.")
    members = (it for module in modules for it in vars(import_module(module.name)).values())
    found = (it for it in members if isinstance(it, Question))
    return {it.id: it for it in sorted(found, key=lambda it: it.order)}
