"""Numbers that people type with their working: `9+5`, `12d10`, `2-30`."""

import re
from collections.abc import Callable

from zerotable.errors import Ambiguous, OutOfRange
from zerotable.limits import GROUPED_DIGITS, MAX_NAME, MAX_POOL, plain_signs, quote, whole

# A die is a W in German, and a к or a д in Russian.
_DICE = re.compile(r"(?<=\d) ?(?:dice|die|[dwкд] ?(\d*))", re.IGNORECASE)


def total(value: object, what: str, low: int, high: int) -> int:
    """`limits.whole`, which may also be typed as a sum."""
    added = _sum(_short(value)) if isinstance(value, str) else None
    return whole(value if added is None else added, what, low, high)


def pool_size(value: object, what: str) -> int:
    """A number of dice: `12`, `12d10` or `3+4`."""
    text = _short(value)
    sides = _DICE.findall(text)
    added = _sum(_DICE.sub(" ", text))
    if added is not None and set(sides) - {"", "10"}:
        raise OutOfRange(f"A pool has only d10s, not {quote(value)}. Type {added} or {added}d10.")
    if added is not None and sides and len(sides) <= text.count("+"):
        raise Ambiguous(f"{quote(value)} could add dice or a bonus. For dice, type {added}.")
    return whole(value if added is None else added, what, 1, MAX_POOL)


def span_in(text: str, what: str, read: Callable[[str, str], int] = pool_size) -> range | None:
    """The numbers of `2-30`, whose ends `read` checks, or None where `text` is not a range."""
    ends = re.fullmatch(rf"(\d+|{GROUPED_DIGITS}) ?(?:[-~〜]|\.{{2,3}}|to) ?(\d.*)", _short(text))
    if not ends:
        return None
    low, high = (read(end, what) for end in ends.groups())
    if low > high:
        raise OutOfRange(f"A range starts with the smaller: {what} {high}-{low}.")
    return range(low, high + 1)


def _short(value: object) -> str:
    return plain_signs(value) if isinstance(value, str) and len(value) <= MAX_NAME else ""


def _sum(text: str) -> int | None:
    terms = [term.strip() for term in text.split("+")]
    if not all(re.fullmatch(rf"\d+|{GROUPED_DIGITS}", term) for term in terms):
        return None
    return sum(int(re.sub("[, ]", "", term)) for term in terms)
