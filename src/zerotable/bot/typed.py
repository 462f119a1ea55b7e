"""Reading what players type in a command's options and in forms."""

import re
from collections import Counter
from collections.abc import Iterable

from zerotable import names, notation
from zerotable.errors import Ambiguous, IllegalPlay, NotFound, Unreadable
from zerotable.limits import quote
from zerotable.table.audience import GM
from zerotable.table.catalog import AnySheetView
from zerotable.table.viewing import TableView


def named(sheets: Iterable[AnySheetView]) -> dict[str, AnySheetView]:
    """Characters that share a name are told apart by their ids."""
    given = list(sheets)
    numbered = {sheet.id: f"{sheet.data.name} #{sheet.id}" for sheet in given}
    # With the numbered ones, since a character can be called "Guard #5".
    counts = Counter(map(names.key, [*(sheet.data.name for sheet in given), *numbered.values()]))
    return {
        s.data.name if counts[names.key(s.data.name)] == 1 else numbered[s.id]: s for s in given
    }


def playable(view: TableView) -> dict[str, AnySheetView]:
    return named(sheet for sheet in view.characters if view.you in (sheet.seat, GM))


def character(view: TableView, typed: str | None, seat: int | None = None) -> AnySheetView:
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


def players(view: TableView) -> dict[str, int]:
    return {seat.name: seat.id for seat in view.seats if seat.id != GM}


def player(view: TableView, typed: str) -> int:
    known = players(view)
    return known[names.find(typed, known, "player", "at this table")]


def seats(view: TableView, typed: str | None) -> tuple[int, ...]:
    return tuple(player(view, name) for name in notation.names_in(typed or "", players(view)))


def call(typed: str | None) -> int | None:
    """The id in "#12 Pick the lock", as autocomplete offers it. "47 Ronin" has none."""
    if typed is None:
        return None
    if found := re.match(r"\s*(?:#(\d{1,9})\b|([1-9]\d{0,8})\s*$)", typed):
        return int(found[1] or found[2])
    raise Unreadable(f"Cannot read {quote(typed)} as a call. Pick one from the list.")


def given(**options: object) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}


def refuse(why: str, **options: object) -> None:
    """An option that does not apply is never silently dropped."""
    if stray := given(**options):
        raise IllegalPlay(f"Leave out {' and '.join(stray)}: {why}.")
