"""Notes and partial characters, which the first release cannot read."""

import tomllib
from dataclasses import replace

import pytest

from tests.support.server import EXAMPLES
from zerotable import doublezero, files

NOTES = 'Says "no" \\ """ \'\'\'\n\n[skills] # née 雨'


@pytest.mark.parametrize("example", ["agent", "detective"])
def test_a_file_has_notes_only_while_its_character_does(example, tmp_path):
    path = tmp_path / "saved.toml"
    path.write_bytes((EXAMPLES / f"{example}.toml").read_bytes())
    plain = files.load_character(path)
    for character in replace(plain, notes=NOTES), plain:
        files.save_character(path, character)
        for text in path.read_text("utf-8"), files.dump_character(character):
            keys = tomllib.loads(text)
            assert keys.get("notes") == (character.notes or None)
            assert "partial" not in keys
            assert files.parse_character(text) == character


def test_a_partial_character_says_so_in_its_file():
    guard = doublezero.Character("Guard", {"Perception": 9}, partial=True)
    text = files.dump_character(guard)
    assert tomllib.loads(text)["format"] == 2
    assert files.parse_character(text) == guard
