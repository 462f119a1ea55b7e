"""From stored text to a table's events and state."""

from collections.abc import Iterable

from pydantic import BaseModel, ValidationError

from zerotable.games import Game
from zerotable.table.catalog import GAMES
from zerotable.table.fields import refusal
from zerotable.table.game import TableGame, require
from zerotable.table.state import State


class _Named(BaseModel):
    game: Game


class _Opening(BaseModel):
    setup: _Named


def game_in(text: str) -> TableGame:
    """The game of a log's first event, or of a snapshot."""
    return GAMES[_Opening.model_validate_json(text).setup.game]


def before(first: str) -> State:
    """The state that a log's first event applies to."""
    game = game_in(first)
    setup = game.event.model_validate_json(first).setup
    assert setup
    return game.state(setup=setup, removed={})


def length_of(log: Iterable[str]) -> int:
    """Read a stored log through, and refuse it where an event is unreadable or missing."""
    game, length = None, 0
    try:
        for length, text in enumerate(log, 1):
            game = game or game_in(text)
            require(game.event.model_validate_json(text).seq == length, "An event is missing.")
    except ValidationError as error:
        raise refusal(error, f"event {length}") from error
    return length
