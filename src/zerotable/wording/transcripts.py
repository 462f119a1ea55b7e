"""A table's log as Markdown, to read, and as CSV, with a row for each roll and each ¤."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC
from typing import Any

from zerotable.dice import format_groups
from zerotable.table.records import AnyRoll, DoubleZeroRoll, Event, Setup, SignalRoll
from zerotable.wording import events as words
from zerotable.wording.cells import text_cell

# The log is read twice, since a roll's row says what became of it later.
Log = Callable[[], Iterable[Event]]

_SHARED = ["seq", "time (UTC)", "player", "character", "what for", "result"]
_OWN = {
    "doublezero": ["attribute", "skill", "base", "edge", "target", "roll"],
    "signal": ["pool", "dice", "aspects", "spent", "expenses", "earned", "net", "marks", "contest"],
}
_LAST = ["status", "visibility", "typed dice", "story", "made by"]
_WITHOUT_A_ROLL = {"opening", "grant", "charge"}  # every other ¤ is in its roll's row


def markdown(setup: Setup, log: Log) -> Iterator[str]:
    yield f"# {_plain(setup.name)}\n"
    day = None
    for event, roll in _entries(log):
        at = event.at.astimezone(UTC)
        if day != at.date():
            day = at.date()
            yield f"\n## {day} (UTC)\n\n"
        if not roll:
            yield f"- {at:%H:%M} {_plain(words.sentence(event))}\n"
            continue
        told = words.roll_words(roll)
        label = f", for {_plain(roll.label)}" if roll.label else ""
        proxy = [f"made by {_plain(name)}"] if (name := _proxy(event, roll)) else []
        flags = f" ({', '.join(told.flags + proxy)})" if told.flags or proxy else ""
        yield f"- {at:%H:%M} **{_plain(told.who)}** rolled{label}: **{told.result}**{flags}\n"
        story = [f"Story: {roll.story}"] if roll.story else []
        for line in (*told.working, *_piles(roll), *told.settled, *story):
            yield f"  - {_plain(line)}\n"


def spreadsheet(setup: Setup, log: Log) -> Iterator[str]:
    columns = _SHARED + _OWN[setup.game] + _LAST
    yield "\ufeff" + _line(columns)  # without the mark, Excel misreads ¤ and accents
    for event, roll in _entries(log):
        row: dict[str, Any] = {
            "seq": event.seq,
            "time (UTC)": f"{event.at.astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        }
        if roll:
            row |= _roll_row(roll) | {"made by": _proxy(event, roll)}
        elif event.entry and event.entry.amounts.keys() & _WITHOUT_A_ROLL:
            row |= {
                "player": event.by_name,
                "character": event.entry.character_name,
                "what for": event.note,
                "result": ", ".join(event.entry.amounts),
                "net": event.entry.change,
            }
        else:
            continue
        yield _line(row.get(column) for column in columns)


def _entries(log: Log) -> Iterator[tuple[Event, AnyRoll | None]]:
    """Each event worth a line. A roll stands where it first shows, as it last stood."""
    later = {e.roll.id: e.roll for e in log() if e.roll and e.type != "rolled"}
    shown: set[int] = set()
    for event in log():
        if event.type not in ("rolled", "roll_confirmed", "story_told", "call_answered"):
            yield event, None
        if event.roll and event.roll.id not in shown:
            shown.add(event.roll.id)
            yield event, later.get(event.roll.id, event.roll)


def _proxy(event: Event, roll: AnyRoll) -> str | None:
    """The GM's name, where the GM made a player's roll."""
    return event.by_name if event.type == "rolled" and event.by != roll.seat else None


def _roll_row(roll: AnyRoll) -> dict[str, Any]:
    told = words.roll_words(roll)
    row: dict[str, Any] = {
        "player": roll.seat_name,
        "character": roll.character_name,
        "what for": roll.label,
        "result": told.result,
        "status": roll.status,
        "visibility": roll.visibility,
        "typed dice": "yes" if roll.typed else "no",
        "story": roll.story,
    }
    if isinstance(roll, DoubleZeroRoll):
        working = roll.working.model_dump() if roll.working else {}
        return row | working | roll.model_dump(include={"base", "edge", "target", "roll"})
    row |= {
        "pool": f"{told.working[0]}; {told.working[2]}",
        "dice": format_groups(roll.dice),
        "aspects": "; ".join(_piles(roll)),
        "contest": roll.contest,
        "spent": roll.paid,
        "expenses": roll.expenses,
        "marks": "; ".join(told.settled[1:]),
    }
    if roll.result:
        row |= roll.result.model_dump(include={"spent", "earned"})
    # What the purse has felt of it, so that the column adds up to the purse.
    row["net"] = -roll.paid if roll.status == "open" else 0
    if roll.result and roll.status == "done":
        row["net"] = roll.result.net
    return row


def _piles(roll: AnyRoll) -> list[str]:
    if not isinstance(roll, SignalRoll):
        return []
    if not roll.result:
        return [f"for {', '.join(aspect.name for aspect in roll.aspects)}"]
    piles = roll.result.aspects
    return [
        f"{name}: {'+'.join(map(str, piles[name].dice)) or 'no dice'} = {piles[name].total}, {said}"
        for name, said in words.roll_words(roll).aspects.items()
    ]


def _line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(text_cell(c) if isinstance(c, str) else c for c in cells)
    return line.getvalue()


def _plain(text: str) -> str:
    """Text that Markdown shows as it is, wherever in a line it stands."""
    escaped = re.sub(r"[\\`*_\[\]<>#|~&$@]|:(?=//)|(?<=www)\.|^[-+=]", r"\\\g<0>", text)
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)
