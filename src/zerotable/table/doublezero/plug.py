"""DoubleZero as the table knows it."""

from zerotable.doublezero import Character
from zerotable.table.doublezero import records
from zerotable.table.game import TableGame, require


def _check_roll(roll: records.DoubleZeroRoll) -> None:
    require(roll.target == roll.base * roll.edge, "its Target is not what its terms give.")


GAME = TableGame(
    setup=records.DoubleZeroSetup,
    sheet=records.DoubleZeroSheet,
    event=records.DoubleZeroEvent,
    state=records.DoubleZeroState,
    character=Character,
    changes=records.DoubleZeroChanges,
    audit_roll=_check_roll,
    non_player={"partial": True},
)
