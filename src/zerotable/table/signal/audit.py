"""What a Signal Zero event has to hold, beyond the types of its records."""

from collections import Counter
from collections.abc import Iterable

from zerotable.dice import format_groups
from zerotable.limits import quote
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
        for trait in against:
            name = f"the opponent's trait {quote(trait.name)} in its prepared roll"
            require(trait.rank, f"{name} has no Rank.")
            require(not trait.character or trait.name.startswith(kinds), f"{name} has no kind.")
    if roll := event.roll:
        require(not event.kind.makes or roll.status == "open", f"its new roll is {roll.status}.")
        require(roll.revision < event.seq, f"its roll cannot have {roll.revision} amendments yet.")


def check_draft(roll: SignalRoll, play: Play) -> None:
    placed = checked_draft(roll, play)
    for aspect, dice in play.items():
        require(not dice or aspect in placed, f"the Aspect {quote(aspect)} is misspelled.")


def _check_purse(before: SignalState, event: SignalEvent, after: SignalState) -> None:
    entry = event.entry
    if not (sheet := event.character or (entry and after.characters[entry.character])):
        return
    held = before.characters.get(sheet.id) or before.removed.get(sheet.id)
    purse = held.purse if held else 0
    if entry:
        fits = (entry.character, entry.seat) == (sheet.id, sheet.seat)
        fits = fits and (not event.roll or event.roll.character == sheet.id)
        require(fits, f"its ledger entry is for the wrong character or seat: {entry.character}.")
        moved, balance = sum(entry.amounts.values()), entry.balance
        purse += moved
        require(purse == balance, f"its ledger entry adds up to {purse}¤, but says {balance}¤.")
        require(sheet.data.marks == entry.marks, "its ledger entry and its sheet differ in marks.")
        if event.type == "roll_confirmed" and (roll := event.roll) and roll.result:
            due = roll.result.net + roll.paid
            require(moved == due, f"its ledger entry moves {moved}¤, but its result moves {due}¤.")
    require(sheet.purse == purse, f"its purse has {sheet.purse}¤, but its ledger has {purse}¤.")


def check_roll(roll: SignalRoll) -> None:
    rulings = roll.rulings
    require(roll.sources, "its pool has no traits.")
    costs = {0, rulings.extra_trait_cost, rulings.opponent_trait_cost}
    for source in roll.sources:
        kind, dice, cost = source.kind, source.dice, source.cost
        require(kind in _SOURCE_KINDS, "its pool has a trait of an unknown kind.")
        possible = 0 < abs(dice) <= MAX_SITUATION if kind == SITUATION else dice > 0
        require(possible, f"its pool cannot have {dice} dice from one {kind} source.")
        require(cost in costs, f"its pool has a trait for {cost}¤, which is no ruling's price.")
    standard = roll.standard_aspects in ((), rulings.standard_aspects)
    require(standard, "its standard Aspects are not those of its rulings.")
    in_play = rebuilt(roll)
    said, free = roll.free_groups, in_play.pool.free_groups
    require(said == free, f"it has {said} free groups, but its rulings and Skillset give {free}.")
    require(roll.typed == bool(roll.typed_dice), "its typed flag does not match its typed dice.")
    _check_rolled(roll, roll.typed_dice, "typed dice")
    finished, has = roll.status in ("done", "undone"), "a" if roll.result else "no"
    require(finished == bool(roll.result), f"its roll is {roll.status}, but has {has} result.")
    if roll.result:
        piles = roll.result.aspects
        require(piles.keys() == set(in_play.all_aspects), "its result is for other Aspects.")
        for pile in piles.values():
            total = sum(pile.dice)
            require(total == pile.total, f"an Aspect's dice add up to {total}, not {pile.total}.")
        _check_rolled(roll, [face for pile in piles.values() for face in pile.dice], "placed dice")


def _check_rolled(roll: SignalRoll, dice: Iterable[int], what: str) -> None:
    extra = Counter(dice) - Counter(roll.dice)
    require(not extra, f"its {what} have {format_groups(extra.elements())} more than it rolled.")
