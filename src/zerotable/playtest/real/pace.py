"""Whether players get quicker: the time from a Signal Zero roll's dice to its Confirm."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median

from zerotable.playtest.estimates import Estimate
from zerotable.playtest.figures import Analysis, Cell, CsvRow, Grid, Method
from zerotable.playtest.real.campaign import Figures, Row
from zerotable.playtest.real.luck import usual_wins
from zerotable.wording.numbers import count

_PAUSE_MINUTES = 15
_STRETCHES = _EARLY, _MIDDLE, _LATE = "1–5", "6–10", "11 on"
_ENOUGH = 6  # the fewest values whose median has a 95% interval
_METHOD = Method(
    "observed",
    "Times are medians, with 95% intervals in brackets, and a change is called clear where two "
    "intervals lie apart. The clock also runs while the table talks. A roll is not timed if the GM "
    f"made, confirmed or amended it for a player, or if it stood over {_PAUSE_MINUTES} minutes.",
)

# The seconds of the rolls in each stretch.
Times = defaultdict[str, list[int]]


def timing(row: Row) -> Figures:
    """A roll is `timed` if its `seconds` say something of its player."""
    start, end = row.rolled, row.confirmed
    if not (start and end and start.at <= end.at):  # a server's clock can be set back
        return {"seconds": None, "timed": 0}
    seconds = round((end.at - start.at).total_seconds())
    alone = start.by is end.by is row.player and not row.figures["amended"]
    return {"seconds": seconds, "timed": int(alone and seconds <= 60 * _PAUSE_MINUTES)}


def answer(rows: Sequence[Row]) -> Analysis:
    turns = Counter[str]()
    everyone, players = (defaultdict[str, Times](lambda: defaultdict(list)) for _ in range(2))
    for row in rows:
        name = row.confirmer
        turns[name] += 1  # a roll that is not timed is practice all the same
        stretch = _EARLY if turns[name] <= 5 else _MIDDLE if turns[name] <= 10 else _LATE
        if row.figures["timed"]:
            everyone[row.grouped("All players")][stretch].append(row.figures["seconds"])
            players[row.grouped(name)][stretch].append(row.figures["seconds"])
    sentences = [_sentence(name, times) for name, times in sorted(everyone.items())]
    finding, *notes = sentences or ["No roll has a time that is its player's own."]
    if untimed := sum(not row.figures["timed"] for row in rows):
        notes.append(f"Not timed: {count(untimed, 'roll')}.")
    lines, data = list[list[str | Cell]](), list[CsvRow]()
    for name, times in [*sorted(everyone.items()), *sorted(players.items())]:
        lines.append([name, *(_cell(times[it]) for it in _STRETCHES)])
        data += [
            {"player": name, "stretch": f"rolls {it}", "timed": len(times[it])}
            | median_interval(times[it]).columns("seconds")
            for it in _STRETCHES
            if times[it]
        ]
    table = Grid("Median seconds, by a player's roll", ("Player", *_STRETCHES), lines)
    return Analysis(finding, _METHOD, notes, [], [table] if lines else [], data)


def median_interval(values: Sequence[int]) -> Estimate:
    """By the sign test, which assumes nothing of their spread. Under six values it is not 95%."""
    ordered = sorted(values)
    outside = max(0, usual_wins([0.5] * len(values))[0] - 1)
    return Estimate(median(ordered), ordered[outside], ordered[-1 - outside])


def _cell(values: Sequence[int]) -> Cell:
    if len(values) < _ENOUGH:
        return Cell(f"{median(values):g}" if values else "")
    return Cell.of(median_interval(values), "")


def _sentence(who: str, times: Times) -> str:
    if min(len(times[_EARLY]), len(times[_LATE])) < _ENOUGH:
        usual = median(it for stretch in times.values() for it in stretch)
        return (
            f"{who}: the median seconds from the dice to Confirm were {usual:g}. To tell whether "
            f"players get quicker takes {_ENOUGH} early rolls (a player's first five) and "
            f"{_ENOUGH} late ones (past ten)."
        )
    before, after = median_interval(times[_EARLY]), median_interval(times[_LATE])
    change = "clearly quicker" if after.value < before.value else "clearly slower"
    return (
        f"{who}: the median seconds from the dice to Confirm were {before.value:g} over each "
        f"player's first five rolls, and {after.value:g} after their tenth. That is "
        f"{change if before.differs(after) else 'no clear change'}."
    )
