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
MAX_WANT = 10 * MAX_POOL  # the largest total
MAX_WANTS = 64
MAX_RULING = 1_000
MAX_FILE_BYTES = 1_000_000
MAX_COINS = 1_000_000_000

GROUPED_DIGITS = r"[1-9]\d{0,2}(?:(?:,\d{3}){1,9}|(?: \d{3}){1,9})"

_SPACES = re.compile("[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]")
# Raised and lowered digits stay as they are: 3² is not 32.
_NOT_RAISED = re.compile("[^²³¹⁰-₎]+")
_INVISIBLE = re.compile("[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]")


def quote(value: object) -> str:
    """A user's value as it goes into a refusal: short, and on one line."""
    if isinstance(value, int) and abs(value) >= 10**MAX_NAME:
        return "a huge number"
    text = plain_spaces(str(value)).replace("\t", " ")
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text[:MAX_NAME])
    return f'"{shown}{"…" if len(text) > MAX_NAME else ""}"'


def plain_spaces(text: str) -> str:
    """With an ordinary space for each no-break, thin or wide one."""
    return _SPACES.sub(" ", text)


def plain_signs(text: str) -> str:
    """Typed numbers in ASCII, from the digits, dashes and wide signs of any keyboard."""
    text = _NOT_RAISED.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    text = re.sub("[‐‒–—−]", "-", _INVISIBLE.sub("", text))
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text).strip()


def whole(value: object, what: str, low: int, high: int) -> int:
    """`value` as an integer from `low` to `high`. It may be typed: `"−1,200¤"`, `"1 200"`."""
    number = value
    if isinstance(value, str) and len(value) <= MAX_NOTE:
        text = plain_signs(value).strip("¤ ")
        if re.fullmatch(rf"[+-]?(\d{{1,200}}|{GROUPED_DIGITS})", text):
            number = int(re.sub("[, ]", "", text))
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
