"""What a game gives the service's shared modules. `catalog` lists the games."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from zerotable.games import Game
from zerotable.service.seat_log import SeatLog
from zerotable.table.fields import Draft
from zerotable.table.sessions import SessionView
from zerotable.table.turn import AnyTurn
from zerotable.table.viewing import TableView
from zerotable.table.views import View
from zerotable.wording import meanings


class Holding(View):
    """`purse` is how it moved in the game session. `held` is what the character has now."""

    character: int
    who: str
    purse: str = ""
    held: str


class ResultMeaning(View):
    """`result` is a roll's `quality`, or an Aspect's `tier`."""

    result: str
    name: str
    meaning: str


class ResultMeanings(View):
    lines: list[ResultMeaning]
    note: str = meanings.OURS


def result_meanings(game: Game) -> ResultMeanings:
    lines = meanings.RESULTS[game].items()
    return ResultMeanings(
        lines=[ResultMeaning(result=key, name=name, meaning=line) for key, (name, line) in lines]
    )


@dataclass(frozen=True, kw_only=True)
class ServiceGame:
    facts: View
    # What a roll command would roll, or its refusal. It throws no dice.
    preview: Callable[[AnyTurn, Any], View]
    # The section and the name of each trait that a roll's view shows.
    traits_rolled: Callable[[Any], Iterable[tuple[str, str | None]]]
    # A character without what has to be earned, for a new one to start from.
    as_starter: Callable[[Any], Any] = lambda character: character
    # The part of a recap that is for one seat alone.
    holdings: Callable[[TableView, SessionView, SeatLog], list[Holding]] = lambda *_: []
    # An open roll's draft, given the roll as it was when the dice were placed and as it is.
    draft_now: Callable[[Any, Any, Draft], Draft] = lambda before, after, draft: draft
    # The next draft, given the turn, the roll's id, its draft, the change and what was last seen.
    place: Callable[[AnyTurn, int, Draft, Callable[[Draft], Any], Any], Draft] = (
        lambda turn, roll, *_: turn.open_roll(roll)  # it refuses: such a game has no open roll
    )
