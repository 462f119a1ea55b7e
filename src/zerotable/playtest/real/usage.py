"""What was really rolled: the terms, and the traits that never came up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median

from zerotable.playtest.estimates import Estimate, amount
from zerotable.playtest.figures import Analysis, Chart, CsvRow, Grid, Method, Series
from zerotable.playtest.real.campaign import Row, Table
from zerotable.table.audience import GM
from zerotable.wording.numbers import count, listed

COUNTED = Method("observed", "Each finished roll counts once, as it last stood.")
# The section of a trait that was used against somebody, whose owner a roll does not name.
AGAINST = "opponent"
_MOST_BARS = 12


def terms(rows: Sequence[Row], columns: Mapping[str, str]) -> Analysis:
    """`columns` gives each term's name, and the figure of a row that holds it."""
    medians, charts, data = [], [], list[CsvRow]()
    for name, key in columns.items():
        values = Counter(row.figures[key] for row in rows)
        spread = f" (from {min(values)} to {max(values)})" if len(values) > 1 else ""
        medians.append(f"{name} {amount(median(values.elements()), '')}{spread}")
        charts.append(_histogram(name, values))
        data += [{"term": name, "value": it, "rolls": values[it]} for it in sorted(values)]
    sets = len({row.rulings for row in rows})
    notes = [f"The rolls were made under {sets} sets of rulings."] if sets > 1 else []
    return Analysis(f"The medians were {listed(medians)}.", COUNTED, notes, charts, [], data)


def unused_traits(rows: Sequence[Row], tables: Sequence[Table]) -> Analysis:
    """The traits of each player's character, and of each of the GM's that rolled."""
    lines, data = [], list[CsvRow]()
    for table in tables:
        played = [row for row in rows if row.table is table]
        against = [("baggage", it[1]) for row in played for it in row.traits if it[0] == AGAINST]
        for character in table.characters.values():
            name, sheet = character.name, character.sheet
            own = [row for row in played if row.character is character]
            if not sheet or (not own and (sheet.seat == GM or sheet.removed)):
                continue
            used = [trait for row in own for trait in row.traits] + against
            uses, held = Counter(character.renamed.get(it, it) for it in used), character.traits
            data += [
                {"character": name, "kind": it[0], "trait": it[1], "rolls": uses[it]} for it in held
            ]
            never = ", ".join(trait[1] for trait in held if not uses[trait])
            lines.append([name, f"{len(own):,}", never or "none"])
    if not lines:
        return Analysis("The export shows no character's sheet.", COUNTED, [], [], [], [])
    idle = sum(not row["rolls"] for row in data)
    finding = (
        f"Of {count(len(data), 'trait')} on {count(len(lines), 'sheet')}, "
        f"{f'{idle:,} never' if idle else 'every one'} came into a roll."
    )
    notes = ["The sheets are as they last stood, and a renamed trait keeps its uses."]
    grid = Grid("Traits that were never used", ("Character", "Rolls", "Never used"), lines)
    return Analysis(finding, COUNTED, notes, [], [grid], data)


def _histogram(name: str, values: Counter[int]) -> Chart:
    least, most = min(values), max(values)
    step = (most - least) // _MOST_BARS + 1
    spans = [range(low, min(low + step, most + 1)) for low in range(least, most + 1, step)]
    bars = {x: Estimate.exact(sum(values[it] for it in span)) for x, span in enumerate(spans)}
    names = ["–".join(dict.fromkeys((str(span[0]), str(span[-1])))) for span in spans]
    return Chart(f"Rolls by {name}", name, "Rolls", "", [Series("Rolls", bars)], "bars", names)
