"""A roll at the table as the rules know it, for reading plays."""

from dataclasses import replace

from zerotable import signalzero
from zerotable.signalzero import Kind, outcome
from zerotable.table.audience import GM
from zerotable.table.signal.records import RolledSource, SignalRoll, SignalTurn
from zerotable.table.signal.sheets import SignalSheet
from zerotable.table.signal.terms import Play, TypedPlay
from zerotable.table.signal.views import SignalRollView, SourceView


def rebuilt(
    roll: SignalRoll | SignalRollView, sheet: SignalSheet | None = None, mark: str | None = None
) -> signalzero.Roll:
    """With a sheet, it has today's purse, which has paid for the traits, so they cost nothing."""
    sources = tuple(current_source(source, sheet) for source in roll.sources)
    character = sheet.data if sheet else None
    pool = signalzero.Pool(sources, roll.skillset, roll.skillset_name, character, roll.rulings)
    aspects = tuple(aspect.name for aspect in roll.aspects)
    return signalzero.Roll(pool, roll.dice, aspects, roll.standard_aspects, roll.expenses, mark)


def current_source(
    source: RolledSource | SourceView, sheet: SignalSheet | None
) -> signalzero.Source:
    """Marks follow a Reputation that is renamed. One that has left the sheet can take none."""
    kind, name = source.kind, source.name
    if sheet and kind == Kind.REPUTATION:
        name = sheet.reputation_now(name, GM)
        kind = kind if name in sheet.data.reputations else "former"
    return signalzero.Source(kind, name, source.dice, 0 if sheet else source.cost)


def own_roll(turn: SignalTurn, roll: int) -> SignalRoll:
    """An open roll that this seat may place dice on."""
    found = turn.open_roll(roll)
    turn.owner_only(found.seat, "roll")
    return found


def playable(turn: SignalTurn, roll: int, mark: str | None = None) -> signalzero.Roll:
    """Marks go to the first Reputation on the sheet, where none is named or was rolled."""
    found = own_roll(turn, roll)
    sheet = turn.state.sheet_of(found)
    if sheet and mark:
        mark = sheet.reputation_now(mark, turn.seat.id)
    in_play = rebuilt(found, sheet, mark)
    if sheet and in_play.mark is None:
        return replace(in_play, mark=next(iter(sheet.data.reputations), None))
    return in_play


def checked_draft(roll: SignalRoll, play: TypedPlay) -> Play:
    """A draft is checked for its dice only: the purse may change before it is confirmed."""
    return outcome.read(rebuilt(roll), play).play


def tidied(play: TypedPlay) -> Play:
    """As a draft is stored: each pile highest first, and none empty."""
    piles = {
        name: sorted((face or 10 for face in dice), reverse=True) for name, dice in play.items()
    }
    return {name: tuple(dice) for name, dice in piles.items() if dice}


def current_draft(roll: SignalRoll | SignalRollView, play: Play) -> Play:
    """A draft without the Aspects that the GM has since taken off the roll."""
    offered = {*(aspect.name for aspect in roll.aspects), *roll.standard_aspects}
    return {aspect: dice for aspect, dice in play.items() if aspect in offered}


def amended_draft(before: SignalRoll, after: SignalRoll, play: Play) -> Play:
    """Dice follow an Aspect that the GM renames, and leave one whose name another takes."""
    renamed = (after.renamed if after.revision != before.revision else None) or {}
    draft = current_draft(before, play)
    kept = [name for name in draft if name in renamed or name not in renamed.values()]
    return current_draft(after, {renamed.get(name, name): draft[name] for name in kept})
