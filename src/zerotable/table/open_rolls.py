"""A Signal Zero roll between its dice and its confirmation."""

from dataclasses import asdict
from typing import Any

from zerotable import signalzero
from zerotable.errors import CannotAfford, Conflict, IllegalPlay
from zerotable.limits import MAX_COINS, MAX_POOL, at_most
from zerotable.signalzero import Kind, outcome
from zerotable.signalzero.character import Trait
from zerotable.signalzero.pool import OPPONENT, PLAIN
from zerotable.table import calls, commands, fields, purses
from zerotable.table.records import Pile, Play, Result, Sheet, SignalRoll, Source
from zerotable.table.state import State
from zerotable.table.turn import Turn


def sheet_of(state: State, roll: SignalRoll) -> Sheet | None:
    return None if roll.character is None else state.characters.get(roll.character)


def rebuilt(roll: SignalRoll, sheet: Sheet | None, mark: str | None = None) -> signalzero.Roll:
    """The roll as the rules know it, with today's purse. Its traits are paid for, so cost 0."""
    character = signalzero.Character.from_data(sheet.data) if sheet else None
    sources = tuple(_today(source, sheet) for source in roll.sources)
    rulings = signalzero.Rulings.from_data(roll.rulings)
    pool = signalzero.Pool(sources, roll.skillset, roll.skillset_name, character, rulings)
    aspects = tuple(aspect.name for aspect in roll.aspects)
    return signalzero.Roll(pool, roll.dice, aspects, roll.standard_aspects, roll.expenses, mark)


def _today(source: Source, sheet: Sheet | None) -> signalzero.Source:
    """Marks follow a Reputation that is renamed. One that has left the sheet can take none."""
    kind, name = source.kind, source.name
    if sheet and kind == Kind.REPUTATION:
        name = sheet.reputation_now(name)
        kind = kind if name in sheet.data["reputations"] else "former"
    return signalzero.Source(kind, name, source.dice)


def playable(turn: Turn, roll: int, mark: str | None = None) -> signalzero.Roll:
    """An open roll that this seat may place dice on."""
    found = turn.open_roll(roll)
    turn.owner_only(found.seat, "roll")
    return rebuilt(found, sheet_of(turn.state, found), mark)


def checked_draft(turn: Turn, roll: int, play: fields.Play) -> Play:
    """A draft is checked for its dice only: the purse may change before it is confirmed."""
    found = turn.open_roll(roll)
    turn.owner_only(found.seat, "roll")
    return outcome.read(rebuilt(found, None), play).play


def current_draft(roll: SignalRoll, play: Play) -> Play:
    """A draft without the Aspects that the GM has since taken off the roll."""
    offered = {*(aspect.name for aspect in roll.aspects), *roll.standard_aspects}
    return {aspect: dice for aspect, dice in play.items() if aspect in offered}


def confirm(turn: Turn, command: commands.Confirm) -> None:
    roll = turn.open_roll(command.roll)
    rules_roll = playable(turn, command.roll, command.mark)
    if command.revision not in (None, roll.revision):
        raise Conflict("The GM has just amended this roll. Look it over, then confirm again.")
    read = signalzero.resolve(rules_roll, command.play)
    result = Result(
        aspects={name: Pile(**asdict(pile)) for name, pile in read.aspects.items()},
        bought_groups=read.bought_groups,
        spent=roll.paid + read.spent,
        earned=read.earned,
        net=read.net - roll.paid,
        advancement_marks=read.advancement_marks,
        reputation_marks=read.reputation_marks,
        mark=rules_roll.mark if read.reputation_marks else None,
    )
    entry = None
    if (sheet := sheet_of(turn.state, roll)) and (character := rules_roll.pool.character):
        after = signalzero.settle(character, read)
        entry = purses.entry(
            sheet, after, groups=-read.spent, pay=read.earned, expenses=-roll.expenses
        )
    done = roll.model_copy(update={"status": "done", "result": result})
    turn.record("roll_confirmed", roll=done, entry=entry)


def amend(turn: Turn, command: commands.Amend) -> None:
    turn.gm_only("amend a roll")
    roll = turn.open_roll(command.roll)
    changes: dict[str, Any] = {"revision": roll.revision + 1}
    notes = []
    if command.aspects is not None:
        changes["aspects"] = calls.checked_aspects(command.aspects, roll.standard_aspects)
        notes.append(f"Aspects: {', '.join(aspect.name for aspect in command.aspects)}")
    if command.expenses is not None:
        changes["expenses"] = command.expenses
        notes.append(f"expenses: {command.expenses}¤")
    if not notes:
        raise IllegalPlay("An amendment changes the Aspects, the expenses or both.")
    turn.record("roll_amended", roll=roll.model_copy(update=changes), note="; ".join(notes))


def add_trait(turn: Turn, command: commands.AddTrait) -> None:
    turn.gm_only("add a forgotten trait")
    roll = turn.open_roll(command.roll)
    sheet = sheet_of(turn.state, roll)
    rulings = signalzero.Rulings.from_data(roll.rulings)
    changes: dict[str, Any] = {"revision": roll.revision + 1}
    added: Source | None = None
    if command.against and command.trait is None:
        (trait,) = calls.opposing(turn, [command.against], roll.character)
        against = [(s.name, s.dice) for s in roll.sources if s.kind == OPPONENT]
        against.append((trait.name, trait.rank))
        last = signalzero.plain_pool(1, against=against, rulings=rulings).sources[-1]
        added = Source(**asdict(last), concealed=trait.concealed)
    elif command.trait is not None and sheet and not command.against:
        pool, added = _with_own_trait(roll, sheet, command.trait, rulings)
        if not added:
            if command.dice is not None:
                raise IllegalPlay("A Skillset adds free groups, not dice, so type none.")
            changes.update(
                skillset=pool.skillset,
                skillset_name=pool.skillset_name,
                free_groups=pool.free_groups,
            )
    else:
        raise IllegalPlay("Add either a trait of the rolling character, or an opponent's.")
    entry = None
    if added:
        at_most(len(roll.dice) + added.dice, MAX_POOL, "dice in a pool")
        if sheet and added.cost:
            if added.cost > (purse := sheet.data["currency"]):
                raise CannotAfford(f"That trait costs {added.cost}¤ and {sheet.name} has {purse}¤.")
            entry = purses.moved(sheet, traits=-added.cost)
        faces = turn.dice_for(command.dice).pool(added.dice)
        changes.update(sources=(*roll.sources, added), dice=tuple(sorted(roll.dice + faces)))
        if command.dice is not None:
            changes.update(typed=True, typed_dice=tuple(sorted(roll.typed_dice + faces)))
    name = added.name if added else changes["skillset_name"]
    note = "added a concealed trait" if added and added.concealed else f"added {name}"
    turn.record("roll_amended", roll=roll.model_copy(update=changes), entry=entry, note=note)


def _with_own_trait(
    roll: SignalRoll, sheet: Sheet, typed: str, rulings: signalzero.Rulings
) -> tuple[signalzero.Pool, Source | None]:
    """Gather again with one more trait, so that the rules judge and price it. A Skillset: None.

    The other traits stand as they were rolled, whatever has become of the sheet.
    """
    trait = signalzero.Character.from_data(sheet.data).trait(typed)
    traits = [
        Trait(Kind(source.kind), _today(source, sheet).name, source.dice)
        for source in roll.sources
        if source.kind not in (OPPONENT, PLAIN)
    ]
    if roll.skillset_name:
        traits.append(Trait(Kind.SKILLSET, roll.skillset_name, roll.skillset))
    traits.append(trait)
    ranks = {kind.plural: {t.name: t.rank for t in traits if t.kind is kind} for kind in Kind}
    as_rolled = signalzero.Character.from_data({"name": sheet.name, "currency": MAX_COINS, **ranks})
    pool = signalzero.gather(as_rolled, [f"{t.kind}:{t.name}" for t in traits], rulings=rulings)
    new = [s for s in pool.sources if (s.kind, s.name) == (trait.kind, trait.name)]
    return pool, Source(**asdict(new[0])) if new else None


def void(turn: Turn, command: commands.Void) -> None:
    turn.gm_only("void a roll")
    roll = turn.open_roll(command.roll)
    sheet = sheet_of(turn.state, roll)
    turn.record(
        "roll_voided",
        roll=roll.model_copy(update={"status": "voided"}),
        entry=purses.moved(sheet, refund=roll.paid) if sheet and roll.paid else None,
        note=command.note,
    )
