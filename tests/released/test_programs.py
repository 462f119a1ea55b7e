"""A program or a script that follows a release's docs keeps working."""

import shutil

from tests.released import library, terminal
from tests.released.promises import Promises, documented
from tests.released.recording import read_lines


def test_the_commands_give_the_same_json_and_status_from_the_same_files(release):
    recorded = {old["line"]: old for old in read_lines(release / "commands.jsonl")}
    today = {line: terminal.answer(release / "files", line) for line in recorded}
    words = documented(release, "commands", "files", "rules", "tuning") | {"status", "json"}
    assert not list(Promises(words).broken(recorded, today, "commands"))


def test_saving_a_roll_writes_the_same_file(release, tmp_path):
    shutil.copy(release / "files/detective.toml", tmp_path / "saved.toml")
    assert terminal.run(tmp_path, terminal.SAVE)[0] == 0
    assert (tmp_path / "saved.toml").read_bytes() == (release / "files/saved.toml").read_bytes()


def test_every_command_keeps_its_documented_flags(release):
    today, words = terminal.flags(), documented(release)
    for command, flags in read_lines(release / "flags.jsonl"):
        assert words.intersection(flags) <= set(today[command]), command


def test_the_library_keeps_its_documented_names_and_signatures(release):
    words = documented(release, "library", "files", "rules", "tuning")
    recorded = library.shown(dict(read_lines(release / "library.jsonl")), words)
    today = library.signatures(recorded)
    assert not list(Promises(words | library.KEYS).broken(recorded, today, "library"))
