"""Each character's ¤ and marks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from zerotable.playtest.estimates import Estimate, Unit, amount
from zerotable.playtest.figures import Analysis, Chart, CsvRow, Grid, Method, Series
from zerotable.playtest.real.campaign import Campaign
from zerotable.playtest.real.group import Labels
from zerotable.playtest.real.ledgers import OPEN_ROLLS, OTHER
from zerotable.playtest.real.rows import COUNTED
from zerotable.playtest.real.signalzero.judging import PlayRow
from zerotable.wording.numbers import coins, count

_INCOME = {"pay": "Pay", "grant": "Grants"}
_COSTS = {"traits": "Traits", "groups": "Groups", "expenses": "Expenses", "charge": "Charges"}
_RARE = {OTHER: "Other", OPEN_ROLLS: "Open rolls"}
_MOST_POINTS, _MOST_LINES = 64, 6
_LEDGER = Method(
    "observed",
    "From each ledger that the export shows, without voided and undone rolls or their refunds.",
)


@dataclass
class _Course:
    """A number as it changes. A long course keeps every second value, or every fourth…"""

    length: int = 0
    latest: int = 0
    _step: int = 1
    _kept: dict[int, int] = field(default_factory=dict)

    def add(self, value: int) -> None:
        self.length, self.latest = self.length + 1, value
        self._step *= 2 if self.length > self._step * _MOST_POINTS else 1
        self._kept[self.length] = value
        self._kept = {x: kept for x, kept in self._kept.items() if not x % self._step}

    @property
    def points(self) -> dict[int, Estimate]:
        kept = self._kept | {self.length: self.latest}
        return {x: Estimate.exact(it) for x, it in kept.items()}


def purses(rows: Iterable[PlayRow], campaign: Campaign, labels: Labels) -> Analysis:
    rolled = {row.who for row in rows if row.purse is not None}
    ledgers, every, courses = {}, Counter[str](), defaultdict[str, _Course](_Course)
    for source, character in campaign.ledgers.purses:
        name = labels.characters[source, character]
        amounts = campaign.ledgers.amounts(source, character)
        if amounts.keys() - {"opening", OTHER} or (source, character) in rolled:
            amounts["purse"] = amounts.total()
            ledgers[name] = amounts
            every.update(amounts)
            for balance in campaign.ledgers.balances(source, character):
                courses[name].add(balance)
    if not ledgers:
        return Analysis("No purse that is there to see was used.", _LEDGER, [], [], [], [])
    rare = {key: head for key, head in _RARE.items() if any(it[key] for it in ledgers.values())}
    flows = _INCOME | _COSTS | rare
    heads = {"opening": "Opening", **flows, "purse": "Purse now"}
    finding = (
        f"Rolls paid {coins(every['pay'])} and the GM granted {coins(every['grant'])}. Extra "
        f"traits cost {coins(-every['traits'])}, groups {coins(-every['groups'])}, expenses "
        f"{coins(-every['expenses'])} and the GM's charges {coins(-every['charge'])}. "
        + f"Rolls that are still open have cost {coins(-every[OPEN_ROLLS])}. "
        * (OPEN_ROLLS in rare)
        + f"Other changes come to {coins(every[OTHER])}. " * (OTHER in rare)
        + f"In all, {count(len(ledgers), 'purse')} went from {coins(every['opening'])} to "
        f"{coins(every['purse'])}."
    )
    unseen = "Other is what no line explains: a time on another seat, or a roll never refunded."
    lines = [[name, *(coins(it[key]) for key in heads)] for name, it in ledgers.items()]
    table = Grid("Each character's ¤", ("Character", *heads.values()), lines)
    columns = "opening", *_INCOME, *_COSTS, "purse", *_RARE
    data: list[CsvRow] = [
        {"character": name, **{key: it[key] for key in columns}} for name, it in ledgers.items()
    ]
    bars = [Series("¤", {x: Estimate.exact(every[key]) for x, key in enumerate(flows)})]
    charts = [
        Chart("All purses together", "Reason", "In and out", "¤", bars, "bars", [*flows.values()])
    ]
    charts += _charts("The purse over time", "Entry in its ledger", "Purse", "¤", courses)
    return Analysis(finding, _LEDGER, [unseen] * (OTHER in rare), charts, [table], data)


def marks(rows: Iterable[PlayRow]) -> Analysis:
    courses, advancement = defaultdict[str, _Course](_Course), Counter[str]()
    for row in rows:
        if row.character:
            course = courses[row.character]
            course.add(course.latest + row.advancement_marks + row.reputation_marks)
            advancement[row.character] += row.advancement_marks
    rolls = sum(it.length for it in courses.values())
    won = sum(it.latest for it in courses.values())
    data: list[CsvRow] = [
        {
            "character": name,
            "rolls": it.length,
            "advancement": advancement[name],
            "reputation": it.latest - advancement[name],
            "marks_per_ten_rolls": 10 * it.latest / it.length,
        }
        for name, it in courses.items()
    ]
    if not won:
        finding = f"No mark was won in {count(rolls, 'roll')} by characters."
        return Analysis(finding, COUNTED, [], [], [], data)
    finding = (
        f"Characters won {count(won, 'mark')} in {count(rolls, 'roll')}, or "
        f"{amount(10 * won / rolls, '')} in ten rolls: {advancement.total():,} on Advancement and "
        f"{won - advancement.total():,} on Reputations."
    )
    lines = [[it if isinstance(it, str) else amount(it, "") for it in row.values()] for row in data]  # type: ignore[arg-type]
    head = ("Character", "Rolls", "Advancement", "Reputations", "In ten rolls")
    charts = _charts("Marks won so far", "The character's roll", "Marks", "", courses)
    return Analysis(finding, COUNTED, [], charts, [Grid("Marks by character", head, lines)], data)


def _charts(
    title: str, x_label: str, y_label: str, unit: Unit, courses: Mapping[str, _Course]
) -> list[Chart]:
    busiest = sorted(courses, key=lambda name: -courses[name].length)[:_MOST_LINES]
    if len(courses) > _MOST_LINES:
        title += f": the {_MOST_LINES} busiest characters"
    elif len(courses) == 1:
        title += f": {busiest[0]}"
    series = [Series(name, courses[name].points) for name in sorted(busiest)]
    return [Chart(title, x_label, y_label, unit, series)] if series else []
