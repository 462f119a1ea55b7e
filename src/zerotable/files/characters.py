"""Character files: reading them, and writing them without losing comments or order."""

import codecs
import os
from collections.abc import Mapping, MutableMapping
from typing import Any

import tomlkit

from zerotable import doublezero, names, signalzero
from zerotable.errors import BadFile, Unreadable
from zerotable.files import disk, document
from zerotable.games import Game, game_named

Character = doublezero.Character | signalzero.Character

_GAMES: dict[Game, type[Character]] = {
    "doublezero": doublezero.Character,
    "signal": signalzero.Character,
}


def game_of(character: Character) -> Game:
    return next(game for game, kind in _GAMES.items() if isinstance(character, kind))


def parse_character(content: str | bytes, source: str = "The character") -> Character:
    """A character of either game from a file's content. `source` names it in a refusal."""
    with document.naming(source):
        data = document.parse(content)
        game = document.take(data, "game")
        if game is None:
            raise Unreadable('The key "game" is missing: it is "doublezero" or "signal".')
        return _GAMES[game_named(game)].from_data(data)


def load_character(path: disk.FilePath) -> Character:
    """Read a character file."""
    return parse_character(disk.read(path), str(path))


def dump_character(character: Character) -> str:
    """A new character file's text."""
    file = tomlkit.document()
    file.update(format=document.FORMAT, game=game_of(character))
    data = character.as_data().items()
    _update(file, {}, {key: it for key, it in data if not isinstance(it, Mapping) or _filled(it)})
    return tomlkit.dumps(file)


def save_character(path: disk.FilePath, character: Character) -> None:
    """Write a character atomically. In a file that exists, only changed values are touched."""
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name too long
        return disk.write(path, dump_character(character).encode())
    raw = disk.read(path)
    before = parse_character(raw, str(path))
    if game_of(before) != game_of(character):
        raise BadFile(f"{path} holds a character of the other game.")
    file = tomlkit.parse(document.text_of(raw))
    _update(file, before.as_data(), character.as_data())
    text = tomlkit.dumps(file).replace("\n", "\r\n" if b"\r\n" in raw else "\n")
    content = text.encode("utf-8-sig" if raw.startswith(codecs.BOM_UTF8) else "utf-8")
    if parse_character(content, str(path)) != character:
        raise BadFile(f"{path} is laid out in a way that cannot be updated; it is unchanged.")
    return disk.write(path, content)


def _update(
    table: MutableMapping[str, Any], before: Mapping[str, Any], after: Mapping[str, Any]
) -> None:
    for key in before.keys() - after.keys():
        del table[names.find(key, table, "key")]
    for key, value in after.items():
        if value == before.get(key):
            continue
        spelled = key if key in table else next(iter(names.matches(key, table)), key)
        if not isinstance(value, Mapping):
            table[spelled] = value
        elif spelled in table:
            inner = table[spelled]
            if isinstance(inner, tomlkit.items.Table) and inner.is_super_table():
                # tomlkit lends a header that was never written the comment of the one below it.
                inner.trivia.comment = inner.trivia.comment_ws = ""
            _update(inner, before.get(key, {}), value)
        elif isinstance(table, tomlkit.TOMLDocument):
            table[spelled] = {
                name: _inline(item) if isinstance(item, Mapping) else item
                for name, item in _filled(value).items()
            }
        else:
            table[spelled] = _inline(value)


def _inline(values: Mapping[str, Any]) -> tomlkit.items.InlineTable:
    table = tomlkit.inline_table()
    table.update(values)
    return table


def _filled(values: Mapping[str, Any]) -> dict[str, Any]:
    """Without the empty parts of `marks`, which are the defaults."""
    if values == {"advancement": 0, "reputations": {}}:
        return {}
    return {key: value for key, value in values.items() if value != {}}
