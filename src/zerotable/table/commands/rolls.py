"""What can still happen to a roll once it is made: an undo, a reveal, a line of story."""

from operator import itemgetter
from typing import Literal

from zerotable.errors import Conflict
from zerotable.table import edits
from zerotable.table.audience import can_see
from zerotable.table.command import Command
from zerotable.table.events import LEDGER_LINE, EventType
from zerotable.table.fields import Id, Note
from zerotable.table.turn import Turn

ROLL_UNDONE = EventType("roll_undone", "roll", step=("done", "undone"))
ROLL_REVEALED = EventType("roll_revealed", "roll")
STORY_TOLD = EventType("story_told", "roll")

UNDONE_EARLIER = "an earlier roll was undone"


class Undo(Command):
    type: Literal["undo"] = "undo"
    roll: Id
    note: Note = ""

    gm_only = "undo a roll"

    def decide(self, turn: Turn) -> None:
        roll = turn.roll(self.roll)
        if roll.status == "open":
            raise Conflict("That roll is still open. Void it instead.")
        if roll.status != "done":
            raise Conflict(f"That roll is {roll.status} already.")
        sheet = turn.state.sheet_of(roll)
        entry, undone = sheet and sheet.refund(roll), roll.but(status="undone")
        if entry and not can_see(entry.seat, roll.audience):
            # The character has changed hands. Its new player is owed the entry, but not the roll.
            turn.record(ROLL_UNDONE, roll=undone, note=self.note)
            turn.record(LEDGER_LINE, entry=entry, note=UNDONE_EARLIER)
        else:
            turn.record(ROLL_UNDONE, roll=undone, entry=entry, note=self.note)


class Reveal(Command):
    """With `traits`, the names of its concealed traits come out too."""

    type: Literal["reveal"] = "reveal"
    roll: Id
    traits: bool = False

    gm_only = "reveal a roll"

    def decide(self, turn: Turn) -> None:
        roll = turn.roll(self.roll)
        shown = (roll.unconcealed() if self.traits else roll).but(visibility="public")
        if shown == roll:
            raise Conflict("That roll is public already.")
        turn.record(ROLL_REVEALED, roll=shown)


class TellStory(Command):
    type: Literal["tell_story"] = "tell_story"
    roll: Id
    story: Note
    was: Note | None = None

    gm_only = None

    def decide(self, turn: Turn) -> None:
        roll = turn.roll(self.roll)
        turn.owner_only(roll.seat, "roll")
        was = {} if self.was is None else {"story": self.was}
        told = edits.changes({"story": self.story}, was, dict(roll), as_was=itemgetter("story"))
        turn.change(STORY_TOLD, roll, roll.but(**told))
