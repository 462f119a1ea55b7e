"""Signal Zero in real play."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from zerotable.playtest.estimates import amount
from zerotable.playtest.figures import Analysis, CsvRow, Grid
from zerotable.playtest.real import luck, pace, plays, purses, usage
from zerotable.playtest.real.campaign import Row, Table, Trait
from zerotable.playtest.report import Section
from zerotable.signalzero import Kind, Rulings
from zerotable.table.signal.views import SignalRollView
from zerotable.wording.numbers import count

judge = plays.judge

_SECTIONS: dict[str, str] = {kind: kind.plural for kind in Kind} | {usage.AGAINST: usage.AGAINST}


def traits(roll: SignalRollView) -> tuple[Trait, ...]:
    used = [(_SECTIONS[it.kind], it.name) for it in roll.sources if it.kind in _SECTIONS]
    used += [(Kind.SKILLSET.plural, roll.skillset_name)] if roll.skillset_name else []
    return tuple(used)


def sections(
    rows: Sequence[Row], tables: Sequence[Table], compared: Rulings | None
) -> Iterator[Section]:
    for row in rows:  # these figures need the whole log
        balances = row.character.ledger.balances if row.character else {}
        row.figures["purse"] = balances.get(row.confirmed.seq) if row.confirmed else None
        row.figures |= pace.timing(row)
    if compared:
        question = "What would the same dice have allowed under the other rules?"
        yield Section("other-rules", question, [plays.under_other_rules(rows, compared)])
    used = usage.terms(rows, {"Pool": "pool", "Skillset": "skillset", "Aspects": "aspects"})
    yield Section("used", "What was really rolled?", [used])
    yield Section("traits", "Which traits were never used?", [usage.unused_traits(rows, tables)])
    wins = luck.answer(rows, "a win on every Aspect", placed=True)
    yield Section("luck", "Was it luck, or the design?", [wins])
    yield Section("plays", "How well were the dice played?", [plays.against_the_best(rows)])
    money = purses.answer({it.name: it.ledger for t in tables for it in t.characters.values()})
    yield Section("purses", "Where did the ¤ come from, and where did it go?", [money])
    yield Section("marks", "How fast do marks come?", [_marks(rows)])
    yield Section("pace", "Is it simple once played?", [pace.answer(rows)])


def _marks(rows: Sequence[Row]) -> Analysis:
    characters = defaultdict[str, Counter[str]](Counter)
    for row in rows:
        if row.character:
            marks = {key: row.figures[f"{key}_marks"] for key in ("advancement", "reputation")}
            characters[row.character.name].update({"rolls": 1} | marks)
    lines, data = [], list[CsvRow]()
    for name, it in characters.items():
        rate = 10 * (it["advancement"] + it["reputation"]) / it["rolls"]
        lines.append([name, *(f"{number:,}" for number in it.values()), amount(rate, "")])
        data.append({"character": name, **it, "marks_per_ten_rolls": rate})
    every = sum(characters.values(), Counter[str]())
    rolls, won = every["rolls"], every["advancement"] + every["reputation"]
    if not won:
        finding = f"No mark was won in {count(rolls, 'roll')} by characters."
        return Analysis(finding, usage.COUNTED, [], [], [], data)
    finding = (
        f"Characters won {count(won, 'mark')} in {count(rolls, 'roll')}, or "
        f"{amount(10 * won / rolls, '')} in ten rolls: {every['advancement']:,} on Advancement "
        f"and {every['reputation']:,} on Reputations."
    )
    head = ("Character", "Rolls", "Advancement", "Reputations", "In ten rolls")
    return Analysis(finding, usage.COUNTED, [], [], [Grid("Marks by character", head, lines)], data)
