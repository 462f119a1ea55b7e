"""The flags of `zerotable signal`, and what they describe: a pool, a roll, a play, a goal."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from zerotable import names, signalzero
from zerotable.cli import options
from zerotable.dice import parse_faces
from zerotable.errors import Ambiguous, UnknownName, Unreadable
from zerotable.limits import MAX_COINS, MAX_NOTE, MAX_POOL, MAX_RANK, at_most, quote, whole
from zerotable.signalzero import Character, Pool, Roll, Rulings
from zerotable.signalzero.wants import checked_want

Size = Annotated[
    str | None, typer.Option("--pool", metavar="N", help="The number of dice, with no character.")
]
Skillset = Annotated[
    str | None,
    typer.Option("--skillset", metavar="N", help="With --pool: the Skillset's Rank (default 0)."),
]
Use = Annotated[
    list[str] | None,
    typer.Option("--use", metavar="NAME", help="A trait or Skillset of the character. Repeat it."),
]
Against = Annotated[
    list[str] | None,
    typer.Option("--against", metavar="NAME=RANK", help="A trait of the opponent's. Repeat it."),
]
Aspects = Annotated[
    list[str], typer.Option("--aspects", metavar="A,B", help="The Aspects that the GM names.")
]
Faces = Annotated[
    str | None, typer.Option("--dice", metavar="DICE", help='Real dice: "2x9 1x4" or 9,9,4.')
]
Assign = Annotated[
    list[str] | None,
    typer.Option("--assign", metavar="ASPECT=DICE", help="Dice for one Aspect. Repeat it."),
]
Want = Annotated[
    list[str] | None,
    typer.Option(
        "--want",
        metavar="ASPECT=TIER",
        help="Least tiers, as in Size=2,Speed=0. 0 is not extra bad; Currency counts ¤.",
    ),
]
Budget = Annotated[
    str | None,
    typer.Option("--budget", metavar="N", help="The most ¤ to spend on groups (default 0)."),
]
Expenses = Annotated[
    str | None, typer.Option("--expenses", metavar="N", help="The ¤ that the GM charges.")
]
NoStandard = Annotated[
    bool, typer.Option("--no-standard", help="Offer no standard Aspects, such as Currency.")
]
Mark = Annotated[
    str | None, typer.Option("--mark", metavar="NAME", help="The Reputation that takes the marks.")
]


def pool(
    size: str | None,
    skillset: str | None,
    path: Path | None,
    use: Sequence[str] | None,
    against: Sequence[str] | None,
    rulings: Rulings,
    dice: str | None = None,
) -> Pool:
    """A character's pool, or a plain one. Typed `dice` can stand in for its size."""
    opposing = _opposing(against or ())
    if path is not None:
        if size is not None or skillset is not None:
            raise Ambiguous("With --character, --use gives the dice: drop --pool and --skillset.")
        character = options.character_of(Character, path)
        used = [name for typed in use or () for name in _traits(character, typed)]
        return signalzero.gather(character, used, against=opposing, rulings=rulings)
    if use:
        raise Unreadable("--use names a character's trait: add --character FILE.")
    if size is not None:
        own = whole(size, "--pool", 1, MAX_POOL)
    elif dice is not None:
        typed, theirs = len(parse_faces(dice)), sum(rank for _, rank in opposing)
        if typed <= theirs:
            raise Unreadable(f"--dice has {typed} dice, and the pool needs at least {theirs + 1}.")
        own = typed - theirs
    else:
        raise Unreadable("Give --pool N, or --character FILE with --use for each trait.")
    rank = 0 if skillset is None else whole(skillset, "--skillset", 0, MAX_RANK)
    return signalzero.plain_pool(own, skillset=rank, against=opposing, rulings=rulings)


def listed(values: Iterable[str] | None, flag: str) -> list[str]:
    """The items of comma-separated flags. An item in double quotes can hold a comma."""
    lines = [names.one_line(value, flag, MAX_NOTE) for value in values or ()]
    rows = (next(csv.reader([line], skipinitialspace=True), []) for line in lines)
    return [item.strip() for row in rows for item in row if item.strip()]


def play(roll: Roll, assign: Iterable[str] | None) -> dict[str, list[int]]:
    """The dice of each `--assign`. An Aspect that is named twice gets both lots."""
    piles: dict[str, list[int]] = {}
    for typed in assign or ():
        name, faces = _pair(typed, "--assign", "Accuracy=9,4,3")
        if "=" in name and not names.matches(name, roll.all_aspects):
            raise Unreadable(f"Cannot read {quote(typed)}: give one --assign for each Aspect.")
        piles.setdefault(roll.aspect(name), []).extend(parse_faces(faces))
    return piles


def wants(values: Iterable[str] | None) -> list[tuple[str, int]]:
    pairs = (_pair(item, "--want", "Accuracy=2,Speed=0") for item in listed(values, "--want"))
    return [(name, checked_want(name, least.replace("¤", ""))) for name, least in pairs]


def coins(typed: str | None, flag: str) -> int:
    """A sum of ¤, which is 0 when the flag is left out."""
    return 0 if typed is None else whole(typed.replace("¤", ""), flag, 0, MAX_COINS)


def _pair(typed: str, flag: str, example: str) -> tuple[str, str]:
    # A value never holds "=", so a name can.
    name, equals, value = typed.rpartition("=")
    if not equals or not name.strip():
        raise Unreadable(f"Cannot read {quote(typed)}. Write it like {flag} {example}.")
    return name.strip(), value


def _opposing(values: Iterable[str]) -> list[tuple[str, int]]:
    traits = []
    for value in values:
        at_most(len(value), MAX_NOTE, "characters in --against")
        # A comma after a Rank starts the next trait, and any other is part of a name.
        for item in re.findall(r"(?s)(.+?=\s*\d+\s*|.+)(?:,|$)", value.strip()) or [value]:
            name, rank = _pair(item, "--against", "Adulatory=2")
            traits.append((name, whole(rank, f"The Rank of {quote(name)}", 1, MAX_RANK)))
    return traits


def _traits(character: Character, typed: str) -> list[str]:
    """One trait's name or, where no trait has the whole of it, a list with commas."""
    try:
        character.trait(typed)
    except UnknownName:
        return listed([typed], "--use") or [typed]
    return [typed]
