"""Checking that an imported log is one that play could go on from.

Results are not judged again: a roll stands as it was read on its day.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from zerotable import signalzero
from zerotable.doublezero.check import checked_base, checked_edge
from zerotable.errors import BadFile, ZerotableError
from zerotable.limits import MAX_COINS, MAX_RANK, quote
from zerotable.signalzero import Kind, outcome
from zerotable.signalzero.pool import OPPONENT, PLAIN
from zerotable.table import calls, commands, open_rolls, seating
from zerotable.table.characters import character_of
from zerotable.table.records import (
    EVENT_PARTS,
    GM,
    AnyRoll,
    Call,
    Event,
    Game,
    Play,
    Setup,
    SignalRoll,
)
from zerotable.table.state import State, apply, check_size, replay

_MAKES = {"table_created", "seat_taken", "character_created", "roll_called", "roll_requested"}
_CALL_ENDS = {"call_answered": "answered", "call_cancelled": "cancelled"}
# A roll's status before and after. The other events leave it as it is.
_ROLL_STEPS = {
    "roll_amended": ("open", "open"),
    "roll_confirmed": ("open", "done"),
    "roll_voided": ("open", "voided"),
    "roll_undone": ("done", "undone"),
}
_SOURCE_KINDS = {*Kind, OPPONENT, PLAIN}


def replayed(events: Iterable[Event]) -> State:
    """The state after a log, or a refusal that names its first damaged event."""
    state: State | None = None
    statuses: dict[int, str] = {}
    for seq, event in enumerate(events, 1):
        try:
            _check_form(seq, event)
            state = _applied(state or replay([event]), event)
            if event.roll:
                _check_step(event, event.roll, statuses)
        except ZerotableError as error:
            raise BadFile(f"Event {seq} of the export is damaged: {error}") from error
    assert state is not None
    return state


def check_draft(state: State, roll: int, play: Play) -> None:
    _require(roll in state.open_rolls, "The export has a draft for a roll that is not open.")
    try:
        read = outcome.read(open_rolls.rebuilt(state.open_rolls[roll], None), play)
        _require(play.keys() <= read.aspects.keys(), "an Aspect is misspelled.")
    except ZerotableError as error:
        raise BadFile(f"The export's draft for roll {roll} is damaged: {error}") from error


def _check_form(seq: int, event: Event) -> None:
    _require(event.seq == seq, f"it has the number {event.seq}.")
    _require(event.type in EVENT_PARTS, "its type is unknown.")
    _require((event.type == "table_created") == (seq == 1), "a log starts once, with its table.")
    _require(1970 <= event.at.year < 9999, "its date is out of range.")
    parts = {key for key in set(EVENT_PARTS.values()) if getattr(event, key)}
    extra = {"seat"} if seq == 1 else {"entry"} if event.roll or event.character else set()
    _require(parts - extra == {EVENT_PARTS[event.type]}, "its parts do not fit its type.")
    if removable := event.seat or event.character:
        _require(removable.removed == event.type.endswith("_removed"), "it removes out of turn.")


def _applied(before: State, event: Event) -> State:
    for thing, held in (
        (event.seat, before.seats),
        (event.character, before.characters),
        (event.call, before.calls),
    ):
        if thing:
            known = thing.id == event.seq if event.type in _MAKES else thing.id in held
            _require(known, f"it names {thing.id}, which is not at the table.")
    _check_purse(before, event)
    after = apply(before, event)
    game = before.setup.game
    _require(after.setup.game == game and GM in after.seats, "the game or the GM is gone.")
    _require(event.by in after.seats, "whoever made it has no seat.")
    _require(len(after.seats) <= commands.MAX_SEATS, "the table has too many seats.")
    check_size(after)
    if event.setup:
        _check_setup(event.setup)
    if sheet := event.character or (event.entry and after.characters[event.entry.character]):
        _same(character_of(game, sheet.data).as_data(), sheet.data)
    if event.call:
        _require(event.call.status == _CALL_ENDS.get(event.type, "pending"), "its call is amiss.")
        _require(event.call.seat in after.seats, "its call is on nobody.")
        _check_call(game, event.call)
    if event.roll:
        _check_roll(game, event.roll)
    return after


def _check_setup(setup: Setup) -> None:
    _same(seating.checked_rulings(setup.game, setup.rulings), setup.rulings)
    _require(len(setup.aspect_sets) <= seating.MAX_ASPECT_SETS, "it saves too many Aspects.")


def _check_purse(before: State, event: Event) -> None:
    entry, sheet = event.entry, event.character
    if not (character := sheet.id if sheet else entry.character if entry else None):
        return
    held = before.characters.get(character)
    purse = held.data.get("currency", 0) if held else 0
    if entry:
        owner = sheet or held
        fits = owner and (entry.character, entry.seat) == (owner.id, owner.seat)
        fits = fits and (not event.roll or event.roll.character == character)
        _require(fits and before.setup.game == "signal", "its ledger entry is for nobody here.")
        _require(purse + entry.change == entry.balance, "its ledger entry does not add up.")
        _require(not sheet or sheet.data.get("marks") == entry.marks, "its marks disagree.")
        purse = entry.balance
    if sheet:
        _require(sheet.data.get("currency", 0) == purse, "its purse differs from its ledger.")


def _check_call(game: Game, call: Call) -> None:
    if game == "doublezero":
        checked_edge(call.edge)
    else:
        calls.check_seen(call.visibility)
        _require(calls.checked_aspects(call.aspects, ()) == call.aspects, "an Aspect is amiss.")
        _require(call.expenses <= MAX_COINS, "its expenses are past the limit.")


def _check_step(event: Event, roll: AnyRoll, statuses: dict[int, str]) -> None:
    if event.type == "rolled":
        first = "open" if isinstance(roll, SignalRoll) else "done"
        follows = (roll.id, roll.status) == (event.seq, first)
    else:
        step = _ROLL_STEPS.get(event.type, (roll.status, roll.status))
        follows = (statuses.get(roll.id), roll.status) == step
    _require(follows, "its roll does not follow from the events before it.")
    _require(
        not isinstance(roll, SignalRoll) or roll.revision < event.seq, "it is amended too often."
    )
    statuses[roll.id] = roll.status


def _check_roll(game: Game, roll: AnyRoll) -> None:
    _require(roll.game == game, "it is of the other game.")
    _same(seating.checked_rulings(game, roll.rulings), roll.rulings)
    if isinstance(roll, SignalRoll):
        _check_pool(roll)
    else:
        target = checked_base(roll.base) * checked_edge(roll.edge)
        _require(roll.target == target, "its Target is not its Base Chance × its Edge Factor.")


def _check_pool(roll: SignalRoll) -> None:
    calls.check_seen(roll.visibility)
    rulings = signalzero.Rulings.from_data(roll.rulings)
    costs = {0, rulings.extra_trait_cost, rulings.opponent_trait_cost}
    sound = all(s.kind in _SOURCE_KINDS and s.dice and s.cost in costs for s in roll.sources)
    _require(sound and roll.sources and roll.skillset <= MAX_RANK, "its pool is amiss.")
    offered = roll.standard_aspects in ((), rulings.standard_aspects)
    rebuilt = open_rolls.rebuilt(roll, None)
    named = rebuilt.aspects == tuple(aspect.name for aspect in roll.aspects)
    _require(offered and named, "an Aspect is amiss.")
    _require(roll.free_groups == rebuilt.pool.free_groups, "its free groups do not add up.")
    typed = roll.typed == bool(roll.typed_dice) and Counter(roll.typed_dice) <= Counter(roll.dice)
    _require(typed, "its typed dice do not agree.")
    finished = roll.status in ("done", "undone")
    _require(finished == bool(roll.result), "its result does not fit its status.")
    if roll.result:
        piles = roll.result.aspects
        _require(piles.keys() == set(rebuilt.all_aspects), "its Aspects do not agree.")
        placed = Counter(face for pile in piles.values() for face in pile.dice)
        added = all(sum(pile.dice) == pile.total for pile in piles.values())
        _require(added and placed <= Counter(roll.dice), "its result is not of its dice.")


def _same(clean: dict[str, Any], stored: dict[str, Any]) -> None:
    if clean != stored:
        key = next(key for key in clean | stored if (key, clean.get(key)) not in stored.items())
        raise BadFile(f"its {quote(key)} is not as zerotable writes it.")


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise BadFile(otherwise)
