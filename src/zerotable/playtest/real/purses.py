"""Each character's ledger, from which the report takes every sum of ¤."""

from collections import Counter
from collections.abc import Mapping
from itertools import groupby

from zerotable.playtest.estimates import Estimate
from zerotable.playtest.figures import Analysis, Chart, CsvRow, Grid, Method, Series
from zerotable.table.viewing import EventView
from zerotable.wording.money import REASONS
from zerotable.wording.numbers import coins, count, listed

# The ledger's own reasons, and the report's. Any other is added up without being named here.
_OPENING, _REFUND, _OTHER, _OPEN_ROLLS = "opening", "refund", "other", "open_rolls"
_MOST_POINTS, _MOST_LINES = 64, 6
_METHOD = Method(
    "observed",
    "From each ledger that the export shows, without voided and undone rolls or their refunds. "
    "Other is what no entry explains, such as a time on another seat.",
)


class Ledger:
    """Once closed, it has `totals` by reason, and `balances` by the `seq` of each entry."""

    def __init__(self) -> None:
        self.totals = Counter[str]()
        self.balances: dict[int, int] = {}
        # Where a character has changed hands, a refund follows its roll's undo as its own event.
        self.awaiting_refund: int | None = None
        self._lines: list[tuple[int, int | None, str, int]] = []
        self._balance = 0

    def add(self, event: EventView) -> None:
        assert event.entry
        amounts = event.entry.amounts
        # A character that comes from another seat brings ¤ whose entries this seat never saw.
        unseen = event.entry.balance - self._balance - sum(amounts.values())
        self._lines.append((event.seq, None, _OTHER if self._lines else _OPENING, unseen))
        self._balance = event.entry.balance
        roll = event.roll.id if event.roll else self.awaiting_refund if _REFUND in amounts else None
        self._lines += [(event.seq, roll, reason, amount) for reason, amount in amounts.items()]

    def close(self, unfinished: Mapping[int, str]) -> None:
        """`unfinished` has the status of each roll that is open, voided or undone."""
        nets = Counter[int | None]()
        for _, roll, _, amount in self._lines:
            nets[roll] += amount
        for seq, roll, reason, amount in self._lines:
            if (status := roll and unfinished.get(roll)) == "open":
                self.totals[_OPEN_ROLLS] += amount
            elif not status or nets[roll]:  # a roll that was refunded in full is left out
                self.totals[_OTHER if status or reason == _REFUND else reason] += amount
            self.balances[seq] = self.totals.total()


def answer(every: Mapping[str, Ledger]) -> Analysis:
    if not (ledgers := {name: it for name, it in every.items() if len(it.balances) > 1}):
        return Analysis("The export shows no purse that was used.", _METHOD, [], [], [], [])
    heads: dict[str, str] = {key: it for key, it in REASONS.items() if key != _REFUND}
    heads |= {_OTHER: "other", _OPEN_ROLLS: "open rolls"}
    purses = {name: it.totals for name, it in ledgers.items()}
    sums = {key: sum(it[key] for it in purses.values()) for key in heads}
    moved = [key for key in heads if key != _OPENING and any(it[key] for it in purses.values())]
    changes = [f"{coins(sums[key], signed=True)} {heads[key]}" for key in moved]
    finding = (
        f"In all, {count(len(purses), 'purse')} went from {coins(sums[_OPENING])} to "
        f"{coins(sum(sums.values()))}{f': {listed(changes)}' if changes else ''}."
    )
    lines, data = [], list[CsvRow]()
    for name, it in purses.items():
        lines.append([name, *(coins(it[key]) for key in (_OPENING, *moved)), coins(it.total())])
        data.append({"character": name, **{key: it[key] for key in sums}, "purse": it.total()})
    head = ("Character", "Opening", *(heads[key].capitalize() for key in moved), "Purse now")
    table = Grid("Each character's ¤", head, lines)
    return Analysis(finding, _METHOD, [], [_chart(ledgers)], [table], data)


def _chart(ledgers: Mapping[str, Ledger]) -> Chart:
    busiest = sorted(ledgers, key=lambda name: -len(ledgers[name].balances))[:_MOST_LINES]
    series = []
    for name in sorted(busiest):
        values = [balance for balance, _ in groupby(ledgers[name].balances.values())]
        drawn = [*range(0, len(values), len(values) // _MOST_POINTS + 1), len(values) - 1]
        series.append(Series(name, {x: Estimate.exact(values[x]) for x in drawn}))
    title = "The busiest purses over time" if len(ledgers) > _MOST_LINES else "Each purse over time"
    return Chart(title, "Changes to the purse", "Purse", "¤", series)
