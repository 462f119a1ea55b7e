"""Wins against the exact chance of each roll."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate

from zerotable.playtest.estimates import Estimate, amount
from zerotable.playtest.figures import Analysis, Cell, CsvRow, Grid, Method
from zerotable.playtest.real.campaign import Figures, Row
from zerotable.wording.numbers import count, percent

_ENOUGH = 30
_TAIL = 0.025
_NEGLIGIBLE = 1e-10
_KINDS = {False: "The table's dice", True: "Typed dice"}
_READINGS = {
    "too few rolls": f"That is too few rolls to tell luck from design: it takes {_ENOUGH}.",
    "ordinary": "That is the design at work, with ordinary luck.",
    "lucky": "That is more than fair dice usually give.",
    "unlucky": "That is fewer than fair dice usually give.",
}
_METHOD = Method(
    "observed",
    "Each roll's chance is exact, under the rulings that it was made with. The range in brackets "
    "holds what fair dice give on those very rolls at least 19 times in 20, so about one row in 20 "
    f"falls outside by luck alone. Under {_ENOUGH} rolls, none is judged.",
)


def answer(rows: Sequence[Row], goal: str, *, placed: bool) -> Analysis:
    """The `goal` is to win each of a roll's Aspects, or the one check of a roll that has none.

    Where dice are `placed`, luck is judged by what they allowed, which a player need not take.
    """
    known = [row for row in rows if row.figures["chance"] is not None]
    groups = defaultdict[str, list[Figures]](list)
    for row in sorted(known, key=lambda row: row.typed):
        groups[_KINDS[row.typed]].append(row.figures)
    for row in sorted(known, key=lambda row: (row.player.name, row.typed)):
        groups[row.grouped(f"Rolled by {row.player.name}")].append(row.figures)
    head = ("Which", "Rolls", "Expected", *(["Dice allowed"] if placed else []), "Won", "Luck")
    sentences, lines, data = [], list[list[str | Cell]](), list[CsvRow]()
    for name, results in groups.items():
        rolls, chances = len(results), [it["chance"] for it in results]
        usual = usual_wins(chances)
        expected = Estimate(sum(chances), usual[0], usual[-1])
        won = sum(it["won"] == it.get("aspects", 1) for it in results)
        allowed = sum(it["free_won"] == it["aspects"] for it in results) if placed else won
        verdict = "ordinary" if allowed in usual else "lucky" if allowed > usual[-1] else "unlucky"
        verdict = verdict if rolls >= _ENOUGH else "too few rolls"
        if name in _KINDS.values():
            sentences.append(
                f"{name} {'allowed' if placed else 'gave'} {goal} on {allowed:,} of "
                f"{count(rolls, 'roll')} ({percent(allowed / rolls)}), and the odds expected "
                f"{percent(expected.value / rolls)}. {_READINGS[verdict]}"
            )
        cell = Cell(amount(round(expected.value, 1), ""), interval=expected.interval(""))
        counts = [f"{allowed:,}", f"{won:,}"] if placed else [f"{won:,}"]
        lines.append([name, f"{rolls:,}", cell, *counts, verdict])
        found = {"allowed": allowed, "won": won, "luck": verdict}
        data.append({"which": name, "rolls": rolls, **expected.columns("expected"), **found})
    finding, *notes = sentences or ["No roll has exact odds to set its result against."]
    if placed:
        notes.append("Luck goes by what the dice allowed with no bought group, however played.")
    if unknown := len(rows) - len(known):
        notes.append(f"Left out, as exact odds would be too much work: {count(unknown, 'roll')}.")
    tables = [Grid(f"Rolls with {goal}", head, lines)] if lines else []
    return Analysis(finding, _METHOD, notes, [], tables, data)


def usual_wins(chances: Iterable[float]) -> range:
    """Fair dice win fewer of these rolls at most one time in 40, and more of them as seldom."""
    # The chance of each number of wins, from the `least` that is not negligible.
    least, wins = 0, [1.0]
    for chance in chances:
        pairs = zip([*wins, 0], [0, *wins], strict=True)
        wins = [same * (1 - chance) + fewer * chance for same, fewer in pairs]
        while wins[-1] < _NEGLIGIBLE:
            wins.pop()
        while wins[0] < _NEGLIGIBLE:
            del wins[0]
            least += 1
    at_most = list(accumulate(wins))
    return range(least + bisect_right(at_most, _TAIL), least + bisect_left(at_most, 1 - _TAIL) + 1)
