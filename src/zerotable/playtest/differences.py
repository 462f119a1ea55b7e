"""How two sets of a game's rulings differ."""

import json
from dataclasses import dataclass

from zerotable.ruling import described
from zerotable.wording.rulings import in_words


@dataclass(frozen=True)
class Difference:
    """One ruling's two values as TOML writes them, and the change in a sentence."""

    key: str
    before: str
    after: str
    words: str


def differences(before: object, after: object) -> list[Difference]:
    return [
        Difference(one.key, as_toml(old), as_toml(new), _words(one.label, old, new))
        for one in described(type(before))
        if (old := getattr(before, one.key)) != (new := getattr(after, one.key))
    ]


def as_toml(value: object) -> str:
    return "none" if value is None else json.dumps(value, ensure_ascii=False)


def _words(label: str, old: object, new: object) -> str:
    return f"{label}: was {in_words(old)}, now {in_words(new)}."
