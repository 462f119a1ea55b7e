"""Signal Zero as the table knows it."""

from zerotable.signalzero import Character
from zerotable.signalzero.presets import PRESETS
from zerotable.table.game import TableGame
from zerotable.table.signal import audit, records, sheets, terms

GAME = TableGame(
    setup=records.SignalSetup,
    sheet=sheets.SignalSheet,
    event=records.SignalEvent,
    state=records.SignalState,
    character=Character,
    changes=terms.SignalChanges,
    audit=audit.check_event,
    audit_roll=audit.check_roll,
    audit_draft=audit.check_draft,
    presets={key: preset.rulings for key, preset in PRESETS.items()},
)
