"""A Signal Zero roll on the page: its pool, its groups, and what a play comes to."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from zerotable.cli import console
from zerotable.signalzero import EXTRA_BAD, FAILURE, Advice, Outcome, Pool, Roll, Rulings
from zerotable.signalzero.outcome import UNREAD
from zerotable.wording import signalzero as words
from zerotable.wording.advice import named_plays
from zerotable.wording.numbers import coins, dice

Fact = tuple[str, RenderableType]


def faces(found: Iterable[int]) -> str:
    return " ".join(map(str, found))


def result(outcome: Outcome, aspect: str) -> Text:
    """An Aspect's result, in its colour."""
    read = outcome.aspects[aspect]
    style = {EXTRA_BAD: "bold red", FAILURE: "yellow", None: "cyan" if read.total else "dim"}
    said = words.result(outcome.roll, aspect, read.total, outcome.bought_groups)
    return Text(said, style.get(read.tier, "bold green"))


def pool_facts(pool: Pool) -> list[Fact]:
    """Where the dice come from."""
    size = dice(pool.size) + (f" for {pool.character.name}" if pool.character else "")
    sources = [f"  {words.source(source)}" for source in pool.sources]
    sources += [f"  {line}" for line in words.least_pool(pool.sources)]
    return [("Pool", "\n".join([size, *sources] if len(sources) > 1 else [size]))]


def pay_facts(rulings: Rulings) -> list[Fact]:
    limits = words.pay_limits(rulings)
    return [("Pay", " ".join(limits))] if limits else []


def finished(outcome: Outcome, *more: Fact) -> list[RenderableType]:
    """A play with all of its working."""
    roll = outcome.roll
    working = [
        *pool_facts(roll.pool),
        ("Rolled", words.groups(roll.groups)),
        ("Kept", words.kept(outcome)),
        ("Discarded", words.groups(outcome.discarded)),
    ]
    if outcome.unused:
        working.append(("Unused", faces(outcome.unused)))
    gains = words.gains(outcome).items()
    if roll.standard_aspects:
        working += pay_facts(roll.rulings)
    return [console.facts(working), "", aspects(outcome), "", console.facts([*gains, *more])]


def aspects(outcome: Outcome) -> Table:
    """The GM's Aspects, and the standard ones that have dice."""
    table = console.columns("Aspect", "Dice", "Total", "Result", right=[2])
    for name, read in outcome.aspects.items():
        if read.dice or name in outcome.roll.aspects:
            table.add_row(name, faces(read.dice) or "–", str(read.total), result(outcome, name))
    return table


def advice(found: Advice) -> list[RenderableType]:
    """The best play with its working, then each other play in brief."""
    (name, best), *others = named_plays(found)
    parts: list[RenderableType] = [Text(f"Best play: {name}", "bold"), ""]
    parts += finished(best, *caveats(found))
    for name, outcome in others:
        gains = "; ".join(words.gains(outcome).values())
        table = aspects(outcome)
        table.show_header = False
        title = Text.assemble((f"Or: {name}", "bold"), f" ({gains})")
        parts += ["", title, Padding(table, (0, 0, 0, 2), expand=False)]
    return parts


def caveats(found: Advice) -> list[Fact]:
    """The wants that the best play misses, and whether a better play could exist."""
    missed = ((want.aspect, want.least) for want in found.wants if want.aspect in found.unmet)
    unmet = ", ".join(words.goal(missed, found.best.roll.standard_aspects))
    facts: list[Fact] = [("Not met", Text(unmet, "yellow"))] if unmet else []
    return facts if found.proven else [*facts, ("Unproven", words.UNPROVEN)]


def unfinished(roll: Roll) -> RenderableType:
    """The dice as they landed, and what they can go on."""
    pool, price = roll.pool, coins(roll.rulings.group_cost)
    rows = [
        *pool_facts(pool),
        ("Rolled", words.groups(roll.groups)),
        ("Keep", f"{words.allowance(pool)}; each one more costs {price}"),
        ("Aspects", ", ".join(roll.aspects)),
    ]
    if roll.standard_aspects:
        rows.append(("Optional", ", ".join(roll.standard_aspects)))
        rows += pay_facts(roll.rulings)
    return console.facts(rows)


def unfinished_data(roll: Roll, command: str) -> dict[str, Any]:
    """An open roll as JSON. Nothing has a tier yet."""
    data = Outcome(roll, dict.fromkeys(roll.all_aspects, UNREAD)).as_data()
    for key in "kept", "discarded", "unused", "bought_groups", "marks":
        del data[key]
    groups = [asdict(group) for group in roll.groups]
    return {"finished": False, **data, "groups": groups, "command": command}
