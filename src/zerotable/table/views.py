"""What each seat may see. A player's view is built from the fields that a player may have."""

from collections.abc import Iterable

from zerotable.table.records import (
    GM,
    AnyRoll,
    Call,
    Entry,
    Event,
    Opposing,
    Record,
    Seat,
    Setup,
    Sheet,
    SignalRoll,
    Source,
)
from zerotable.table.state import State

EVERYONE = 0
CONCEALED = "Concealed trait"

# What one player knows of another's character: enough to use its traits against it. The purse
# and marks are left out because they would give a private roll away.
_KNOWN = ("name", "reputations", "baggage")


class View(Record):
    you: int
    setup: Setup
    seats: tuple[Seat, ...]
    characters: tuple[Sheet, ...]
    calls: tuple[Call, ...]
    open_rolls: tuple[SignalRoll, ...]


def hears(seat: int, audience: int) -> bool:
    """An audience is `EVERYONE`, or one seat together with the GM."""
    return audience == EVERYONE or seat in (audience, GM)


def roll_audience(roll: AnyRoll) -> int:
    return {"public": EVERYONE, "private": roll.seat, "blind": GM}[roll.visibility]


def call_audience(call: Call) -> int:
    return EVERYONE if call.visibility == "public" else call.seat


def audience(event: Event) -> int:
    if event.roll:
        return roll_audience(event.roll)
    if event.call:
        return call_audience(event.call)
    if owned := event.character or event.entry:
        return owned.seat
    return GM if event.type == "aspects_saved" else EVERYONE


def knows_of(seat: int, sheet: Sheet) -> bool:
    return seat == GM or sheet.seat != GM


def event_for(seat: int, event: Event) -> Event | None:
    if seat == GM:
        return event
    if not hears(seat, audience(event)):
        return None
    return Event(
        seq=event.seq,
        type=event.type,
        at=event.at,
        by=event.by,
        by_name=event.by_name,
        note=event.note,
        setup=event.setup and _setup(event.setup),
        seat=event.seat,
        character=event.character and _sheet(seat, event.character),
        entry=_entry(seat, event.entry),
        call=event.call and _call(event.call),
        roll=signal_roll(event.roll) if isinstance(event.roll, SignalRoll) else event.roll,
    )


def events_for(seat: int, events: Iterable[Event]) -> list[Event]:
    return [seen for event in events if (seen := event_for(seat, event))]


def table_for(seat: int, state: State) -> View:
    sheets = [sheet for sheet in state.characters.values() if knows_of(seat, sheet)]
    calls = [call for call in state.calls.values() if hears(seat, call_audience(call))]
    rolls = [roll for roll in state.open_rolls.values() if hears(seat, roll_audience(roll))]
    gm = seat == GM
    return View(
        you=seat,
        setup=state.setup if gm else _setup(state.setup),
        seats=tuple(state.seats.values()),
        characters=tuple(_sheet(seat, sheet) for sheet in sheets),
        calls=tuple(calls if gm else map(_call, calls)),
        open_rolls=tuple(rolls if gm else map(signal_roll, rolls)),
    )


def signal_roll(roll: SignalRoll) -> SignalRoll:
    """A roll as players see it, with the concealed traits unnamed."""
    sources = tuple(
        Source(kind=s.kind, name=CONCEALED, dice=s.dice, cost=s.cost, concealed=True)
        if s.concealed
        else s
        for s in roll.sources
    )
    return roll.model_copy(update={"sources": sources})


def _setup(setup: Setup) -> Setup:
    return Setup(
        name=setup.name,
        game=setup.game,
        rulings=setup.rulings,
        approval=setup.approval,
        typed_dice=setup.typed_dice,
        practice=setup.practice,
    )


def _sheet(seat: int, sheet: Sheet) -> Sheet:
    if seat == GM:
        return sheet
    if seat == sheet.seat:
        return Sheet(id=sheet.id, seat=sheet.seat, data=sheet.data, removed=sheet.removed)
    known = {key: sheet.data[key] for key in _KNOWN if key in sheet.data}
    return Sheet(id=sheet.id, seat=sheet.seat, data=known)


def _entry(seat: int, entry: Entry | None) -> Entry | None:
    return entry if entry and entry.seat == seat else None


def _call(call: Call) -> Call:
    if call.visibility == "blind":  # the label and the Edge Factor would give the roll away
        return Call(
            id=call.id,
            seat=call.seat,
            seat_name=call.seat_name,
            status=call.status,
            asked=call.asked,
            waiting_for=call.waiting_for,
            visibility=call.visibility,
            character=call.character,
            base=call.base,
            skill=call.skill,
            attribute=call.attribute,
        )
    against = tuple(
        Opposing(name=CONCEALED, rank=trait.rank, concealed=True) if trait.concealed else trait
        for trait in call.against
    )
    return call.model_copy(update={"against": against})
