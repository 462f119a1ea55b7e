"""A Signal Zero roll on the page: its pool, its groups, and what a play comes to."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from zerotable.cli import console
from zerotable.signalzero import EXTRA_BAD, FAILURE, Outcome, Pool, Roll
from zerotable.wording import signalzero as words
from zerotable.wording.numbers import coins, count, dice

Fact = tuple[str, RenderableType]


def faces(found: Iterable[int]) -> str:
    return " ".join(map(str, found))


def result(outcome: Outcome, aspect: str) -> Text:
    """An Aspect's result, in its colour."""
    read = outcome.aspects[aspect]
    style = {EXTRA_BAD: "bold red", FAILURE: "yellow", None: "cyan" if read.total else "dim"}
    return Text(words.result(outcome.roll, aspect, read.total), style.get(read.tier, "bold green"))


def pool_facts(pool: Pool) -> list[Fact]:
    """Where the dice come from."""
    size = dice(pool.size) + (f" for {pool.character.name}" if pool.character else "")
    sources = [f"  {words.source(source)}" for source in pool.sources]
    return [("Pool", "\n".join([size, *sources] if len(sources) > 1 else [size]))]


def allowance(pool: Pool) -> str:
    """How many groups are free, and why."""
    free = f"{count(pool.free_groups, 'group')} free"
    if not pool.skillset:
        return free
    skillset = f"{pool.skillset_name or 'Skillset'} {pool.skillset}"
    return f"{free}: {pool.rulings.free_groups} + {skillset}"


def finished(outcome: Outcome, *more: Fact) -> list[RenderableType]:
    """A play with all of its working."""
    roll = outcome.roll
    bought = f"; {outcome.bought_groups} bought for {coins(outcome.group_cost)}"
    terms = allowance(roll.pool) + (bought if outcome.bought_groups else "")
    working = [
        *pool_facts(roll.pool),
        ("Rolled", words.groups(roll.groups)),
        ("Kept", f"{words.groups(outcome.kept)} ({terms})"),
        ("Discarded", words.groups(outcome.discarded)),
    ]
    if outcome.unused:
        working.append(("Unused", faces(outcome.unused)))
    gains: list[Fact] = [("Money", money(outcome))]
    if marks := marks_won(outcome):
        gains.append(("Marks", marks))
    return [console.facts(working), "", aspects(outcome), "", console.facts([*gains, *more])]


def aspects(outcome: Outcome) -> Table:
    """The GM's Aspects, and the standard ones that have dice."""
    table = console.columns("Aspect", "Dice", "Total", "Result", right=[2])
    for name, read in outcome.aspects.items():
        if read.dice or name in outcome.roll.aspects:
            table.add_row(name, faces(read.dice) or "–", str(read.total), result(outcome, name))
    return table


def money(outcome: Outcome) -> str:
    return words.money(earned=outcome.earned, spent=outcome.spent, expenses=outcome.roll.expenses)


def marks_won(outcome: Outcome) -> str:
    return ", ".join(
        words.marks(
            advancement=outcome.advancement_marks,
            reputation=outcome.reputation_marks,
            reputation_name=outcome.roll.mark,
        )
    )


def unfinished(roll: Roll) -> RenderableType:
    """The dice as they landed, and what they can go on."""
    pool = roll.pool
    rows = [
        *pool_facts(pool),
        ("Rolled", words.groups(roll.groups)),
        ("Keep", f"{allowance(pool)}; each one more costs {coins(pool.rulings.group_cost)}"),
        ("Aspects", ", ".join(roll.aspects)),
    ]
    if roll.standard_aspects:
        rows.append(("Optional", ", ".join(roll.standard_aspects)))
    return console.facts(rows)


def unfinished_data(roll: Roll, command: str) -> dict[str, Any]:
    """An open roll as JSON. Nothing has a tier yet."""
    return {
        "finished": False,
        "pool": roll.pool.size,
        "sources": [asdict(source) for source in roll.pool.sources],
        "dice": list(roll.dice),
        "groups": [asdict(group) for group in roll.groups],
        "free_groups": roll.pool.free_groups,
        "aspects": {name: {"dice": [], "total": 0, "tier": None} for name in roll.all_aspects},
        "spent": roll.pool.cost,
        "expenses": roll.expenses,
        "earned": 0,
        "net": -roll.pool.cost - roll.expenses,
        "command": command,
    }
