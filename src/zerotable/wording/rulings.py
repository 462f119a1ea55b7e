"""A ruling's value in words."""

from zerotable.wording.numbers import listed


def in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return listed(value) if value else "none"
    return "none" if value is None else str(value)
