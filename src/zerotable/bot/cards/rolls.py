"""A roll of either game as a message."""

from collections import Counter
from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from zerotable import doublezero
from zerotable.bot.controls import aspects_of, control, packed, stamp
from zerotable.bot.message import (
    AMBER,
    BLUE,
    GREEN,
    GREY,
    RED,
    ROW,
    Button,
    Card,
    Field,
    Menu,
    Option,
)
from zerotable.bot.text import safe
from zerotable.dice import format_groups
from zerotable.signalzero import EXTRA_BAD, Outcome
from zerotable.signalzero.outcome import read
from zerotable.table import open_rolls
from zerotable.table.records import AnyRoll, DoubleZeroRoll, Play, SignalRoll
from zerotable.wording import doublezero as dz
from zerotable.wording import signalzero as sz
from zerotable.wording.events import roll_words
from zerotable.wording.numbers import coins, count

# With 16 Aspects, these keep a roll within the 6,000 characters of a message's embeds.
_NAME, _DECIDES, _PROSE, _WORKING = 100, 80, 300, 400

_HOW = "Take a suggested play, or choose an Aspect and tap dice to put them on it. Then Confirm."
_FLAGS = {
    "private": "private: only the roller and the GM see it",
    "blind": "blind: for the GM only",
}


def finished(roll: AnyRoll) -> Card:
    """A roll that has no dice left to place."""
    words = roll_words(roll)
    fields: list[Field] = []
    if isinstance(roll, DoubleZeroRoll):
        title = f"{dz.percentile(roll.roll)} · {words.result}"
        colour = RED if roll.quality is doublezero.Quality.FAILURE else GREEN
        *working, _ = words.working
        working += filter(None, [dz.automatic(roll.roll)])
    else:
        title, working = words.result[0].upper() + words.result[1:], words.working
        piles = roll.result.aspects if roll.result else {}
        won = [(piles[aspect.name].tier or 0) > 0 for aspect in roll.aspects if piles]
        colour = GREEN if all(won) else AMBER if any(won) else RED
        fields = [
            Field(safe(name, _NAME), _pile(piles[name].dice, piles[name].tier, result))
            for name, result in words.aspects.items()
        ]
    if words.settled:
        fields.append(Field("Settled", safe(" · ".join(words.settled), _PROSE), inline=False))
    if roll.status != "done":
        title, colour = f"{roll.status.title()}: ~~{title}~~", GREY
    return Card(_text(roll, working), title, words.who, colour, fields, _footer(roll))


def placing(
    table: str, roll: SignalRoll, draft: Play, plays: Mapping[str, Play], focus: int
) -> Card:
    """An open roll. `focus` is the place of the Aspect that a tapped die goes on.

    It is read without its character, so that nothing in it depends on a purse.
    """
    outcome = read(open_rolls.rebuilt(roll, None), draft)
    words = roll_words(roll)
    meanings = {**sz.STANDARD_MEANINGS, **{aspect.name: aspect.decides for aspect in roll.aspects}}
    fields, options = [], []
    for place, (name, pile) in enumerate(outcome.aspects.items()):
        result = sz.result(outcome.roll, name, pile.total)
        step = sz.next_step(outcome.roll, name, pile.total)
        value = [_pile(pile.dice, pile.tier, result), step]
        value += [f"*{safe(meanings[name], _DECIDES)}*"] if meanings.get(name) else []
        pointer = "▸ " if place == focus else ""
        fields.append(Field(pointer + safe(name, _NAME), "\n".join(value)))
        about = f"{pile.total}: {result} · {step}"
        options.append(Option(f"Put dice on {name}", str(place), about, place == focus))
    fields.append(Field("So far", _so_far(roll, outcome), inline=False))

    def on(action: str, *details: object) -> str:
        return control(action, table, roll.id, stamp(roll), *details)

    now = packed(roll, draft)
    suggested = {packed(roll, play): name for name, play in plays.items()}
    choices = [
        Button(name[0].upper() + name[1:], on("play", code), _lit(code == now))
        for code, name in list(suggested.items())[:ROW]
    ]
    here = draft.get(aspects_of(roll)[focus], ())
    left = Counter(roll.dice) - Counter(face for pile in draft.values() for face in pile)
    kept = {group.face for group in outcome.kept}
    dice = [
        Button(
            f"{left[face]}×{face}",
            on("put", focus, face, here.count(face) + 1),
            _lit(face in kept),
            disabled=not left[face],
        )
        for face in sorted(set(roll.dice), reverse=True)
    ]
    actions = [
        Button("Confirm", on("ok", now), ButtonStyle.success),
        Button("Finish for me", on("finish"), disabled=not draft),
        Button("Take back", on("back", focus), disabled=not here),
        Button("Start over", on("clear"), disabled=not draft),
        Button("Void", on("void"), ButtonStyle.danger),
    ]
    menu = Menu(on("aspect"), "Choose an Aspect", options)
    rows = (choices, menu, dice[:ROW], dice[ROW:], actions)
    text, footer = _text(roll, words.working), _footer(roll, _HOW)
    return Card(text, "Place your dice", words.who, BLUE, fields, footer, rows)


def summary(roll: AnyRoll) -> str:
    """One plain line, for lists."""
    words = roll_words(roll)
    result = words.result
    if isinstance(roll, DoubleZeroRoll):
        result = f"{dz.percentile(roll.roll)} against {roll.target}, {result}"
    flags = f" ({', '.join(words.flags)})" if words.flags else ""
    return " · ".join(filter(None, [result + flags, words.who, roll.label]))


def _lit(on: bool) -> ButtonStyle:
    return ButtonStyle.primary if on else ButtonStyle.secondary


def _pile(dice: Sequence[int], tier: int | None, result: str) -> str:
    sign = "" if tier is None else "⚠ " if tier == EXTRA_BAD else "✓ " if tier else "✗ "
    total = f"`{' '.join(map(str, dice))}` = {sum(dice)}" if dice else "no dice"
    return f"{total}\n**{sign}{result}**" if dice or tier is not None else total


def _so_far(roll: SignalRoll, outcome: Outcome) -> str:
    kept = format_groups(face for group in outcome.kept for face in [group.face] * group.count)
    groups = f"Keeping {kept}" if kept else "No group kept"
    if bought := outcome.bought_groups:
        groups += f", buying {count(bought, 'group')} for {coins(outcome.group_cost)}"
    elif free := min(roll.free_groups, len(outcome.roll.groups)) - len(outcome.kept):
        groups += f", with {free} more free"
    money = sz.money(earned=outcome.earned, spent=roll.paid + outcome.spent, expenses=roll.expenses)
    return f"{groups}\n{money[0].upper()}{money[1:]}"


def _text(roll: AnyRoll, working: Sequence[str]) -> str:
    lines = [f"**{safe(roll.label, _PROSE)}**"] if roll.label else []
    lines += [safe(line, _WORKING) for line in working]
    lines += [f"> {safe(roll.story, _PROSE)}"] if roll.story else []
    return "\n".join(lines)


def _footer(roll: AnyRoll, *more: str) -> str:
    opposed = isinstance(roll, SignalRoll) and roll.contest is not None
    flags = [_FLAGS.get(roll.visibility), roll.typed and "typed dice", opposed and "opposed roll"]
    return " · ".join([*(flag for flag in flags if isinstance(flag, str)), *more])
