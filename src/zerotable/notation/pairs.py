"""Names with their numbers: wants, an opponent's traits, and dice for an Aspect or a situation."""

import re
from collections.abc import Collection

from zerotable import names
from zerotable.errors import Ambiguous, Unreadable
from zerotable.limits import MAX_NOTE, MAX_RANK, MAX_WANT, plain_signs, quote, whole
from zerotable.notation.faces import parse_faces
from zerotable.notation.lists import AND, QUOTED, SEPARATORS, names_in, one_list, unquoted

_NUMBER = r"¤?[-+−]?\d++(?: ?¤)?+"
_EQUALS = re.compile(rf" ?(?:>=|[=＝≥]) ?(?i:tier ?)?(?={_NUMBER})")
_COLON = re.compile(rf" ?[:：] ?(?={_NUMBER})")
# "=2" ends a pair, whatever follows it: a missing comma must not make two wants one.
_UP_TO_A_NUMBER = re.compile(
    rf"({QUOTED}(?= ?(?:[{SEPARATORS}]|$))|{QUOTED}?+.*?={_NUMBER}(?!=|\.\d)|.+)"
    rf"(?:[ {SEPARATORS}/|+.。]|{AND})*"
)
_SIGN, _DICE = "[-+‐‒–—−＋－] ?", r"(?i: ?(?:dice|die|d10s?|d)\b)?"
_FIRST = re.compile(rf"({_SIGN}\d+){_DICE}[ ,:：=＝]+(?i:for )?(.+)")
_LAST = re.compile(rf"(.+?)(?: ?[=＝:：] ?((?:{_SIGN})?\d+)|,? \(?({_SIGN}\d+)){_DICE}\)?")


def wants_in(text: str) -> list[tuple[str, int]]:
    """Aspects with their least tiers: `Accuracy=2, Speed=0`."""
    items = (item for piece in _pieces(text) for item in names_in(piece))
    pairs = (_pair(item, "Accuracy=2,Speed=0") for item in items)
    return [(name, whole(least, f"The want on {name}", 0, MAX_WANT)) for name, least in pairs]


def ranks_in(text: str) -> list[tuple[str, int]]:
    """Traits with their Ranks. Before an `=`, a comma is part of the name: `Loud, proud=1`."""
    items = (
        item
        for piece in _pieces(text)
        for item in ([unquoted(piece)] if "=" in piece else names_in(piece))
    )
    pairs = (_pair(item, "Adulatory=2") for item in items)
    return [(name, whole(rank, f"The Rank of {quote(name)}", 1, MAX_RANK)) for name, rank in pairs]


def pile_in(text: str, aspects: Collection[str]) -> tuple[str, tuple[int, ...]]:
    """One of `aspects`, and the dice for it: `Accuracy=9,4,3`."""
    found = re.fullmatch(r"(?s)(.*\S)\s*[=＝:：](.*)", text)
    if not found:
        raise Unreadable(f"Cannot read {quote(text)}. Write it like Accuracy=9,4,3.")
    name = found[1].strip()
    if not names.matches(name, aspects):
        if re.search("[=＝]", name):
            raise Unreadable(f"Cannot read {quote(text)}: give each Aspect's dice separately.")
        name = unquoted(name)
    return names.find(name, aspects, "Aspect", "in this roll"), parse_faces(found[2])


def situation_in(text: str) -> tuple[str, str]:
    """The reason and the number in `Heavy rain=-2`, `Heavy rain -2` or `+1 die for high ground`."""
    line = names.one_line(text, "The situation", MAX_NOTE)
    first, last = _FIRST.fullmatch(line), _LAST.fullmatch(line)
    if first and last and not re.search("[=＝]", line):
        raise Ambiguous(f"{quote(line)} has two numbers of dice. Write one, like Heavy rain=-2.")
    if last:
        reason, dice = last[1], last[2] or last[3]
    elif first:
        dice, reason = first.groups()
    else:
        raise Unreadable(
            f"Cannot read {quote(line)}. Write a reason and its dice, "
            "like Heavy rain=-2 or High ground=+1."
        )
    return unquoted(reason.strip()), plain_signs(dice).replace(" ", "")


def _pieces(text: str) -> list[str]:
    line = _EQUALS.sub("=", one_list(text))
    return _UP_TO_A_NUMBER.findall(line if "=" in line else _COLON.sub("=", line))


def _pair(item: str, example: str) -> tuple[str, str]:
    # A number never holds "=", so a name can.
    found = re.fullmatch(rf"(.+?) ?[=:： ] ?({_NUMBER})", item) or re.fullmatch("(.+)=(.*)", item)
    if not found:
        raise Unreadable(f"Cannot read {quote(item)}. Write a name and a number, like {example}.")
    if "=" not in item and re.search(r" \d+ \D", found[1]):
        raise Ambiguous(f"{quote(item)} could be one name or several. Write it like {example}.")
    return unquoted(found[1].strip()), found[2]
