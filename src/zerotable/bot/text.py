"""Users' text in a message: never formatting, a link or a mention, and never too long."""

import re
from collections.abc import Iterable

# discord.utils.escape_markdown leaves links, mentions, timestamps and numbered lists alive.
_MEANINGFUL = re.compile(r"[\\*_~`|<>\[\]@]|^[-#]|:(?=\S)|(?<=\w)/|(?<=\d)\.(?= )")


def size(text: str) -> int:
    """In UTF-16 units, the largest of the ways in which a length can be counted."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def clip(text: str, limit: int) -> str:
    """For the places that show text as it is: buttons, menus, authors and footers."""
    if size(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"


def safe(line: str, limit: int = 1_000) -> str:
    """One line for the places that read Markdown, at most `limit` long once it is escaped."""
    escaped = _MEANINGFUL.sub(r"\\\g<0>", line)
    if size(escaped) <= limit:
        return escaped
    kept = clip(escaped, limit).removesuffix("…")
    cut_in_an_escape = (len(kept) - len(kept.rstrip("\\"))) % 2
    return kept[: len(kept) - cut_in_an_escape] + "…"


def lines(items: Iterable[str], limit: int) -> str:
    """As many whole lines as fit, and how many did not."""
    given = list(items)
    if size(text := "\n".join(given)) <= limit:
        return text
    kept: list[str] = []
    while size("\n".join([*kept, given[len(kept)], f"… and {len(given)} more"])) <= limit:
        kept.append(given[len(kept)])
    return "\n".join([*kept, f"… and {len(given) - len(kept)} more"])


def capital(words: str) -> str:
    """`str.capitalize` would lower the names in them."""
    return words[:1].upper() + words[1:]
