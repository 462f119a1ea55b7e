"""Characters at a table: making, editing, handing on and removing them."""

from collections.abc import Mapping
from typing import Any

from zerotable import doublezero, names, signalzero
from zerotable.errors import Ambiguous, Conflict, NotAllowed
from zerotable.limits import MAX_NOTE, MAX_TRAITS, at_most, quote
from zerotable.table import commands, purses
from zerotable.table.records import GM, Game, Sheet
from zerotable.table.turn import Turn

MAX_PER_PLAYER = 10
MAX_FOR_GM = 200


def character_of(game: Game, data: object) -> doublezero.Character | signalzero.Character:
    kind = doublezero.Character if game == "doublezero" else signalzero.Character
    return kind.from_data(data)


def create(turn: Turn, command: commands.CreateCharacter) -> None:
    seat = command.seat or turn.seat.id
    turn.owner_only(seat, "seat")
    _check_room(turn, seat)
    character = character_of(turn.state.setup.game, command.sheet)
    sheet = Sheet(id=turn.next_id, seat=seat, data=character.as_data())
    entry = None
    if isinstance(character, signalzero.Character):
        entry = purses.entry(sheet, character, opening=character.currency)
    turn.record("character_created", character=sheet, entry=entry)


def edit(turn: Turn, command: commands.EditCharacter) -> None:
    sheet = turn.own_sheet(command.character)
    renames: dict[str, Any] = names.fields(command.renames, sheet.data, "renames")
    changes = names.fields(command.changes, sheet.data, "changes")
    if {"currency", "marks"} & {*renames, *changes}:
        raise NotAllowed("The purse and marks change through rolls and the GM's ledger, not edits.")
    data = dict(sheet.data)
    renames = {section: _rename(data, section, typed) for section, typed in renames.items()}
    notes = [f"{old} is now {new}" for pairs in renames.values() for old, new in pairs.items()]
    renamed = dict(data)
    for section, change in changes.items():
        if section == "name":
            data[section] = change
        else:
            data[section] = _patched(data[section], names.table(change, section))
    if "marks" in data:
        marked = data["marks"]["reputations"]
        kept = {name: count for name, count in marked.items() if name in data["reputations"]}
        data["marks"] = {**data["marks"], "reputations": kept}
    after = character_of(turn.state.setup.game, data).as_data()
    notes += _differences(renamed, after)
    former = _former(sheet, renames.get("reputations", {}), after.get("reputations", {}))
    turn.record(
        "character_edited",
        character=Sheet(id=sheet.id, seat=sheet.seat, data=after, former=former),
        note="; ".join(notes)[:MAX_NOTE],
    )


def give(turn: Turn, command: commands.GiveCharacter) -> None:
    turn.gm_only("hand a character to another seat")
    sheet = _idle(turn, command.character)
    if sheet.seat == command.seat:
        raise Conflict(f"{sheet.name} is on that seat already.")
    _check_room(turn, command.seat)
    given = sheet.model_copy(update={"seat": command.seat})
    # The new player's ledger starts here, with the balance that they take over.
    signal = turn.state.setup.game == "signal"
    entry = purses.entry(given, signalzero.Character.from_data(sheet.data)) if signal else None
    turn.record(
        "character_given", character=given, entry=entry, note=turn.seated(command.seat).name
    )


def remove(turn: Turn, command: commands.RemoveCharacter) -> None:
    turn.gm_only("remove a character")
    sheet = _idle(turn, command.character)
    turn.record("character_removed", character=sheet.model_copy(update={"removed": True}))


def _check_room(turn: Turn, seat: int) -> None:
    turn.seated(seat)
    held = sum(sheet.seat == seat for sheet in turn.state.characters.values())
    at_most(held + 1, MAX_FOR_GM if seat == GM else MAX_PER_PLAYER, "characters on this seat")


def _idle(turn: Turn, character: int) -> Sheet:
    sheet = turn.sheet(character)
    if any(roll.character == character for roll in turn.state.open_rolls.values()):
        raise Conflict(f"{sheet.name} has a roll open. Confirm it or void it first.")
    return sheet


def _rename(data: dict[str, Any], section: str, typed: Mapping[str, str]) -> dict[str, str]:
    """Rename in place and in order, with whatever refers to the old names. Returns old → new."""
    traits = names.table(data[section], section)
    at_most(len(typed), MAX_TRAITS, "renames")
    new = {names.find(old, traits, "trait", f"in {section}"): to for old, to in typed.items()}
    renamed = names.distinct((new.get(name, name) for name in traits), "trait")
    data[section] = dict(zip(renamed, traits.values(), strict=True))
    if section == "reputations":
        marked = {new.get(name, name): n for name, n in data["marks"]["reputations"].items()}
        data["marks"] = {**data["marks"], "reputations": marked}
    elif section == "attributes" and "skills" in data:
        data["skills"] = {
            name: {**skill, "attribute": new.get(skill["attribute"], skill["attribute"])}
            for name, skill in data["skills"].items()
        }
    return new


def _former(sheet: Sheet, renamed: Mapping[str, str], held: Mapping[str, int]) -> dict[str, str]:
    followed = {old: renamed.get(now, now) for old, now in sheet.former.items()} | dict(renamed)
    return dict([(old, now) for old, now in followed.items() if now in held][-MAX_TRAITS:])


def _patched(traits: Mapping[str, Any], changes: Mapping[str, object]) -> dict[str, Any]:
    at_most(len(changes), 2 * MAX_TRAITS, "changes in an edit")
    patched, spelled = dict(traits), {names.key(name): name for name in traits}
    if len({names.key(name) for name in changes}) < len(changes):
        raise Ambiguous(f"A name is given twice among {quote(', '.join(changes))}.")
    for typed, value in changes.items():
        name = spelled.get(names.key(typed), typed)
        if value is None:
            patched.pop(name, None)
        elif isinstance(skill := patched.get(name), dict) and isinstance(value, dict):
            patched[name] = skill | names.fields(value, skill, f"the Skill {quote(name)}")
        else:
            patched[name] = value
    return patched


def _differences(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[str]:
    """What an edit did, so that the GM can see a Rank go up."""
    notes = [f"was {before['name']}"] if before["name"] != after["name"] else []
    for section in [key for key in after if key not in ("name", "currency", "marks")]:
        old = {name: _rating(value) for name, value in before[section].items()}
        new = {name: _rating(value) for name, value in after[section].items()}
        notes += [f"{name} removed" for name in old if name not in new]
        notes += [
            f"{name} {old[name]} → {value}" if name in old else f"{name} {value} added"
            for name, value in new.items()
            if value != old.get(name)
        ]
    return notes


def _rating(value: Any) -> str:
    return f"{value['rating']} ({value['attribute']})" if isinstance(value, dict) else str(value)
