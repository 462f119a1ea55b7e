"""Flags that several commands share. Numbers arrive as text, to be read as people type them."""

import inspect
import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from zerotable.dice import Dice, SeededDice, SystemDice, TypedDice
from zerotable.errors import Ambiguous, BadFile
from zerotable.files import HouseRules, load_character, load_rules
from zerotable.files.characters import game_of
from zerotable.games import GAME_NAMES, Game
from zerotable.limits import MAX_COINS, whole

MAX_SEED = 2**64 - 1


def flag(usage: str, meaning: str) -> Any:
    """An option, from the way that its help shows it: `--seed N`."""
    name, _, value = usage.partition(" ")
    return typer.Option(name, metavar=value or None, help=meaning)


RulesFlag = Annotated[Path | None, flag("--rules FILE", "A house rules file.")]
JsonFlag = Annotated[bool, flag("--json", "Print JSON.")]
SeedFlag = Annotated[str | None, flag("--seed N", "The same seed gives the same dice.")]
CharacterFlag = Annotated[Path | None, flag("--character FILE", "A character file.")]


def with_shared_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command a flag for each field of the dataclass that is its first parameter."""
    first, *own = inspect.signature(command).parameters.values()
    shared = inspect.signature(first.annotation).parameters

    @wraps(command)
    def run(**given: object) -> None:
        command(first.annotation(**{name: given.pop(name) for name in shared}), **given)

    flags = [one.replace(kind=one.KEYWORD_ONLY) for one in (*shared.values(), *own)]
    flags.sort(key=lambda one: one.default is not one.empty)
    vars(run)["__signature__"] = inspect.Signature(flags)
    return run


def character_of(game: Game, path: Path, command: str = "{} roll") -> Any:
    """The character in a file, which has to be of this game. The error suggests `command`."""
    character = load_character(path)
    if (other := game_of(character)) != game:
        advice = f"Use: zerotable {command.format(other)}"
        raise BadFile(f"{path} holds a {GAME_NAMES[other]} character. {advice}")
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


def check_apart(out: Path, *sources: Path | None) -> None:
    """Refuses an `--out` that is one of the files that the command reads."""
    for source in sources:
        if source and os.path.realpath(out) == os.path.realpath(source):
            raise BadFile(f"--out would overwrite {source}. Name another file.")


def checked_seed(seed: str) -> int:
    return whole(seed, "--seed", 0, MAX_SEED)


def checked_coins(typed: str | None, name: str) -> int:
    """A sum of ¤, which is 0 when its flag is left out."""
    return 0 if typed is None else whole(typed, name, 0, MAX_COINS)
