"""The only source of faces: the operating system, a seed, or real dice typed in."""

import random
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Protocol

from zerotable.errors import Ambiguous, IllegalPlay, OutOfRange, Unreadable
from zerotable.limits import MAX_NOTE, MAX_POOL, at_most, quote, whole

__all__ = ["Dice", "SeededDice", "SystemDice", "TypedDice", "format_groups", "parse_faces"]


class Dice(Protocol):
    """Anything that can be rolled."""

    def pool(self, count: int) -> tuple[int, ...]:
        """The faces of `count` d10, each 1 to 10."""

    def percentile(self) -> int:
        """Two d10 read as tens and ones: 1 to 100."""


class _RandomDice:
    _random: random.Random

    def pool(self, count: int) -> tuple[int, ...]:
        # Of Python's generator, only random() is promised to repeat in later versions.
        return tuple(int(self._random.random() * 10) + 1 for _ in range(count))

    def percentile(self) -> int:
        tens, ones = self.pool(2)
        return _read_percentile(tens % 10, ones % 10)


class SystemDice(_RandomDice):
    """Faces from the operating system's randomness."""

    def __init__(self) -> None:
        self._random = random.SystemRandom()


class SeededDice(_RandomDice):
    """The same faces for the same seed, on every machine."""

    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(seed)


class TypedDice:
    """The real dice on the table: `"2x9 6 0"` for a pool; `"07"` or `"70+6"` for a percentile."""

    def __init__(self, text: str) -> None:
        self._text = text

    def pool(self, count: int) -> tuple[int, ...]:
        faces = parse_faces(self._text)
        if len(faces) != count:
            raise IllegalPlay(
                f"The pool has {count} {'die' if count == 1 else 'dice'}, and "
                f"{len(faces)} {'was' if len(faces) == 1 else 'were'} typed."
            )
        return faces

    def percentile(self) -> int:
        match _words(self._text):
            case ["0"]:
                raise Ambiguous('"0" is only one die. Type both: 00 for a hundred, or 10 for ten.')
            case ["00" | "000"]:
                return 100
            case [number] if re.fullmatch("[0-9]+", number):
                return whole(number, "A percentile roll", 1, 100)
            case [_, "10"]:
                raise Ambiguous(f"{quote(self._text)} reads two ways. Type 0 for a die on 10.")
            case [tens, ones] if re.fullmatch("[0-9]0? [0-9]", f"{tens} {ones}"):
                return _read_percentile(int(tens[0]), int(ones))
        raise Unreadable(
            f"Cannot read {quote(self._text)} as percentile dice. Type tens, then ones: 07 or 70+6."
        )


def _read_percentile(tens: int, ones: int) -> int:
    return 10 * tens + ones or 100


def _words(text: str) -> list[str]:
    at_most(len(text), MAX_NOTE, "characters of dice")
    plain = re.sub(r"\s*[xX×✕✖*]\s*", "x", unicodedata.normalize("NFKC", text))
    return re.findall(r"[^\s,;+()\[\]、\ufe0f\u200b]+", plain)


def parse_faces(text: str) -> tuple[int, ...]:
    """Faces from `"2×9 6"`, `"2x9,6"` or `"9 9 6"`, in the order typed. A 0 is a 10."""
    faces: list[int] = []
    for word in _words(text):
        match = re.fullmatch("(?:([0-9]{1,18})x)?([0-9]{1,18})", word)
        if not match:
            raise Unreadable(
                f"Cannot read {quote(word)} as dice. Type faces (9 9 4) or count×face (2x9 1x4)."
            )
        count, face = int(match[1] or 1), int(match[2])
        if face > 10:
            raise OutOfRange(f"A d10 cannot show {face}. Put a space or a comma between dice.")
        if not count:
            raise OutOfRange(f"{quote(word)} is no dice. The count comes first: 2x0 is two 10s.")
        at_most(len(faces) + count, MAX_POOL, "dice in a pool")
        faces += [face or 10] * count
    return tuple(faces)


def format_groups(faces: Iterable[int]) -> str:
    """Faces as Number Groups, lowest first: `"1×6 2×9"`."""
    return " ".join(f"{count}×{face}" for face, count in sorted(Counter(faces).items()))
