"""Characters at a table: making, copying, offering, handing on, removing and restoring them."""

import itertools
import re
from dataclasses import replace
from typing import Literal

from zerotable import names
from zerotable.errors import Conflict, IllegalPlay
from zerotable.limits import MAX_NAME, at_most
from zerotable.table.audience import GM
from zerotable.table.command import Command
from zerotable.table.commands.rolls import UNDONE_EARLIER
from zerotable.table.events import LEDGER_LINE, REMOVES, EventType
from zerotable.table.fields import Id, Name, Unchecked
from zerotable.table.records import AnyCharacter, Sheet
from zerotable.table.turn import Turn

MAX_PER_PLAYER = 10
MAX_FOR_GM = 200
MAX_OFFERED = 20

CHARACTER_CREATED = EventType("character_created", "character", makes=True)
CHARACTER_OFFERED = EventType("character_offered", "character")
OFFER_WITHDRAWN = EventType("offer_withdrawn", "character")
CHARACTER_GIVEN = EventType("character_given", "character")
CHARACTER_REMOVED = EventType("character_removed", "character", step=REMOVES)
CHARACTER_RESTORED = EventType("character_restored", "character", step=("removed", "present"))


class CreateCharacter(Command):
    type: Literal["create_character"] = "create_character"
    sheet: Unchecked
    seat: Id | None = None

    gm_only = None

    def decide(self, turn: Turn) -> None:
        seat = self.seat or turn.seat.id
        turn.owner_only(seat, "seat")
        _make(turn, seat, turn.game.character.from_data(self.sheet | turn.game.defaults_for(seat)))


class DuplicateCharacter(Command):
    """The copy is a non-player character. With no `name`, it is numbered: "Guard 2"."""

    type: Literal["duplicate_character"] = "duplicate_character"
    character: Id
    name: Name | None = None

    gm_only = "duplicate a character"

    def decide(self, turn: Turn) -> None:
        sheet = turn.sheet(self.character)
        data = replace(sheet.data, name=self.name or _numbered(turn, sheet.name))
        _make(turn, GM, data, sheet.gm_notes)


class OfferCharacter(Command):
    """Every player may then read the sheet, less the GM's notes, and start their own from it."""

    type: Literal["offer_character"] = "offer_character"
    character: Id
    offered: bool = True

    gm_only = "offer a character to the players"

    def decide(self, turn: Turn) -> None:
        sheet = turn.sheet(self.character)
        if sheet.seat != GM:
            raise IllegalPlay(f"{sheet.name} is a player's. Duplicate it, and offer the copy.")
        others = sum(it.offered for it in turn.state.sheets_of(GM) if it.id != sheet.id)
        at_most(others + self.offered, MAX_OFFERED, "characters on offer")
        kind = CHARACTER_OFFERED if self.offered else OFFER_WITHDRAWN
        turn.change(kind, sheet, sheet.but(offered=self.offered))


class GiveCharacter(Command):
    type: Literal["give_character"] = "give_character"
    character: Id
    seat: Id

    gm_only = "hand a character to another seat"

    def decide(self, turn: Turn) -> None:
        sheet = _idle(turn, self.character)
        if sheet.seat == self.seat:
            raise Conflict(f"{sheet.name} is on that seat already.")
        _check_room(turn, self.seat)
        given, to = sheet.handed_to(self.seat), turn.seated(self.seat).name
        turn.record(CHARACTER_GIVEN, character=given, entry=given.first_entry(new=False), note=to)


class RemoveCharacter(Command):
    type: Literal["remove_character"] = "remove_character"
    character: Id

    gm_only = "remove a character"

    def decide(self, turn: Turn) -> None:
        turn.record(CHARACTER_REMOVED, character=_idle(turn, self.character).but(removed=True))


class RestoreCharacter(Command):
    """Back to its seat, as it left. Its rolls that were undone meanwhile are taken back now."""

    type: Literal["restore_character"] = "restore_character"
    character: Id

    gm_only = "restore a character"

    def decide(self, turn: Turn) -> None:
        if not (removed := turn.state.removed.get(self.character)):
            raise Conflict(f"{turn.sheet(self.character).name} is at the table already.")
        sheet = turn.subject("character", self.character).but(removed=False, offered=False)
        _check_room(turn, sheet.seat)
        turn.record(CHARACTER_RESTORED, character=sheet)
        for roll in removed.undone:
            if entry := turn.sheet(sheet.id).refund(turn.roll(roll)):
                turn.record(LEDGER_LINE, entry=entry, note=UNDONE_EARLIER)


def _make(turn: Turn, seat: int, data: AnyCharacter, gm_notes: str = "") -> None:
    _check_room(turn, turn.seated(seat).id)
    sheet = turn.game.sheet(id=turn.next_id, seat=seat, data=data, gm_notes=gm_notes)
    turn.record(CHARACTER_CREATED, character=sheet, entry=sheet.first_entry(new=True))


def _numbered(turn: Turn, name: str) -> str:
    taken = {names.key(sheet.name) for sheet in turn.state.characters.values()}
    stem, number = found.groups() if (found := re.fullmatch(r"(.+) (\d{1,3})", name)) else (name, 1)
    stem = stem[: MAX_NAME - len(" 1000")].rstrip()
    numbered = (f"{stem} {later}" for later in itertools.count(int(number) + 1))
    return next(name for name in numbered if names.key(name) not in taken)


def _check_room(turn: Turn, seat: int) -> None:
    most = MAX_FOR_GM if seat == GM else MAX_PER_PLAYER
    at_most(len(turn.state.sheets_of(seat)) + 1, most, "characters on this seat")


def _idle(turn: Turn, character: int) -> Sheet:
    sheet = turn.sheet(character)
    if any(roll.character == character for roll in turn.state.open_rolls.values()):
        raise Conflict(f"{sheet.name} has a roll open. Confirm it or void it first.")
    return sheet
