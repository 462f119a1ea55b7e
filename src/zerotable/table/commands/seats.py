"""Who sits at the table."""

from typing import Literal

from zerotable import names
from zerotable.errors import Conflict, IllegalPlay
from zerotable.limits import quote
from zerotable.table import edits
from zerotable.table.audience import GM
from zerotable.table.command import Command
from zerotable.table.commands.calls import CALL_CANCELLED
from zerotable.table.events import REMOVES, EventType
from zerotable.table.fields import Id, Name
from zerotable.table.game import TableGame
from zerotable.table.records import Record, Seat
from zerotable.table.state import State
from zerotable.table.turn import Turn

SEAT_TAKEN = EventType("seat_taken", "seat", makes=True)
SEAT_RENAMED = EventType("seat_renamed", "seat")
SEAT_REMOVED = EventType("seat_removed", "seat", step=REMOVES, ends_links=True)
LINKS_REVOKED = EventType("links_revoked", "seat", ends_links=True)


def join(game: TableGame, state: State, name: str) -> Turn:
    """A new player's turn that takes a seat."""
    seat = Seat(id=state.seq + 1, name=names.clean(name, "Your name"))
    _check_free(state, seat)
    turn = Turn(game, state, seat)
    turn.record(SEAT_TAKEN, seat=seat)
    return turn


class SeatName(Record):
    name: Name


class RenameSeat(Command):
    type: Literal["rename_seat"] = "rename_seat"
    seat: Id
    name: Name
    was: SeatName | None = None

    gm_only = None

    def decide(self, turn: Turn) -> None:
        turn.owner_only(self.seat, "seat")
        before = turn.seated(self.seat)
        seat = before.but(**edits.changes({"name": self.name}, edits.given(self.was), dict(before)))
        _check_free(turn.state, seat)
        turn.change(SEAT_RENAMED, before, seat, before.name)


class RemoveSeat(Command):
    """The player's characters and open roll stay, for the GM to hand on, finish or void."""

    type: Literal["remove_seat"] = "remove_seat"
    seat: Id

    gm_only = "remove a player"

    def decide(self, turn: Turn) -> None:
        if self.seat == GM:
            raise IllegalPlay("That is the GM's own seat, and the table cannot do without it.")
        seat = turn.seated(self.seat)
        for call in turn.state.calls.values():
            if call.seat == seat.id:
                turn.record(CALL_CANCELLED, call=call.but(status="cancelled"))
        turn.record(SEAT_REMOVED, seat=seat.but(removed=True))


class RevokeLinks(Command):
    type: Literal["revoke_links"] = "revoke_links"
    seat: Id

    gm_only = "revoke a seat's links"

    def decide(self, turn: Turn) -> None:
        turn.record(LINKS_REVOKED, seat=turn.seated(self.seat))


def _check_free(state: State, seat: Seat) -> None:
    taken = {names.key(other.name) for other in state.seats.values() if other.id != seat.id}
    if seat.id != GM and names.key(seat.name) == "gm":
        raise Conflict('"GM" is kept for the gamemaster. Pick another name.')
    if names.key(seat.name) in taken:
        raise Conflict(
            f"{quote(seat.name)} already has a seat. Pick another name or, if that is you, "
            "ask the GM to let you back in."
        )
