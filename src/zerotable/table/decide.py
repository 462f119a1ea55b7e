"""From a command to its events."""

from collections.abc import Callable
from typing import Any

from zerotable.table import (
    calls,
    characters,
    checks,
    commands,
    gathering,
    open_rolls,
    past_rolls,
    purses,
    seating,
)
from zerotable.table.turn import Turn

_HANDLERS: dict[type, Callable[[Turn, Any], None]] = {
    commands.RollDoubleZero: checks.roll,
    commands.RollSignal: gathering.roll,
    commands.Confirm: open_rolls.confirm,
    commands.Amend: open_rolls.amend,
    commands.AddTrait: open_rolls.add_trait,
    commands.Void: open_rolls.void,
    commands.CallDoubleZero: calls.call_doublezero,
    commands.CallSignal: calls.call_signal,
    commands.Approve: calls.approve,
    commands.CancelCall: calls.cancel,
    commands.Undo: past_rolls.undo,
    commands.Reveal: past_rolls.reveal,
    commands.TellStory: past_rolls.tell_story,
    commands.CreateCharacter: characters.create,
    commands.EditCharacter: characters.edit,
    commands.GiveCharacter: characters.give,
    commands.RemoveCharacter: characters.remove,
    commands.ChangePurse: purses.change_purse,
    commands.TurnMarks: purses.turn_marks,
    commands.ChangeTable: seating.change_table,
    commands.SaveAspects: seating.save_aspects,
    commands.RenameSeat: seating.rename_seat,
    commands.RemoveSeat: seating.remove_seat,
    commands.RevokeLinks: seating.revoke_links,
}


def decide(turn: Turn, command: commands.Command) -> None:
    """Record the command's events on the turn. After a refusal, the turn is to be dropped."""
    _HANDLERS[type(command)](turn, command)


def roll_named(command: commands.Command) -> int | None:
    """The roll that `Turn.past` has to hold, if it is not open."""
    if isinstance(command, commands.RollSignal):
        return command.opposes
    return command.roll if isinstance(command, commands.OnRoll) else None
