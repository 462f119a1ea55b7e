"""A practice table: an example character, and a stand-in for the GM who calls for its rolls."""

from dataclasses import replace

from zerotable.errors import NotAllowed
from zerotable.table.audience import GM
from zerotable.table.command import COMMANDS
from zerotable.table.commands import seats, setup
from zerotable.table.game import TableGame
from zerotable.table.turn import AnyTurn, Turn


def lesson(game: TableGame) -> tuple[Turn, int]:
    """A turn with all the opening events, and the learner's seat."""
    made = setup.create(game, "Practice", "GM", practice=True)
    joined = seats.join(game, made.state, "You")
    joined.events[:0] = made.events
    call_again(joined)
    return joined, joined.seat.id


def call_again(turn: AnyTurn) -> None:
    """On the learner's turn, unless a roll is under way. No called roll waits for a GM's yes."""
    if not turn.state.setup.practice:
        raise NotAllowed("Only the GM can call for a roll: this is not a practice table.")
    if turn.state.calls or turn.state.open_rolls:
        return
    gm = replace(turn, seat=turn.state.seats[GM])
    for fields in turn.game.lesson(turn.seat.id, list(turn.state.characters.values())):
        COMMANDS[fields["type"]].model_validate(fields).execute(gm)
    turn.state = gm.state
