"""The sheets' fonts, and what they cannot draw.

Typst brings Libertinus Serif and DejaVu Sans Mono. Matplotlib brings DejaVu Sans, which every
font list in the templates ends with, so it alone decides whether a character can be drawn.
"""

import unicodedata
from functools import cache
from pathlib import Path

import matplotlib
from matplotlib.ft2font import FT2Font

from zerotable.limits import quote
from zerotable.wording.numbers import count

FOLDER = Path(matplotlib.get_data_path(), "fonts", "ttf")
STAND_IN = "□"
MOST_WARNINGS = 20


@cache
def _drawable() -> frozenset[str]:
    regular, bold = (
        FT2Font(str(FOLDER / file)).get_charmap()
        for file in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf")
    )
    return frozenset(map(chr, regular.keys() & bold.keys()))


class Lettering:
    """Makes users' text drawable, and remembers what it had to replace."""

    def __init__(self) -> None:
        self._missing: dict[str, str] = {}

    def __call__(self, text: str) -> str:
        missing = [letter for letter in text if letter not in _drawable()]
        for letter in missing:
            self._missing.setdefault(letter, text)
        return text.translate(dict.fromkeys(map(ord, missing), STAND_IN))

    @property
    def warnings(self) -> tuple[str, ...]:
        found = list(self._missing.items())
        lines = [
            f"The sheet's fonts cannot draw {_named(letter)} in {quote(text)}; "
            "a box stands in its place."
            for letter, text in found[:MOST_WARNINGS]
        ]
        if rest := "".join(letter for letter, _ in found[MOST_WARNINGS:]):
            lines.append(f"Nor can they draw {count(len(rest), 'more character')}: {quote(rest)}.")
        return tuple(lines)


def _named(letter: str) -> str:
    code = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}"
    return f"{quote(letter)} ({code.strip()})"
