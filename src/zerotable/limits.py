"""The stated limits, and the one check that a number is whole and within its range."""

import re
import unicodedata

from zerotable.errors import OutOfRange, OverLimit, Unreadable

MAX_POOL = 60
MAX_RANK = 20
MAX_ASPECTS = 8
MAX_TRAITS = 200
MAX_NAME = 80
MAX_NOTE = 2_000
MAX_FILE_BYTES = 1_000_000
MAX_COINS = 1_000_000_000


def quote(value: object) -> str:
    """A user's value as it goes into a refusal: short, and on one line."""
    if isinstance(value, int) and abs(value) >= 10**MAX_NAME:
        return "a huge number"
    text = str(value)
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text[:MAX_NAME])
    return f'"{shown}{"…" if len(text) > MAX_NAME else ""}"'


def whole(value: object, what: str, low: int, high: int) -> int:
    """`value` as an integer from `low` to `high`. Typed digits, such as `" 7"`, count."""
    number = value
    if isinstance(value, str) and len(value) <= MAX_NOTE:
        text = unicodedata.normalize("NFKC", value).strip().replace("−", "-")
        if re.fullmatch(r"[+-]?[0-9]{1,200}", text):
            number = int(text)
    elif isinstance(value, float) and value.is_integer():
        number = int(value)
    if isinstance(number, bool) or not isinstance(number, int):
        raise Unreadable(
            f"{what} must be a whole number from {low:,} to {high:,}, not {quote(value)}."
        )
    if not low <= number <= high:
        shown = quote(number).strip('"')
        raise OutOfRange(f"{what} must be from {low:,} to {high:,}, not {shown}.")
    return number


def at_most(count: int, limit: int, what: str) -> None:
    """Refuse a count past its limit. `what` is a plural, such as "dice in a pool"."""
    if count > limit:
        raise OverLimit(f"The limit is {limit:,} {what}, and this has {count:,}.")
