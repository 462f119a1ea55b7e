"""Writing a command that a player can paste back into the shell."""

import os
import re
import shlex
import subprocess
from collections.abc import Iterable


def command(words: Iterable[str]) -> str:
    return " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    # zsh expands a leading "=", and PowerShell splits at a comma.
    if re.fullmatch(r"[\w./:-][\w./:=,-]*", word) and not (os.name == "nt" and "," in word):
        return word
    # Every shell reads these alike, and "Seattle's" is easier on the eye than 'Seattle'"'"'s'.
    if not re.search(r'["$`\\!]', word):
        return f'"{word}"'
    return subprocess.list2cmdline([word]) if os.name == "nt" else shlex.quote(word)


def flags(**given: object) -> list[str]:
    """Flags as they were given: a list repeats its flag, and None or False leaves it out."""
    words = []
    for name, value in given.items():
        flag = "--" + name.replace("_", "-")
        for item in value if isinstance(value, list) else [value]:
            if item is True:
                words.append(flag)
            elif isinstance(item, str):
                words += [flag, " ".join(item.split())]
            elif item:
                words += [flag, str(item)]
    return words
