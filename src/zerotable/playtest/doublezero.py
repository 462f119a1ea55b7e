"""DoubleZero's questions. A roll has a hundred outcomes, so every answer is counted exactly."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from zerotable.doublezero import Character, Quality, Rulings, quality_ranges
from zerotable.doublezero.check import AVERAGE_EDGE, BASES, EDGES, ROLLS, quality_of
from zerotable.playtest.comparison import ruling, with_comparison
from zerotable.playtest.estimates import Estimate, amount
from zerotable.playtest.report import (
    Answer,
    Cell,
    Chart,
    Measure,
    Method,
    Report,
    Row,
    Section,
    Series,
    Table,
    listed,
)
from zerotable.wording.doublezero import quality as quality_name
from zerotable.wording.numbers import count

_PAIRS = [(base, edge) for base in BASES for edge in EDGES]
_TARGETS = sorted({base * edge for base, edge in _PAIRS})
_MIDDLE_BASE = 16  # an Attribute and a Skill in the middle of "average"
_COUNTED = Method("exact", "All 100 rolls are counted for each Base Chance and Edge Factor.")


def report(versions: Sequence[Rulings], character: Character | None = None) -> Report:
    """The report under the rulings in force, and beside them any compared ones."""
    questions: list[tuple[str, str, Callable[[Rulings], Answer]]] = [
        ("qualities", "How do the Quality Results fall?", _qualities),
        ("edge", "Where does more Edge stop mattering?", _ceiling),
        ("excellent", "Who can never roll Excellent?", _excellent),
        ("rulings", "How far do the rulings move the results?", _rulings),
    ]
    if character:
        questions.insert(
            0, ("character", f"How does {character.name} fare?", partial(_character, character))
        )
    sections = [
        Section(key, question, [answer(rulings) for rulings in versions])
        for key, question, answer in questions
    ]
    introduction = (
        f"A roll of 1 to 100 is read against a Target: a Base Chance of {BASES[0]} to {BASES[-1]} "
        f"times an Edge Factor of {EDGES[0]} (hardest) to {EDGES[-1]} (easiest). This report "
        f"counts every roll for all {len(_PAIRS)} pairs, so each figure in it is exact."
    )
    rulings = [version.as_data() for version in versions]
    return with_comparison(Report("doublezero", "DoubleZero", introduction, rulings, sections))


@cache
def _rolls(target: int, rulings: Rulings) -> dict[Quality, int]:
    """How many of the 100 rolls give each result: its chance, in percent."""
    return {quality: len(rolls) for quality, rolls in quality_ranges(target, rulings).items()}


def _success(target: int, rulings: Rulings) -> int:
    return len(ROLLS) - _rolls(target, rulings)[Quality.FAILURE]


def _chance(rolls: int) -> Estimate:
    return Estimate.exact(rolls / len(ROLLS))


def _row(base: int, edge: int, rulings: Rulings) -> Row:
    chances = {q.value: rolls / len(ROLLS) for q, rolls in _rolls(base * edge, rulings).items()}
    return {"base": base, "edge": edge, "target": base * edge, **chances}


def _grid(title: str, at: Callable[[int], int], *, folded: bool = True) -> Table:
    """A number for each Target, laid out as the sheet's multiplication table."""
    most = max(1, *map(at, _TARGETS))
    rows: list[list[str | Cell]] = [
        [str(base), *(Cell(str(at(base * edge)), at(base * edge) / most) for edge in EDGES)]
        for base in BASES
    ]
    return Table(
        f"{title}, by Base Chance and Edge Factor", ("Base", *map(str, EDGES)), rows, folded
    )


def _span(numbers: Sequence[int]) -> str:
    return f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def _qualities(rulings: Rulings) -> Answer:
    def stacked(title: str, x_label: str, targets: dict[int, int]) -> Chart:
        layers = [
            Series(quality_name(q), {x: _chance(_rolls(t, rulings)[q]) for x, t in targets.items()})
            for q in Quality
        ]
        return Chart(title, x_label, "Share of rolls", "%", layers, stacked=True)

    def of(quality: Quality, target: int) -> int:
        return _rolls(target, rulings)[quality]

    target = _MIDDLE_BASE * AVERAGE_EDGE
    middle, best = _rolls(target, rulings), _rolls(_TARGETS[-1], rulings)
    successes = [quality for quality in Quality if quality is not Quality.FAILURE]
    shares = listed([f"{middle[quality]}% {quality_name(quality)}" for quality in successes])
    last_average = max(t for t in _TARGETS if of(Quality.AVERAGE, t))
    where = f"at Base Chance {_MIDDLE_BASE} and Edge {AVERAGE_EDGE}"
    return Answer(
        f"An average character at an average task (Base Chance {_MIDDLE_BASE}, Edge Factor "
        f"{AVERAGE_EDGE}) succeeds on {_success(target, rulings)}% of rolls: {shares}.",
        _COUNTED,
        [
            f"Past Target 100 the better results eat into Average, which cannot occur above Target "
            f"{last_average}. Even the highest Target, {_TARGETS[-1]}, is Excellent on only "
            f"{best[Quality.EXCELLENT]}% of rolls and fails on {best[Quality.FAILURE]}%."
        ],
        [
            stacked("Results by Target", "Target", {t: t for t in _TARGETS}),
            stacked(
                f"Results at the average Edge Factor, {AVERAGE_EDGE}",
                "Base Chance",
                {base: base * AVERAGE_EDGE for base in BASES},
            ),
        ],
        [_grid(f"{quality_name(quality)} in %", partial(of, quality)) for quality in Quality],
        [_row(base, edge, rulings) for base, edge in _PAIRS],
        [Measure(f"The chance of success {where}", _chance(_success(target, rulings)), "%")]
        + [
            Measure(f"The chance of {quality_name(q)} {where}", _chance(middle[q]), "%")
            for q in successes
        ],
    )


def _ceiling(rulings: Rulings) -> Answer:
    most = _success(_TARGETS[-1], rulings)
    first = next(target for target in _TARGETS if _success(target, rulings) == most)
    enough = {base: next((e for e in EDGES if base * e >= first), None) for base in BASES}
    capped = sum(base * edge >= first for base, edge in _PAIRS)
    early = min(base for base in BASES if base * AVERAGE_EDGE >= first)
    lines = [
        Series(f"Base {base}", {edge: _chance(_success(base * edge, rulings)) for edge in EDGES})
        for base in (4, 8, 12, _MIDDLE_BASE, 22, 30)
    ]
    needed = {base: Estimate.exact(edge) for base, edge in enough.items() if edge}
    return Answer(
        f"Success stops at {most}% from Target {first}, so a Base Chance of {early} or more gains "
        f"no success from any Edge Factor above the average {AVERAGE_EDGE}.",
        _COUNTED,
        [
            f"{capped} of the {len(_PAIRS)} pairs are at that ceiling, where more Edge can only "
            f"improve the Quality Result. A Base Chance of "
            f"{_span([base for base in BASES if not enough[base]])} never reaches it. To put "
            f"Base Chance {BASES[-1]} in any more doubt, the GM has to pick Edge Factor "
            f"{(first - 1) // BASES[-1]} or lower."
        ],
        [
            Chart("Success by Edge Factor", "Edge Factor", "Chance of success", "%", lines),
            Chart(
                "The Edge Factor past which success no longer changes",
                "Base Chance",
                "Edge Factor",
                "",
                [Series("Last Edge Factor that helps", needed)],
            ),
        ],
        [_grid("Success in %", partial(_success, rulings=rulings))],
        [{"base": base, "edge_that_reaches_ceiling": edge} for base, edge in enough.items()],
        [Measure("The number of pairs at the ceiling of success", Estimate.exact(capped), "")],
    )


def _excellent(rulings: Rulings) -> Answer:
    def excellent(target: int) -> int:
        return _rolls(target, rulings)[Quality.EXCELLENT]

    barred = {edge: [base for base in BASES if not excellent(base * edge)] for edge in EDGES}
    pairs = sum(map(len, barred.values()))
    finding = "Nobody: a roll of 01 is Excellent at every Base Chance and Edge Factor."
    notes, tables = [], []
    if pairs:
        easiest = max(edge for edge in EDGES if barred[edge])
        top = max(target for target in _TARGETS if not excellent(target))
        finding = (
            f"A Target of {top} or less can never be Excellent, which shuts out Base Chance "
            f"{_span(barred[EDGES[0]])} at Edge Factor {EDGES[0]}, and Base Chance "
            f"{_span(barred[easiest])} up to Edge Factor {easiest}."
        )
        notes.append(
            f"That is {pairs} of the {len(_PAIRS)} pairs, and in them even a 01 is not Excellent. "
            f"From Edge Factor {easiest + 1} every character has a chance."
        )
        rows = [(str(edge), _span(bases)) for edge, bases in barred.items() if bases]
        tables.append(Table("Who is shut out", ("Edge Factor", "Base Chance"), rows))
    lines = [
        Series(f"Edge {edge}", {base: Estimate.exact(excellent(base * edge)) for base in BASES})
        for edge in (1, 3, AVERAGE_EDGE, 10)
    ]
    return Answer(
        finding,
        _COUNTED,
        notes,
        [Chart("Excellent by Base Chance", "Base Chance", "Excellent rolls in 100", "", lines)],
        tables,
        [{"base": b, "edge": e, "excellent": _chance(excellent(b * e)).value} for b, e in _PAIRS],
        [Measure("The number of pairs that cannot be Excellent", Estimate.exact(pairs), "")],
    )


def _rulings(rulings: Rulings) -> Answer:
    equal = not rulings.target_succeeds
    bands = "rounded" if rulings.quality_bands == "strict" else "strict"
    changes: dict[str, dict[str, object]] = {
        f"target_succeeds = {ruling(equal)}": {"target_succeeds": equal},
        f"quality_bands = {ruling(bands)}": {"quality_bands": bands},
        "both": {"target_succeeds": equal, "quality_bands": bands},
    }
    data: list[Row] = []
    lines, rows, clauses = [], [], []
    for name, change in changes.items():
        other = Rulings.from_data(rulings.as_data() | change)
        moved = {
            t: sum(quality_of(roll, t, rulings) != quality_of(roll, t, other) for roll in ROLLS)
            for t in _TARGETS
        }
        success = {t: _success(t, other) - _success(t, rulings) for t in _TARGETS}
        mean = sum(moved[base * edge] for base, edge in _PAIRS) / len(_PAIRS)
        most, shift = max(moved.values()), max(map(abs, success.values()))
        touched = sum(bool(moved[base * edge]) for base, edge in _PAIRS)
        rows.append((name, str(touched), amount(mean, ""), str(most), str(shift)))
        data += [
            {"change": name, "target": t, "rolls_changed": moved[t], "successes_gained": success[t]}
            for t in _TARGETS
        ]
        if len(change) == 1:
            lines.append(
                Series(next(iter(change)), {t: Estimate.exact(n) for t, n in moved.items()})
            )
            effect = f"moves success by at most {count(shift, 'point')}"
            clauses.append(
                f"{name} changes the result of at most {count(most, 'roll')} in 100 and "
                f"{effect if shift else 'never moves success'}"
            )
    head = ("Change", "Pairs touched", "Rolls changed, mean", "At most", "Success moves, at most")
    return Answer(
        f"Ruling the other way, {'; '.join(clauses)}.",
        _COUNTED,
        [
            "target_succeeds says whether a roll equal to the Target succeeds. quality_bands says "
            "whether the bands are exact percentages or come from the Target rounded up to a ten."
        ],
        [
            Chart(
                "Rolls that the other ruling reads differently", "Target", "Rolls in 100", "", lines
            )
        ],
        [Table(f"Each change, over all {len(_PAIRS)} pairs, in rolls of 100", head, rows)],
        data,
    )


def _character(character: Character, rulings: Rulings) -> Answer:
    bases = {name: character.base_chance(skill=name).value for name in character.skills}
    bases |= {
        f"{name} (no Skill)": character.base_chance(attribute=name).value
        for name in character.attributes
    }
    ranked = sorted(bases.items(), key=lambda item: -item[1])
    (best, high), (worst, low) = ranked[0], ranked[-1]
    top, bottom = (_success(base * AVERAGE_EDGE, rulings) for base in (high, low))
    ceiling = _success(_TARGETS[-1], rulings)
    sure = sum(_success(base * AVERAGE_EDGE, rulings) == ceiling for base in bases.values())
    barred = [
        sum(not _rolls(base * edge, rulings)[Quality.EXCELLENT] for base in bases.values())
        for edge in (AVERAGE_EDGE, EDGES[0])
    ]

    def table(title: str, at: Callable[[int], int]) -> Table:
        most = max(1, at(_TARGETS[-1]))
        rows: list[list[str | Cell]] = [
            [name, str(base), *(Cell(str(at(base * e)), at(base * e) / most) for e in EDGES)]
            for name, base in ranked
        ]
        return Table(f"{title} in %, by Edge Factor", ("Roll", "Base", *map(str, EDGES)), rows)

    return Answer(
        f"At the average Edge Factor, {character.name} succeeds on {top}% of rolls with {best}"
        + (f", down to {bottom}% with {worst}." if bottom < top else ", as with everything else."),
        _COUNTED,
        [
            f"Of these {len(bases)} ways to roll, the number that already have all the success "
            f"that Edge can give is {sure}. The number that cannot be Excellent is {barred[0]} at "
            f"Edge Factor {AVERAGE_EDGE}, and {barred[1]} at Edge Factor {EDGES[0]}."
        ],
        [],
        [
            table("Success", partial(_success, rulings=rulings)),
            table("Excellent", lambda target: _rolls(target, rulings)[Quality.EXCELLENT]),
        ],
        [{"roll": name, **_row(base, edge, rulings)} for name, base in ranked for edge in EDGES],
        [Measure(f"The chance of success with {worst}", _chance(bottom), "%")],
    )
