"""What can still happen to a roll once it is made: an undo, a reveal, a line of story."""

from dataclasses import replace

from zerotable.errors import Conflict
from zerotable.signalzero import Character
from zerotable.table import commands, purses, views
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
            result.mark and sheet.reputation_now(result.mark),
            result.reputation_marks,
        )
        entry = purses.entry(sheet, after, refund=-result.net)
    undone = roll.model_copy(update={"status": "undone"})
    if entry and not views.hears(entry.seat, views.roll_audience(roll)):
        # The character has changed hands. Its new player is owed the entry, but not the roll.
        turn.record("roll_undone", roll=undone, note=command.note)
        turn.record("purse_changed", entry=entry, note="an earlier roll was undone")
    else:
        turn.record("roll_undone", roll=undone, entry=entry, note=command.note)


def reveal(turn: Turn, command: commands.Reveal) -> None:
    turn.gm_only("reveal a roll")
    roll = turn.roll(command.roll)
    shown = roll.model_copy(update={"visibility": "public"})
    if command.traits and isinstance(roll, SignalRoll):
        named = tuple(source.model_copy(update={"concealed": False}) for source in roll.sources)
        shown = shown.model_copy(update={"sources": named})
    if shown == roll:
        raise Conflict("That roll is public already.")
    turn.record("roll_revealed", roll=shown)


def tell_story(turn: Turn, command: commands.TellStory) -> None:
    roll = turn.roll(command.roll)
    turn.owner_only(roll.seat, "roll")
    turn.record("story_told", roll=roll.model_copy(update={"story": command.story}))
