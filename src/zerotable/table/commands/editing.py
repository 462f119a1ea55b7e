"""Editing a character, by the sections of its sheet."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from zerotable import names
from zerotable.errors import Ambiguous, Conflict, NotAllowed
from zerotable.limits import MAX_TRAITS, at_most, quote
from zerotable.table import sheet_changes
from zerotable.table.command import Command
from zerotable.table.commands.character_notes import merged
from zerotable.table.events import EventType
from zerotable.table.fields import Id, Name, Unchecked
from zerotable.table.records import Sheet
from zerotable.table.turn import Turn

CHARACTER_EDITED = EventType("character_edited", "character")


class EditCharacter(Command):
    """Only what changed, so that two edits at once both hold. A null removes a trait.

    `known` lists the traits as the editor saw them, so that one renamed since is still found.
    `sheet` is a whole character instead, whose traits replace these and whose notes join these.
    `was` is the sheet as the editor saw it, or those sections of it that the edit touches.
    """

    type: Literal["edit_character"] = "edit_character"
    character: Id
    renames: dict[str, dict[Name, Name | None]] = {}
    changes: Unchecked = {}
    known: dict[str, Annotated[tuple[Name, ...], Field(max_length=MAX_TRAITS)]] = {}
    sheet: Unchecked | None = None
    was: Unchecked = {}

    gm_only = None

    def decide(self, turn: Turn) -> None:
        sheet = turn.own_sheet(self.character)
        data = sheet.data.as_data()
        kept = {key: data.pop(key) for key in list(data) if key in ("notes", "partial")}
        kept |= turn.game.defaults_for(sheet.seat)
        edits: dict[str, Any] = names.fields(self.renames, data, "renames")
        changes: dict[str, Any] = names.fields(self.changes, data, "changes")
        if sheet.earned & {*edits, *changes}:
            raise NotAllowed("The purse and marks change through rolls and the ledger, not edits.")
        changed = {"name": changes.pop("name", sheet.name)}
        renames = {}
        for section in [key for key in data if key in edits or key in changes]:
            renames[section], changes[section] = self._today(
                turn, sheet, section, edits.get(section, {}), changes.get(section, {})
            )
        data |= sheet.following(renames)
        data |= {section: _renamed(data[section], new) for section, new in renames.items()}
        changed |= {section: _patched(data[section], changes[section]) for section in renames}
        if self.sheet is not None:
            whole = sheet.data.from_data(self.sheet | turn.game.defaults_for(sheet.seat)).as_data()
            kept["notes"] = merged("", whole.pop("notes", ""), sheet.data.notes)
            changed |= {key: value for key, value in whole.items() if key not in sheet.earned}
        edited = sheet.edited(data | kept | changed, renames)
        sheet_changes.check_seen(self.was, sheet, edited, renames, turn.seat.id)
        note = sheet_changes.described(sheet, edited, renames)
        if edited != sheet:
            turn.record(CHARACTER_EDITED, character=edited, note=note, renames=renames)

    def _today(
        self, turn: Turn, sheet: Sheet, section: str, typed: dict[str, str | None], changes: object
    ) -> tuple[dict[str, str | None], dict[str, object]]:
        """A section's renames and changes, under the names that the sheet has now."""
        traits = names.mapping(getattr(sheet.data, section), section)
        at_most(len(typed), MAX_TRAITS, "renames")
        known = self.known.get(section, ())
        now = {name: sheet.name_now(name, traits, turn.seat.id) for name in known}
        renames = {
            names.find(now.get(old, old), traits, "trait", f"in {section}"): new
            for old, new in typed.items()
            if new or now.get(old, old) in traits or old not in now
        }
        patch = {}
        for name, value in names.mapping(changes, section).items():
            taken = names.matches(name, [new for new in renames.values() if new])
            held = [old for old in names.matches(name, traits) if old not in renames]
            if taken and held and value is None:  # it makes way for the one that is renamed
                renames[held[0]] = None
            elif taken or name not in now:
                patch[name] = value
            elif now[name] in traits or value is None:
                patch[now[name]] = value
            else:
                raise Conflict(f"{quote(name)} has just been removed from {sheet.name}.")
        return renames, patch


def _renamed(traits: Mapping[str, Any], new: Mapping[str, str | None]) -> dict[str, Any]:
    kept = [(now, value) for name, value in traits.items() if (now := new.get(name, name))]
    names.distinct((name for name, _ in kept), "trait")
    return dict(kept)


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
