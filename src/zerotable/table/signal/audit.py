"""What a Signal Zero event has to hold, beyond the types of its records."""

from collections import Counter

from zerotable.signalzero import Kind
from zerotable.signalzero.pool import MAX_SITUATION, OPPONENT, PLAIN, SITUATION
from zerotable.table.game import require
from zerotable.table.signal.placing import checked_draft, rebuilt
from zerotable.table.signal.records import SignalEvent, SignalRoll, SignalState
from zerotable.table.signal.terms import Play

_SOURCE_KINDS = {*Kind, OPPONENT, PLAIN, SITUATION}


def check_event(before: SignalState, event: SignalEvent, after: SignalState) -> None:
    _check_purse(before, event, after)
    require(not event.call or event.call.aspects, "its call has no Aspect.")
    if prepared := event.prepared:
        require(prepared.aspects, "its prepared roll has no Aspect.")
        against = [*prepared.against, *(t for roller in prepared.rollers for t in roller.against)]
        kinds = (f"{Kind.REPUTATION}:", f"{Kind.BAGGAGE}:")
        sound = all(t.rank and (not t.character or t.name.startswith(kinds)) for t in against)
        require(sound, "an opponent's trait in its prepared roll is amiss.")
    if roll := event.roll:
        require(not event.kind.makes or roll.status == "open", "its roll was never open.")
        require(roll.revision < event.seq, "it is amended too often.")


def check_draft(roll: SignalRoll, play: Play) -> None:
    placed = {aspect for aspect, dice in play.items() if dice}
    require(placed <= checked_draft(roll, play).keys(), "an Aspect is misspelled.")


def _check_purse(before: SignalState, event: SignalEvent, after: SignalState) -> None:
    entry = event.entry
    if not (sheet := event.character or (entry and after.characters[entry.character])):
        return
    held = before.characters.get(sheet.id) or before.removed.get(sheet.id)
    purse = held.purse if held else 0
    if entry:
        fits = (entry.character, entry.seat) == (sheet.id, sheet.seat)
        fits = fits and (not event.roll or event.roll.character == sheet.id)
        require(fits, "its ledger entry is for nobody here.")
        purse += sum(entry.amounts.values())
        require(purse == entry.balance, "its ledger entry does not add up.")
        require(sheet.data.marks == entry.marks, "its marks disagree.")
    require(sheet.data.currency == purse, "its purse differs from its ledger.")


def check_roll(roll: SignalRoll) -> None:
    rulings = roll.rulings
    costs = {0, rulings.extra_trait_cost, rulings.opponent_trait_cost}
    sound = all(s.kind in _SOURCE_KINDS and s.dice and s.cost in costs for s in roll.sources)
    sound = sound and all(
        abs(s.dice) <= MAX_SITUATION if s.kind == SITUATION else s.dice > 0 for s in roll.sources
    )
    require(sound and roll.sources, "its pool is amiss.")
    require(roll.standard_aspects in ((), rulings.standard_aspects), "an Aspect is amiss.")
    in_play = rebuilt(roll)
    require(roll.free_groups == in_play.pool.free_groups, "its free groups do not add up.")
    typed = roll.typed == bool(roll.typed_dice) and Counter(roll.typed_dice) <= Counter(roll.dice)
    require(typed, "its typed dice do not agree.")
    finished = roll.status in ("done", "undone")
    require(finished == bool(roll.result), "its result does not fit its status.")
    if roll.result:
        piles = roll.result.aspects
        require(piles.keys() == set(in_play.all_aspects), "its Aspects do not agree.")
        placed = Counter(face for pile in piles.values() for face in pile.dice)
        added = all(sum(pile.dice) == pile.total for pile in piles.values())
        require(added and placed <= Counter(roll.dice), "its result is not of its dice.")
