"""The questions about the system as a whole."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from zerotable.doublezero import Quality, Rulings
from zerotable.doublezero.check import AVERAGE_EDGE, BASES, EDGES, ROLLS, quality_of
from zerotable.playtest.differences import as_toml
from zerotable.playtest.doublezero.counts import (
    COUNTED,
    PAIRS,
    TARGETS,
    chance,
    data_row,
    grid,
    rolls_giving,
    rolls_of,
    success,
)
from zerotable.playtest.doublezero.study import MIDDLE_BASE, Study
from zerotable.playtest.estimates import Estimate, amount
from zerotable.playtest.figures import Analysis, Chart, CsvRow, Grid, Measure, Series
from zerotable.playtest.question import ADVANTAGE, DIFFICULTY, RULES, question
from zerotable.ruling import described
from zerotable.wording.doublezero import quality as quality_name
from zerotable.wording.numbers import count, listed
from zerotable.wording.rulings import in_words


def _span(numbers: Sequence[int]) -> str:
    return f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


@question("qualities", "How do the Quality Results fall?", topic=DIFFICULTY, order=10)
def qualities(study: Study) -> Analysis:
    rulings = study.rulings

    def stacked(title: str, x_label: str, targets: dict[int, int], marked: int) -> Chart:
        layers = [
            Series(
                quality_name(q), {x: chance(rolls_of(t, rulings)[q]) for x, t in targets.items()}
            )
            for q in Quality
        ]
        return Chart(title, x_label, "Share of rolls", "%", layers, "stack", marked=marked)

    of = partial(rolls_giving, rulings)

    target = study.base * study.edge
    middle, best = rolls_of(target, rulings), rolls_of(TARGETS[-1], rulings)
    successes = [quality for quality in Quality if quality is not Quality.FAILURE]
    shares = listed([f"{middle[quality]}% {quality_name(quality)}" for quality in successes])
    last_average = max(t for t in TARGETS if of(Quality.AVERAGE, t))
    where = f"at Base Chance {study.base} and Edge {study.edge}"
    own = Series("Chance", dict(enumerate(map(chance, middle.values()))))
    names = list(map(quality_name, Quality))
    return Analysis(
        f"Base Chance {study.base} at Edge Factor {study.edge} succeeds on "
        f"{success(target, rulings)}% of rolls: {shares}.",
        COUNTED,
        [
            f"Past Target 100 the better results eat into Average, which cannot occur above Target "
            f"{last_average}. Even the highest Target, {TARGETS[-1]}, is Excellent on only "
            f"{best[Quality.EXCELLENT]}% of rolls and fails on {best[Quality.FAILURE]}%."
        ],
        [
            Chart(f"Results {where}", "Result", "Chance", "%", [own], "bars", names, own.label),
            stacked(
                f"Results at Edge Factor {study.edge}",
                "Base Chance",
                {base: base * study.edge for base in BASES},
                study.base,
            ),
            stacked(
                f"Results at Base Chance {study.base}",
                "Edge Factor",
                {edge: study.base * edge for edge in EDGES},
                study.edge,
            ),
            stacked("Results by Target", "Target", {t: t for t in TARGETS}, target),
        ],
        [grid(quality_name(quality), partial(of, quality)) for quality in Quality],
        [data_row(base, edge, rulings) for base, edge in PAIRS],
        [Measure(f"The chance of success {where}", chance(success(target, rulings)), "%")]
        + [
            Measure(f"The chance of {quality_name(q)} {where}", chance(middle[q]), "%")
            for q in successes
        ],
    )


@question("edge", "Where does more Edge stop mattering?", topic=ADVANTAGE, order=30)
def edge_ceiling(study: Study) -> Analysis:
    rulings = study.rulings
    most = success(TARGETS[-1], rulings)
    first = next(target for target in TARGETS if success(target, rulings) == most)
    enough = {base: next((e for e in EDGES if base * e >= first), None) for base in BASES}
    capped = sum(base * edge >= first for base, edge in PAIRS)
    early = min(base for base in BASES if base * AVERAGE_EDGE >= first)
    lines = [
        Series(f"Base {base}", {edge: chance(success(base * edge, rulings)) for edge in EDGES})
        for base in sorted({4, 8, 12, MIDDLE_BASE, 22, 30, study.base})
    ]
    needed = {base: Estimate.exact(edge) for base, edge in enough.items() if edge}
    return Analysis(
        f"Success stops at {most}% from Target {first}, so a Base Chance of {early} or more gains "
        f"no success from any Edge Factor above the average {AVERAGE_EDGE}.",
        COUNTED,
        [
            f"{capped} of the {len(PAIRS)} pairs are at that ceiling, where more Edge can only "
            f"improve the Quality Result. A Base Chance of "
            f"{_span([base for base in BASES if not enough[base]])} never reaches it. To put "
            f"Base Chance {BASES[-1]} in any more doubt, the GM has to pick Edge Factor "
            f"{(first - 1) // BASES[-1]} or lower."
        ],
        [
            Chart(
                "Success by Edge Factor",
                "Edge Factor",
                "Chance of success",
                "%",
                lines,
                focus=f"Base {study.base}",
                marked=study.edge,
            ),
            Chart(
                "The Edge Factor past which success no longer changes",
                "Base Chance",
                "Edge Factor",
                "",
                [Series("Last Edge Factor that helps", needed)],
            ),
        ],
        [grid("Success", partial(success, rulings=rulings))],
        [{"base": base, "edge_that_reaches_ceiling": edge} for base, edge in enough.items()],
        [Measure("The number of pairs at the ceiling of success", Estimate.exact(capped), "")],
        {f"at Target {target}": chance(success(target, rulings)) for target in TARGETS},
    )


@question("excellent", "Who can never roll Excellent?", topic=DIFFICULTY, order=40)
def never_excellent(study: Study) -> Analysis:
    rulings = study.rulings
    excellent = partial(rolls_giving, rulings, Quality.EXCELLENT)
    barred = {edge: [base for base in BASES if not excellent(base * edge)] for edge in EDGES}
    pairs = sum(map(len, barred.values()))
    finding = "Nobody: a roll of 01 is Excellent at every Base Chance and Edge Factor."
    notes, tables = [], []
    if pairs:
        easiest = max(edge for edge in EDGES if barred[edge])
        top = max(target for target in TARGETS if not excellent(target))
        finding = (
            f"A Target of {top} or less can never be Excellent, which shuts out Base Chance "
            f"{_span(barred[EDGES[0]])} at Edge Factor {EDGES[0]}, and Base Chance "
            f"{_span(barred[easiest])} up to Edge Factor {easiest}."
        )
        notes.append(
            f"That is {pairs} of the {len(PAIRS)} pairs, and in them even a 01 is not Excellent. "
            f"From Edge Factor {easiest + 1} every character has a chance."
        )
        rows = [(str(edge), _span(bases)) for edge, bases in barred.items() if bases]
        tables.append(Grid("Who is shut out", ("Edge Factor", "Base Chance"), rows))
    lines = [
        Series(f"Edge {edge}", {base: Estimate.exact(excellent(base * edge)) for base in BASES})
        for edge in sorted({1, 3, AVERAGE_EDGE, 10, study.edge})
    ]
    return Analysis(
        finding,
        COUNTED,
        notes,
        [
            Chart(
                "Excellent by Base Chance",
                "Base Chance",
                "Excellent rolls in 100",
                "",
                lines,
                focus=f"Edge {study.edge}",
                marked=study.base,
            )
        ],
        tables,
        [{"base": b, "edge": e, "excellent": chance(excellent(b * e)).value} for b, e in PAIRS],
        [Measure("The number of pairs that cannot be Excellent", Estimate.exact(pairs), "")],
    )


@question("rulings", "How far do the rulings move the results?", topic=RULES, order=50)
def other_rulings(study: Study) -> Analysis:
    rulings = study.rulings
    # Each change has its words for a reader, and its name in the data, which is as in a file.
    changes: list[tuple[str, str, dict[str, object]]] = [
        (f"{one.label}: {in_words(value)}", f"{one.key} = {as_toml(value)}", {one.key: value})
        for one in described(Rulings)
        for value in ((True, False) if one.kind == "switch" else one.choices)
        if value != getattr(rulings, one.key)
    ]
    together = {key: value for *_, change in changes for key, value in change.items()}
    every = "both" if len(together) == 2 else "all"
    changes.append((every.capitalize(), every, together))
    data: list[CsvRow] = []
    lines, rows, clauses = [], [], []
    for words, name, change in changes:
        other = Rulings.from_data(rulings.as_data() | change)
        moved = {
            t: sum(quality_of(roll, t, rulings) != quality_of(roll, t, other) for roll in ROLLS)
            for t in TARGETS
        }
        gained = {t: success(t, other) - success(t, rulings) for t in TARGETS}
        mean = sum(moved[base * edge] for base, edge in PAIRS) / len(PAIRS)
        most, shift = max(moved.values()), max(map(abs, gained.values()))
        touched = sum(bool(moved[base * edge]) for base, edge in PAIRS)
        rows.append((words, str(touched), amount(mean, ""), str(most), str(shift)))
        data += [
            {"change": name, "target": t, "rolls_changed": moved[t], "successes_gained": gained[t]}
            for t in TARGETS
        ]
        if len(change) == 1:
            means = {b: Estimate.exact(fmean(moved[b * e] for e in EDGES)) for b in BASES}
            lines.append(Series(words, means))
            effect = f"moves success by at most {count(shift, 'point')}"
            clauses.append(
                f'"{words}" changes the result of at most {count(most, "roll")} in 100 and '
                f"{effect if shift else 'never moves success'}"
            )
    head = ("Change", "Pairs touched", "Rolls changed, mean", "At most", "Success moves, at most")
    return Analysis(
        f"Ruled the other way, {'; '.join(clauses)}.",
        COUNTED,
        [f"{one.label}. {one.meaning}" for one in described(Rulings)],
        [
            Chart(
                "Rolls that the other ruling reads differently",
                "Base Chance",
                "Rolls in 100, mean of all Edges",
                "",
                lines,
            )
        ],
        [Grid(f"Each change, over all {len(PAIRS)} pairs, in rolls of 100", head, rows)],
        data,
    )
