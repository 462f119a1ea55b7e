"""The questions of `character new`. Answers come a line each, from a keyboard or a pipe."""

import io
import os
import re
import sys
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import TypeVar

from zerotable import doublezero, names, signalzero
from zerotable.cli import console
from zerotable.doublezero.character import DEFAULT_ATTRIBUTES, MAX_RATING
from zerotable.errors import BadFile, IllegalPlay, Unreadable, ZerotableError
from zerotable.files import disk, dump_character
from zerotable.files.characters import Character, game_named
from zerotable.limits import MAX_COINS, MAX_RANK, MAX_TRAITS, quote, whole
from zerotable.signalzero import Kind

_Answer = TypeVar("_Answer")

_EXAMPLES = {
    Kind.ATTRIBUTE: "Cunning",
    Kind.BEHAVIOR: "Wealth",
    Kind.REPUTATION: "Seattle's Greatest Detective",
    Kind.EQUIPMENT: "Binoculars",
    Kind.BAGGAGE: "Alcoholic",
    Kind.SKILLSET: "Detective",
}


def new_character(path: Path | None, game: str | None) -> Path:
    """Ask for a character, write it, and return where."""
    if sys.stdin is None:
        raise Unreadable("There is no input to read the answers from.")
    if isinstance(sys.stdin, io.TextIOWrapper):
        # Bytes that are not text then make one bad answer, which is asked again.
        sys.stdin.reconfigure(errors="surrogateescape")
    replace = path is not None and os.path.lexists(path)
    if path and replace and not _may_replace(path):
        raise BadFile(f"{path} is unchanged.")
    game = game or _ask("Game (doublezero or signal)", game_named)
    name = _ask("Name", lambda typed: names.clean(typed, "The character's name"))
    character = _doublezero(name) if game == "doublezero" else _signal(name)
    return _write(character, path, replace)


def _write(character: Character, path: Path | None, replace: bool) -> Path:
    """A file that cannot be written is asked for again, so that no answer is lost."""
    stem = "-".join(re.findall(r"\w+", names.fold(character.name).replace("'", "")))
    while True:
        path = path or _ask("File", _file, f"{stem[:60] or 'character'}.toml")
        if replace or not os.path.lexists(path) or _may_replace(path):
            try:
                disk.write(path, dump_character(character).encode())
            except BadFile as error:
                console.refuse(str(error))
            else:
                return path
        path, replace = None, False


def _doublezero(name: str) -> doublezero.Character:
    console.show("", "Ratings run from 1 to 15: poor to 5, average to 10, then exceptional.")
    titles: Collection[str] = DEFAULT_ATTRIBUTES
    if not _ask(f"Use {', '.join(titles)}? (y/n)", _yes, "y"):
        titles = []
        for place in range(1, len(DEFAULT_ATTRIBUTES) + 1):
            titles.append(_ask(f"Attribute {place}", partial(_new_name, "Attribute", titles, True)))
    attributes = {title: _ask(title, _rating) for title in titles}
    skills: dict[str, doublezero.Skill] = {}
    console.show("", "Skills, such as Driving. An empty answer ends the list.")
    while len(skills) < MAX_TRAITS and (
        skill := _ask("Skill", partial(_new_name, "Skill", skills, False))
    ):
        attribute = _ask("  Its Attribute", lambda typed: names.find(typed, titles, "Attribute"))
        skills[skill] = doublezero.Skill(attribute, _ask("  Its rating", _rating))
    return doublezero.Character(name, attributes, skills)


def _signal(name: str) -> signalzero.Character:
    purse = _ask("Purse, in ¤", _purse, "0")
    traits: dict[str, dict[str, int]] = {kind.plural: {} for kind in Kind}
    for kind in Kind:
        ranks, title = traits[kind.plural], kind.title()
        needed = kind in (Kind.ATTRIBUTE, Kind.BEHAVIOR)
        least = 0 if kind is Kind.SKILLSET else 1
        rank = partial(whole, what="A Rank", low=least, high=MAX_RANK)
        example = f"{kind.plural.title()}, such as {_EXAMPLES[kind]}."
        console.show("", f"{example} An empty answer ends the list.")
        while sum(map(len, traits.values())) < MAX_TRAITS and (
            trait := _ask(title, partial(_new_name, title, ranks, needed and not ranks))
        ):
            ranks[trait] = _ask("  Its Rank", rank)
    return signalzero.Character.from_data({"name": name, "currency": purse, **traits})


def _ask(question: str, read: Callable[[str], _Answer], default: str = "") -> _Answer:
    while True:
        typed = input(f"{question} [{default}]: " if default else f"{question}: ").strip()
        if not sys.stdin.isatty():
            print()
        try:
            return read(typed or default)
        except ZerotableError as error:
            console.refuse(str(error))


def _new_name(what: str, taken: Collection[str], needed: bool, typed: str) -> str:
    if typed:
        return names.distinct([*taken, typed], what)[-1]
    if needed:
        raise IllegalPlay(f"The character needs this {what}: type its name.")
    return ""


def _rating(typed: str) -> int:
    return whole(typed, "A rating", 1, MAX_RATING)


def _purse(typed: str) -> int:
    return whole(typed.replace("¤", ""), "The purse", -MAX_COINS, MAX_COINS)


def _file(typed: str) -> Path:
    if not typed.isprintable():
        raise Unreadable(f"{quote(typed)} cannot be a file's name.")
    # Path.expanduser raises on an unknown user.
    return Path(os.path.expanduser(typed.strip('"')))  # noqa: PTH111


def _yes(typed: str) -> bool:
    answer = names.key(typed)
    if answer not in ("y", "yes", "n", "no"):
        raise Unreadable(f"Answer y or n, not {quote(typed)}.")
    return answer.startswith("y")


def _may_replace(path: Path) -> bool:
    return _ask(f"{path} exists. Replace it? (y/n)", _yes, "n")
