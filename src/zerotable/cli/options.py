"""Options that several commands share.

Numbers arrive as text and go through `limits.whole`, whose refusal names the range.
"""

from pathlib import Path
from typing import Annotated, TypeVar

import typer

from zerotable import doublezero, signalzero
from zerotable.cli import console
from zerotable.dice import Dice, SeededDice, SystemDice, TypedDice
from zerotable.errors import Ambiguous, BadFile
from zerotable.files import HouseRules, load_character, load_rules
from zerotable.limits import whole

MAX_SEED = 2**64 - 1


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        console.say(f"zerotable {version('zerotable')}")
        raise typer.Exit


Version = Annotated[
    bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
]
RulesFile = Annotated[
    Path | None, typer.Option("--rules", metavar="FILE", help="A house rules file.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[
    str | None, typer.Option("--seed", metavar="N", help="The same seed gives the same dice.")
]
CharacterFile = Annotated[
    Path | None, typer.Option("--character", metavar="FILE", help="A character file.")
]

_Character = TypeVar("_Character", doublezero.Character, signalzero.Character)


def character_of(game: type[_Character], path: Path) -> _Character:
    """The character in a file, which has to be of this game."""
    character = load_character(path)
    if not isinstance(character, game):
        title, command = (
            ("Signal Zero", "signal")
            if game is doublezero.Character
            else ("DoubleZero", "doublezero")
        )
        raise BadFile(f"{path} holds a {title} character. Use: zerotable {command} roll")
    return character


def dice_source(typed: str | None, seed: str | None) -> Dice:
    """The dice of `--dice` or `--seed`, or else the operating system's."""
    if typed is not None and seed is not None:
        raise Ambiguous("Give either --dice, for dice already rolled, or --seed.")
    if typed is not None:
        return TypedDice(typed)
    return SystemDice() if seed is None else SeededDice(checked_seed(seed))


def house_rules(path: Path | None) -> HouseRules:
    """The rulings of `--rules`, or the defaults."""
    return HouseRules() if path is None else load_rules(path)


def checked_seed(seed: str) -> int:
    return whole(seed, "--seed", 0, MAX_SEED)
