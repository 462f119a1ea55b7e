"""DoubleZero in real play. It has no play to judge, no money and no Confirm."""

from collections import Counter
from collections.abc import Iterator, Sequence

from zerotable.doublezero import Quality, Rulings
from zerotable.doublezero.check import ROLLS, quality_of
from zerotable.playtest.differences import differences
from zerotable.playtest.doublezero.counts import success
from zerotable.playtest.figures import Analysis, CsvRow, Grid, Method
from zerotable.playtest.real import luck, usage
from zerotable.playtest.real.campaign import Figures, Row, Table, Trait
from zerotable.playtest.report import Section
from zerotable.table.doublezero.views import DoubleZeroRollView
from zerotable.wording.doublezero import quality
from zerotable.wording.numbers import count

_GRADES = list(reversed(Quality))  # from 0 for a Failure


def traits(roll: DoubleZeroRollView) -> tuple[Trait, ...]:
    working = roll.working
    used = {"attributes": working.attribute, "skills": working.skill} if working else {}
    return tuple((section, name) for section, name in used.items() if name)


def judge(roll: DoubleZeroRollView, compared: Rulings | None) -> Figures:
    figures: Figures = {"base": roll.base, "edge": roll.edge, "target": roll.target}
    figures |= {"dice": roll.roll, "chance": success(roll.target, roll.rulings) / len(ROLLS)}
    figures |= {"won": int(roll.quality != Quality.FAILURE), "quality": _GRADES.index(roll.quality)}
    if compared:
        figures["other_quality"] = _GRADES.index(quality_of(roll.roll, roll.target, compared))
    return figures


def sections(
    rows: Sequence[Row], tables: Sequence[Table], compared: Rulings | None
) -> Iterator[Section]:
    if compared:
        question = "What would the same dice have given under the other rules?"
        yield Section("other-rules", question, [_other_rules(rows, compared)])
    used = usage.terms(rows, {"Base Chance": "base", "Edge Factor": "edge"})
    yield Section("used", "What was really rolled?", [used])
    idle = usage.unused_traits(rows, tables)
    yield Section("traits", "Which Attributes and Skills were never used?", [idle])
    wins = luck.answer(rows, "a success", placed=False)
    yield Section("luck", "Was it luck, or the design?", [wins])


def _other_rules(rows: Sequence[Row], compared: Rulings) -> Analysis:
    grades = [(row.typed, row.figures["quality"], row.figures["other_quality"]) for row in rows]
    finding = (
        f"Of {count(len(rows), 'roll')}, {sum(now > was for _, was, now in grades):,} would have "
        f"had a better Quality Result and {sum(now < was for _, was, now in grades):,} a worse "
        f"one. {sum(now > 0 for _, _, now in grades):,} would have succeeded, against "
        f"{sum(was > 0 for _, was, _ in grades):,} as played."
    )
    lines, data = [], list[CsvRow]()
    for (typed, was, now), rolls in sorted(Counter(grades).items()):
        played = quality(_GRADES[was]) + ", typed dice" * typed
        lines.append([played, quality(_GRADES[now]), f"{rolls:,}"])
        data.append({"typed": int(typed), "quality": was, "other_quality": now, "rolls": rolls})
    table = Grid("The same dice, read both ways", ("As played", "Compared", "Rolls"), lines)
    notes = [it.words for it in differences(rows[-1].rulings, compared)]
    method = Method("exact", "Each roll's own dice and Target are read under the compared rulings.")
    return Analysis(finding, method, notes, [], [table], data)
