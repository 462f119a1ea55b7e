"""What the guided roll shows: the groups, the Aspects, and what to do next."""

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text

from zerotable.cli import console
from zerotable.cli.signal import report
from zerotable.cli.signal.guide.placing import Placing
from zerotable.signalzero import EXTRA_BAD, Outcome
from zerotable.wording import signalzero as words
from zerotable.wording.numbers import coins, count, dice

POINTER = ">"


def groups(placing: Placing) -> RenderableType:
    """Each Number Group's dice that are left, over what keeping it costs."""
    outcome, pool, left = placing.outcome, placing.roll.pool, placing.outcome.unplaced
    kept = len(outcome.kept)
    cost = pool.group_cost(kept + 1)
    price = cost - outcome.group_cost
    within = pool.purse is None or cost <= max(0, pool.purse)
    cells = []
    for group in reversed(placing.roll.groups):
        pips = [str(group.face)] * left[group.face] + ["·"] * (group.count - left[group.face])
        shown = " ".join(pips) if group.count <= 6 else f"{left[group.face]}×{group.face}"
        if group in outcome.kept:
            status, style = "kept", "green"
        elif price:
            status, style = (coins(price), "yellow") if within else ("no ¤", "dim")
        else:
            status, style = "free", ""
        cells.append(Text.assemble((f"[{shown}]", f"bold {style}"), "\n", (status, style)))
    spare = max(0, pool.free_groups - kept)
    terms = f"{spare} of {count(pool.free_groups, 'free group')} left"
    if pool.rulings.group_cost:
        terms += f", then {coins(pool.rulings.group_cost)} each"
    title = Text.assemble(("Keep", "bold"), f"  {terms}.")
    richest = sorted(outcome.discarded, key=lambda group: -group.count * group.face)
    tip = "Using a die keeps its group."
    if 0 < spare < len(richest):
        tip += f" Worth most: {', '.join(f'{group.face}s' for group in richest[:spare])}."
    if placing.roll.standard_aspects:
        tip = " ".join([tip, *words.pay_limits(pool.rulings)])
    return Group(title, Columns(cells, padding=(0, 2)), Text(tip, "dim"))


def aspects(placing: Placing, width: int) -> RenderableType:
    """A row for each Aspect, with its running total, and a last row to confirm."""
    roll, outcome, hint = placing.roll, placing.outcome, placing.hint
    last = "Hint" if hint else "Next"
    table = console.columns("  Assign", "Dice", "Total", "Result", last, right=[2])
    table.columns[0].max_width = max(12, width // 4)
    # Wide enough for the usual, so that the columns stand still as dice go on.
    table.columns[1].min_width = table.columns[3].min_width = 9 if width >= 70 else None
    for name, read in outcome.aspects.items():
        optional = name in roll.standard_aspects and not read.dice
        if hint:
            advised = hint.aspects[name].dice
            after = Text(f"{report.faces(advised)}: " if advised else "")
            after += report.result(hint, name)
        elif optional:
            after = Text(words.STANDARD_MEANINGS.get(name, ""), "dim")
        else:
            after = Text(words.next_step(roll, name, read.total, outcome.bought_groups))
        label = _label(name, name == placing.aspect)
        result = Text("optional", "dim") if optional else report.result(outcome, name)
        table.add_row(label, report.faces(read.dice), str(read.total), result, after)
    return Group(table, _label("Confirm", placing.aspect is None))


def footer(placing: Placing) -> RenderableType:
    """The cost so far, the next step in words, and the keys."""
    keys = "0-9 add a die (0 is a 10) · Backspace take one off · Enter next · Up/Down move"
    more = "h hint · u undo · r restart · q quit for now"
    if len(placing.reputations) > 1:
        more += " · m Reputation to mark"
    return Group(
        Text.assemble(("So far", "bold"), f"  {_standing(placing.outcome)}"),
        Text(placing.notice, "bold yellow"),
        Text(_instruction(placing), "bold cyan"),
        Text(f"{keys}\n{more}", "dim"),
    )


def heading(placing: Placing) -> RenderableType:
    pool = placing.roll.pool
    who = pool.character.name if pool.character else "You"
    scale = ", ".join(
        f"{totals[0]}+ {words.tier(tier)}" if tier > EXTRA_BAD else f"under {totals.stop} extra bad"
        for totals, tier in words.tier_table(pool.rulings, top=3)
    )
    task = f" Share them among the Aspects, where they add up.\nTotals: {scale}…"
    return Text.assemble((f"{who} rolled {dice(pool.size)}.", "bold"), task)


def _label(name: str, current: bool) -> Text:
    text = f"{POINTER} {name}" if current else f"  {name}"
    return Text(text, "bold reverse" if current else "", no_wrap=True, overflow="ellipsis")


def _standing(outcome: Outcome) -> str:
    parts = list(words.gains(outcome).values())
    if character := outcome.roll.pool.character:
        parts.append(f"purse {coins(character.currency + outcome.net)}")
    return "; ".join(parts)


def _instruction(placing: Placing) -> str:
    roll, outcome, aspect = placing.roll, placing.outcome, placing.aspect
    if placing.hint:
        change = placing.hint.net - outcome.net
        gains = f" ({coins(change, signed=True)})" if change else ""
        return f"Hint: {placing.hint_name}{gains}. Press a to accept it, or h for another."
    if aspect is None:
        bad = [name for name, read in outcome.aspects.items() if read.tier == EXTRA_BAD]
        warning = f"Extra bad: {', '.join(bad)}. " if bad else ""
        return f"{warning}Press Enter to finish the roll, or Up to change it."
    if aspect in roll.aspects and not outcome.play:
        top = roll.dice[-1]
        return f"Type a die's number, such as {top}, to put it on {aspect}. Or press h for a hint."
    if aspect in roll.aspects:
        return f"Type dice for {aspect}, then press Enter to go on. Or press h for a hint."
    step = words.next_step(roll, aspect, outcome.aspects[aspect].total, outcome.bought_groups)
    return f"Spare dice can go on {aspect} ({step}). Press Enter to go on."
