"""What is current at a table, folded from its events. Its size does not grow with the log."""

from collections.abc import Iterable
from functools import reduce
from typing import Any, TypeVar

from zerotable.limits import at_most
from zerotable.table.records import Call, Event, Record, Seat, Setup, Sheet, SignalRoll

# Each seat has lower limits, but what a removed player leaves behind stays.
MAX_HELD = 1_000

_Item = TypeVar("_Item")


class State(Record):
    seq: int
    setup: Setup
    seats: dict[int, Seat]
    characters: dict[int, Sheet]
    calls: dict[int, Call]
    open_rolls: dict[int, SignalRoll]


def replay(events: Iterable[Event]) -> State:
    """The state after a whole log."""
    log = iter(events)
    first = next(log)
    assert first.setup is not None
    empty = State(seq=0, setup=first.setup, seats={}, characters={}, calls={}, open_rolls={})
    return reduce(apply, log, apply(empty, first))


def apply(state: State, event: Event) -> State:
    changed: dict[str, Any] = {"seq": event.seq}
    if event.setup:
        changed["setup"] = event.setup
    if seat := event.seat:
        changed["seats"] = _put(state.seats, seat.id, None if seat.removed else seat)
    if sheet := event.character:
        changed["characters"] = _put(state.characters, sheet.id, None if sheet.removed else sheet)
    elif entry := event.entry:
        sheet = state.characters[entry.character]
        data = {**sheet.data, "currency": entry.balance, "marks": entry.marks}
        changed["characters"] = _put(
            state.characters, sheet.id, sheet.model_copy(update={"data": data})
        )
    if call := event.call:
        changed["calls"] = _put(state.calls, call.id, call if call.status == "pending" else None)
    if isinstance(roll := event.roll, SignalRoll):
        changed["open_rolls"] = _put(
            state.open_rolls, roll.id, roll if roll.status == "open" else None
        )
    return state.model_copy(update=changed)


def check_size(state: State) -> None:
    at_most(len(state.characters), MAX_HELD, "characters at a table")
    at_most(len(state.calls) + len(state.open_rolls), MAX_HELD, "calls and open rolls at a table")


def _put(items: dict[int, _Item], key: int, item: _Item | None) -> dict[int, _Item]:
    if item is None:
        return {other: kept for other, kept in items.items() if other != key}
    return {**items, key: item}
