"""Signal Zero's purse and marks. Every ¤, and every mark won, is an entry in the ledger."""

from dataclasses import asdict, replace

from zerotable import names
from zerotable.errors import IllegalPlay, OutOfRange
from zerotable.signalzero import Character, Marks
from zerotable.table import commands
from zerotable.table.records import Entry, Sheet
from zerotable.table.turn import Turn


def entry(sheet: Sheet, after: Character, **amounts: int) -> Entry:
    """The line that leaves a character with the purse and marks of `after`."""
    return Entry.model_validate(
        {
            "character": sheet.id,
            "character_name": after.name,
            "seat": sheet.seat,
            "amounts": {reason: amount for reason, amount in amounts.items() if amount},
            "balance": after.currency,
            "marks": asdict(after.marks),
        }
    )


def moved(sheet: Sheet, **amounts: int) -> Entry:
    """The line that adds `amounts` to a purse."""
    before = Character.from_data(sheet.data)
    after = replace(before, currency=before.currency + sum(amounts.values()))
    return entry(sheet, after, **amounts)


def without_marks(
    character: Character, advancement: int, reputation: str | None, count: int
) -> Character:
    """Marks never go below none: some may have become Ranks already."""
    tallies = dict(character.marks.reputations)
    if reputation in tallies:
        tallies[reputation] = max(0, tallies[reputation] - count)
    left = max(0, character.marks.advancement - advancement)
    return replace(character, marks=Marks(left, tallies))


def change_purse(turn: Turn, command: commands.ChangePurse) -> None:
    turn.gm_only("grant or charge ¤")
    turn.game_only("signal")
    if not command.amount:
        raise OutOfRange("The amount cannot be 0: above 0 grants, and below 0 charges.")
    reason = "grant" if command.amount > 0 else "charge"
    line = moved(turn.sheet(command.character), **{reason: command.amount})
    turn.record("purse_changed", entry=line, note=command.note)


def turn_marks(turn: Turn, command: commands.TurnMarks) -> None:
    turn.gm_only("turn marks into Ranks")
    turn.game_only("signal")
    sheet = turn.sheet(command.character)
    character = Character.from_data(sheet.data)
    if command.reputation is None:
        if command.trait is None:
            raise IllegalPlay("Name the trait that the Advancement marks raise.")
        source, held, raised = "Advancement", character.marks.advancement, command.trait
        after = without_marks(character, command.marks, None, 0)
    else:
        where = f"on {character.name}"
        source = names.find(command.reputation, character.reputations, "Reputation", where)
        held = character.marks.reputations.get(source, 0)
        raised = command.trait or f"reputation:{source}"
        after = without_marks(character, 0, source, command.marks)
    if command.marks > held:
        raise IllegalPlay(
            f"Cannot turn {command.marks} of the marks on {source}: {character.name} has {held}."
        )
    trait = character.trait(raised)
    data = after.as_data()
    data[trait.kind.plural][trait.name] += command.ranks
    turn.record(
        "marks_turned",
        character=sheet.model_copy(update={"data": Character.from_data(data).as_data()}),
        note=f"{trait.name} {trait.rank} → {trait.rank + command.ranks}, "
        f"for {command.marks} of the marks on {source}",
    )
