"""Making a table, its settings, and who sits at it."""

from typing import Any

from zerotable import doublezero, names, signalzero
from zerotable.errors import Conflict, IllegalPlay
from zerotable.limits import at_most, quote
from zerotable.table import commands
from zerotable.table.calls import checked_aspects
from zerotable.table.records import GM, Game, Seat, Setup
from zerotable.table.state import State
from zerotable.table.turn import Turn

MAX_ASPECT_SETS = 50


def checked_rulings(game: Game, data: object) -> dict[str, Any]:
    kind = doublezero.Rulings if game == "doublezero" else signalzero.Rulings
    return kind.from_data(data).as_data()


def create(name: str, game: Game, gm_name: str, *, practice: bool = False) -> Turn:
    """The GM's turn that starts a log."""
    setup = Setup(
        name=names.clean(name, "The table's name"),
        game=game,
        rulings=checked_rulings(game, {}),
        practice=practice,
    )
    gm = Seat(id=GM, name=names.clean(gm_name, "The GM's name"))
    turn = Turn(State(seq=0, setup=setup, seats={}, characters={}, calls={}, open_rolls={}), gm)
    turn.record("table_created", setup=setup, seat=gm)
    return turn


def join(state: State, name: str) -> Turn:
    """A new player's turn that takes a seat."""
    at_most(len(state.seats) + 1, commands.MAX_SEATS, "seats at a table")
    seat = Seat(id=state.seq + 1, name=names.clean(name, "Your name"))
    _check_free(state, seat)
    turn = Turn(state, seat)
    turn.record("seat_taken", seat=seat)
    return turn


def change_table(turn: Turn, command: commands.ChangeTable) -> None:
    turn.gm_only("change the table's settings")
    setup = turn.state.setup
    given = command.model_dump(exclude={"type", "rulings"}, exclude_none=True)
    if command.rulings is not None:
        given["rulings"] = checked_rulings(setup.game, command.rulings)
    turn.record("table_changed", setup=setup.model_copy(update=given), note=_changes(setup, given))


def save_aspects(turn: Turn, command: commands.SaveAspects) -> None:
    turn.gm_only("save a set of Aspects")
    turn.game_only("signal")
    setup = turn.state.setup
    same = names.key(command.name)
    sets = {name: kept for name, kept in setup.aspect_sets.items() if names.key(name) != same}
    if command.aspects:
        sets[command.name] = checked_aspects(command.aspects, ())
    at_most(len(sets), MAX_ASPECT_SETS, "saved sets of Aspects")
    turn.record(
        "aspects_saved", setup=setup.model_copy(update={"aspect_sets": sets}), note=command.name
    )


def rename_seat(turn: Turn, command: commands.RenameSeat) -> None:
    turn.owner_only(command.seat, "seat")
    before = turn.seated(command.seat)
    seat = Seat(id=before.id, name=command.name)
    _check_free(turn.state, seat)
    turn.record("seat_renamed", seat=seat, note=before.name)


def remove_seat(turn: Turn, command: commands.RemoveSeat) -> None:
    """The player's characters and open roll stay, for the GM to hand on, finish or void."""
    turn.gm_only("remove a player")
    if command.seat == GM:
        raise IllegalPlay("That is the GM's own seat, and the table cannot do without it.")
    seat = turn.seated(command.seat)
    for call in turn.state.calls.values():
        if call.seat == seat.id:
            turn.record("call_cancelled", call=call.model_copy(update={"status": "cancelled"}))
    turn.record("seat_removed", seat=seat.model_copy(update={"removed": True}))


def revoke_links(turn: Turn, command: commands.RevokeLinks) -> None:
    turn.gm_only("revoke a seat's links")
    turn.record("links_revoked", seat=turn.seated(command.seat))


def _check_free(state: State, seat: Seat) -> None:
    taken = {names.key(other.name) for other in state.seats.values() if other.id != seat.id}
    if seat.id != GM and names.key(seat.name) == "gm":
        raise Conflict('"GM" is kept for the gamemaster. Pick another name.')
    if names.key(seat.name) in taken:
        raise Conflict(
            f"{quote(seat.name)} already has a seat. Pick another name or, if that is you, "
            "ask the GM for a link to it."
        )


def _changes(setup: Setup, given: dict[str, Any]) -> str:
    before = {**setup.model_dump(), **setup.rulings}
    after = {**given, **given.get("rulings", {})}
    return "; ".join(
        f"{key.replace('_', ' ')}: {_shown(value)}"
        for key, value in after.items()
        if key != "rulings" and value != before.get(key)
    )


def _shown(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(value) or "none"
    return ("on" if value else "off") if isinstance(value, bool) else str(value)
