"""Reading what players type in a command's options and in forms."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from zerotable import doublezero, names, signalzero
from zerotable.errors import Ambiguous, IllegalPlay, NotFound, Unreadable
from zerotable.limits import MAX_NOTE, quote
from zerotable.service import Credential
from zerotable.signalzero import Kind
from zerotable.table import commands
from zerotable.table.records import GM, Sheet
from zerotable.table.views import View

# An item in double quotes, straight or a phone's, can hold a comma.
_ITEM = re.compile(r"""\s*(?:["“”]([^"“”]+)["“”]\s*(?:[,，、]|$)|([^,，、]+))""")
_LINK = re.compile(r"/t/([0-9a-z]{1,32})/join#(seat|invite)=([\w-]+)")
_ATTRIBUTE = " (Attribute)"


def items(text: str | None, known: Collection[str] = ()) -> list[str]:
    """A list with commas, unless the whole of it is a `known` name."""
    line = names.one_line(text or "", "A list", MAX_NOTE)
    if names.matches(line, known):
        return [line]
    return [item for pair in _ITEM.findall(line) if (item := "".join(pair).strip())]


def pair(item: str, example: str) -> tuple[str, str]:
    """`Size=2` or `Size 2`."""
    if found := re.fullmatch(r"(.+?)\s*[=: ]\s*([-+−]?\d+)\s*¤?", item):
        return found[1], found[2]
    raise Unreadable(f"Cannot read {quote(item)}. Write a name and a number, like {example}.")


def seat_link(text: str) -> Credential:
    """Its refusals never quote the text, which may be a secret."""
    found = _LINK.search(text)
    if not found or found[2] != "seat":
        what = "That is an invite, and" if found else "I cannot read that link:"
        raise Unreadable(f"{what} I need the link to your own seat, which has #seat= in it.")
    return Credential.of_token(found[1], found[3])


def _named(sheets: Iterable[Sheet]) -> dict[str, Sheet]:
    """Characters that share a name are told apart by their ids."""
    given = list(sheets)
    counts = Counter(names.key(sheet.name) for sheet in given)
    return {s.name if counts[names.key(s.name)] == 1 else f"{s.name} #{s.id}": s for s in given}


def playable(view: View) -> dict[str, Sheet]:
    return _named(sheet for sheet in view.characters if view.you in (sheet.seat, GM))


def character(view: View, typed: str | None, seat: int | None = None) -> Sheet:
    """The character that is named, or else the only one of `seat`, by default the viewer's."""
    known = playable(view)
    if typed is not None:
        return known[names.find(typed, known, "character", "of yours")]
    own = {name: sheet for name, sheet in known.items() if sheet.seat == (seat or view.you)}
    if len(own) > 1:
        raise Ambiguous(f"Say which character, such as {quote(next(iter(own)))}.")
    if not own:
        raise NotFound("That takes a character. Name one, or bring one with /character add.")
    return next(iter(own.values()))


def rollable(sheet: Sheet) -> dict[str, doublezero.BaseChance]:
    """Every Skill and Attribute, under a name that tells them apart."""
    found = doublezero.Character.from_data(sheet.data)
    chances = {name: found.base_chance(skill=name) for name in found.skills}
    for name in found.attributes:
        clash = names.matches(name, found.skills)
        chances[name + _ATTRIBUTE if clash else name] = found.base_chance(attribute=name)
    return chances


def skill(sheet: Sheet, typed: str) -> dict[str, str]:
    """A roll's `skill` or its `attribute`."""
    known = rollable(sheet)
    found = known[names.find(typed, known, "Skill or Attribute", f"on {sheet.name}")]
    return {"skill": found.skill} if found.skill else {"attribute": found.attribute}


def ranks(sheet: Sheet, kind: Kind) -> Mapping[str, int]:
    found: Mapping[str, int] = getattr(signalzero.Character.from_data(sheet.data), kind.plural)
    return found


def traits(sheet: Sheet, typed: Mapping[Kind, str | None]) -> list[str]:
    """A roll's `use`. An only Attribute or Behavior need not be named."""
    use = []
    for kind, text in typed.items():
        known = ranks(sheet, kind)
        chosen = items(text, known)
        if not chosen and kind in (Kind.ATTRIBUTE, Kind.BEHAVIOR) and len(known) == 1:
            chosen = list(known)
        use += [f"{kind}:{name}" for name in chosen]
    return use


def opposable(view: View) -> dict[str, tuple[Sheet, str]]:
    """The traits that could be used against their characters, as "Adulatory (The Husband)"."""
    others = _named(sheet for sheet in view.characters if view.you == GM or sheet.seat != view.you)
    return {
        f"{trait} ({name})": (sheet, f"{kind}:{trait}")
        for name, sheet in others.items()
        for kind in (Kind.REPUTATION, Kind.BAGGAGE)
        for trait in sheet.data.get(kind.plural, ())
    }


def against(view: View, text: str | None, *, concealed: bool) -> list[commands.Against]:
    known = opposable(view)
    found = []
    for item in items(text, known):
        by_trait = [
            key for key, (_, t) in known.items() if names.matches(item, [t.partition(":")[2]])
        ]
        match names.matches(item, known) or by_trait:
            case [key]:
                sheet, trait = known[key]
                found.append(commands.Against(name=trait, character=sheet.id, concealed=concealed))
            case [first, *_]:
                raise Ambiguous(f"Several characters have {quote(item)}. Write {quote(first)}.")
            case _:
                name, rank = pair(item, "Adulatory=2")
                given = {"name": name, "rank": rank, "concealed": concealed}
                found.append(commands.Against.model_validate(given))
    return found


def aspects(view: View, text: str | None) -> list[object]:
    """A list of Aspects, or the name of a set that the GM has saved."""
    saved = view.setup.aspect_sets
    if found := names.matches(text or "", saved):
        return [aspect.model_dump() for aspect in saved[found[0]]]
    return list(items(text))


def players(view: View) -> dict[str, int]:
    return {seat.name: seat.id for seat in view.seats if seat.id != GM}


def player(view: View, typed: str) -> int:
    known = players(view)
    return known[names.find(typed, known, "player", "at this table")]


def call(typed: str | None) -> str | None:
    """The id in "#12 Pick the lock", as autocomplete offers it."""
    if typed is None:
        return None
    if found := re.match(r"\s*#?(\d{1,9})\b", typed):
        return found[1]
    raise Unreadable(f"Cannot read {quote(typed)} as a call. Pick one from the list.")


def given(**options: object) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}


def refuse(why: str, **options: object) -> None:
    """An option that does not apply is never silently dropped."""
    if stray := given(**options):
        raise IllegalPlay(f"Leave out {' and '.join(stray)}: {why}.")
