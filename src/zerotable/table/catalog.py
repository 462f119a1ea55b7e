"""The one place where the games plug into the table, and where every command is found."""

import pkgutil
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Union

from pydantic import Field

from zerotable.games import Game
from zerotable.table import commands, doublezero, signal
from zerotable.table.command import COMMANDS, Command
from zerotable.table.doublezero import plug as doublezero_plug
from zerotable.table.doublezero import views as dz
from zerotable.table.doublezero.records import DoubleZeroEvent
from zerotable.table.game import TableGame
from zerotable.table.signal import plug as signal_plug
from zerotable.table.signal import views as sz
from zerotable.table.signal.records import SignalEvent

GAMES: dict[Game, TableGame] = {"doublezero": doublezero_plug.GAME, "signal": signal_plug.GAME}

_BY_GAME = Field(discriminator="game")
AnySetupView = Annotated[dz.DoubleZeroSetupView | sz.SignalSetupView, _BY_GAME]
AnyCallView = Annotated[dz.DoubleZeroCallView | sz.SignalCallView, _BY_GAME]
AnyRollView = Annotated[dz.DoubleZeroRollView | sz.SignalRollView, _BY_GAME]
AnyPreparedView = Annotated[dz.DoubleZeroPreparedView | sz.SignalPreparedView, _BY_GAME]
AnySheetView = dz.DoubleZeroSheetView | sz.SignalSheetView
AnyOpenRollView = sz.SignalRollView
AnyEntryView = sz.PurseEntryView
AnyEvents = list[DoubleZeroEvent] | list[SignalEvent]

# A command or a type of event exists as soon as its module has been read.
for _package in commands, doublezero, signal:
    for _module in pkgutil.walk_packages(_package.__path__, f"{_package.__name__}."):
        import_module(_module.name)

if TYPE_CHECKING:
    AnyCommand = Command
else:
    _in_order = tuple(COMMANDS[name] for name in sorted(COMMANDS))
    AnyCommand = Annotated[Union[_in_order], Field(discriminator="type")]  # noqa: UP007
