"""What can still happen to a roll once it is made: an undo, a reveal, a line of story."""

from dataclasses import replace

from zerotable.errors import Conflict
from zerotable.signalzero import Character
from zerotable.table import commands, purses
from zerotable.table.open_rolls import sheet_of
from zerotable.table.records import SignalRoll
from zerotable.table.turn import Turn


def undo(turn: Turn, command: commands.Undo) -> None:
    turn.gm_only("undo a roll")
    roll = turn.roll(command.roll)
    if roll.status == "open":
        raise Conflict("That roll is still open. Void it instead.")
    if roll.status != "done":
        raise Conflict(f"That roll is {roll.status} already.")
    entry = None
    if isinstance(roll, SignalRoll) and roll.result and (sheet := sheet_of(turn.state, roll)):
        result, before = roll.result, Character.from_data(sheet.data)
        after = purses.without_marks(
            replace(before, currency=before.currency - result.net),
            result.advancement_marks,
            result.mark,
            result.reputation_marks,
        )
        entry = purses.entry(sheet, after, refund=-result.net)
    undone = roll.model_copy(update={"status": "undone"})
    turn.record("roll_undone", roll=undone, entry=entry, note=command.note)


def reveal(turn: Turn, command: commands.Reveal) -> None:
    turn.gm_only("reveal a roll")
    roll = turn.roll(command.roll)
    if roll.visibility == "public":
        raise Conflict("That roll is public already.")
    turn.record("roll_revealed", roll=roll.model_copy(update={"visibility": "public"}))


def tell_story(turn: Turn, command: commands.TellStory) -> None:
    roll = turn.roll(command.roll)
    turn.owner_only(roll.seat, "roll")
    turn.record("story_told", roll=roll.model_copy(update={"story": command.story}))
