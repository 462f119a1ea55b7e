"""House rules files."""

from dataclasses import dataclass

from zerotable import names
from zerotable.doublezero import Rulings as DoubleZeroRulings
from zerotable.files import disk, document
from zerotable.signalzero import Rulings as SignalRulings


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """The rulings of both games. `HouseRules()` is the defaults."""

    doublezero: DoubleZeroRulings = DoubleZeroRulings()  # noqa: RUF009 - frozen
    signal: SignalRulings = SignalRulings()  # noqa: RUF009 - frozen


def parse_rules(content: str | bytes, source: str = "The house rules") -> HouseRules:
    """House rules from a file's content. `source` names it in a refusal."""
    with document.naming(source):
        keys = ("doublezero", "signal", "format")
        tables = names.fields(document.parse(content), keys, "a house rules file")
        return HouseRules(
            doublezero=DoubleZeroRulings.from_data(tables.get("doublezero", {})),
            signal=SignalRulings.from_data(tables.get("signal", {})),
        )


def load_rules(path: disk.FilePath) -> HouseRules:
    """Read a house rules file."""
    return parse_rules(disk.read(path), str(path))
