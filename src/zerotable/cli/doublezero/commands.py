"""`zerotable doublezero`: a roll, its odds, and the two look-up tables."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from zerotable import doublezero
from zerotable.cli import console, options
from zerotable.cli.options import flag
from zerotable.doublezero import Quality, Rulings
from zerotable.doublezero.check import AVERAGE_EDGE, EDGES, checked_base, checked_edge
from zerotable.doublezero.odds_data import odds_data
from zerotable.errors import Ambiguous, UnknownName, Unreadable
from zerotable.wording import doublezero as words
from zerotable.wording.numbers import percent

app = typer.Typer(no_args_is_help=True, help="DoubleZero: percentile rolls against a Target.")

_EDGE = "The Edge Factor, from 1 (hardest) to 10 (easiest)."

_STYLES = {
    Quality.EXCELLENT: "bright_green",
    Quality.VERY_GOOD: "green",
    Quality.GOOD: "cyan",
    Quality.AVERAGE: "yellow",
    Quality.FAILURE: "red",
}


@dataclass(frozen=True)
class CheckFlags:
    base: Annotated[str | None, flag("--base N", "The Base Chance, from 2 to 30.")] = None
    character: options.CharacterFlag = None
    skill: Annotated[str | None, flag("--skill NAME", "The character's Skill.")] = None
    attribute: Annotated[
        str | None, flag("--attribute NAME", "The Attribute, for a roll without a Skill.")
    ] = None
    rules: options.RulesFlag = None
    json: options.JsonFlag = False

    def base_chance(self) -> tuple[int, list[str]]:
        """The Base Chance, and the line that shows where a character's comes from."""
        path, skill, attribute = self.character, self.skill, self.attribute
        if self.base is not None:
            if (path, skill, attribute) != (None, None, None):
                raise Ambiguous("Give either --base, or --character with --skill or --attribute.")
            return checked_base(self.base), []
        if path is None or (skill is None) == (attribute is None):
            raise Unreadable(
                "Give --base N, or --character FILE with one of --skill and --attribute."
            )
        character = options.character_of("doublezero", path)
        try:
            chance = character.base_chance(skill=skill, attribute=attribute)
        except UnknownName as error:
            if skill is None:
                raise
            raise UnknownName(f"{error} To roll without the Skill, use --attribute.") from error
        return chance.value, [f"{character.name}: {words.base_chance(chance)}"]


@app.command()
@options.with_shared_flags
def roll(
    flags: CheckFlags,
    edge: Annotated[str, flag("--edge N", _EDGE)] = str(AVERAGE_EDGE),
    dice: Annotated[
        str | None, flag("--dice ROLL", "Real dice, tens then ones: 07, 70+6 or 00.")
    ] = None,
    seed: options.SeedFlag = None,
) -> None:
    """Roll a check and read its Quality Result."""
    rulings = options.house_rules(flags.rules).doublezero
    value, working = flags.base_chance()
    source = options.dice_source(dice, seed)
    check = doublezero.roll(value, checked_edge(edge), dice=source, rulings=rulings)
    if flags.json:
        return console.show_json(check.as_data())
    ranges = doublezero.quality_ranges(check.target, rulings)
    bands = console.columns(*map(words.quality, Quality))
    bands.add_row(
        *(Text(words.rolls(ranges[q]), "reverse" if q is check.quality else "") for q in Quality)
    )
    automatic = words.automatic(check.roll)
    return console.show(
        *working,
        words.target(check.base, check.edge),
        Text.assemble(
            f"Rolled {words.percentile(check.roll)} (tens {check.tens}, ones {check.ones}): ",
            (words.quality(check.quality), f"bold {_STYLES[check.quality]}"),
            f" ({automatic})" if automatic else "",
        ),
        "",
        bands,
    )


@app.command()
@options.with_shared_flags
def odds(
    flags: CheckFlags,
    edge: Annotated[str | None, flag("--edge N", f"{_EDGE} By default, all ten.")] = None,
) -> None:
    """Show the exact chance of each Quality Result."""
    rulings = options.house_rules(flags.rules).doublezero
    value, working = flags.base_chance()
    factor = None if edge is None else checked_edge(edge)
    if flags.json:
        console.show_json(odds_data(value, factor, rulings))
    elif factor is None:
        console.show(*working, f"Base Chance {value}", "", _every_edge(value, rulings))
    else:
        console.show(*working, words.target(value, factor), "", _one_edge(value, factor, rulings))


@app.command()
def tables(rules: options.RulesFlag = None, json: options.JsonFlag = False) -> None:
    """Show the multiplication table and the Quality Result table."""
    targets = doublezero.target_table()
    qualities = doublezero.quality_table(options.house_rules(rules).doublezero)
    if json:
        spans = {
            target: {q.value: [rolls[0], rolls[-1]] if rolls else None for q, rolls in row.items()}
            for target, row in qualities.items()
        }
        return console.show_json({"targets": targets, "qualities": spans})
    products = console.columns("Base", *map(str, EDGES), right=range(11), gap=3)
    for value, row in targets.items():
        products.add_row(Text(str(value), "bold"), *map(str, row.values()))
    results = console.columns("Target", *map(words.quality, Quality), right=[0], gap=3)
    for target, ranges in qualities.items():
        results.add_row(Text(str(target), "bold"), *map(words.rolls, ranges.values()))
    return console.show(
        "Target: Base Chance (down) × Edge Factor (across)",
        "",
        products,
        "",
        "Quality Result: the rolls that give each, by Target",
        "",
        results,
    )


def _success(chances: Mapping[Quality, Fraction]) -> Fraction:
    return 1 - chances[Quality.FAILURE]


def _one_edge(base: int, edge: int, rulings: Rulings) -> Table:
    chances = doublezero.odds(base, edge, rulings=rulings)
    table = console.columns("Result", "Rolls", "Chance", "", right=[2])
    for quality, rolls in doublezero.quality_ranges(base * edge, rulings).items():
        chance = chances[quality]
        bar = console.bar(chance, 50, _STYLES[quality])
        table.add_row(words.quality(quality), words.rolls(rolls), percent(chance), bar)
    table.add_row(Text("Any success", "bold"), "", Text(percent(_success(chances)), "bold"))
    return table


def _every_edge(base: int, rulings: Rulings) -> Table:
    successes = [quality for quality in Quality if quality is not Quality.FAILURE]
    headers = ("Edge", "Target", *map(words.quality, successes), "Failure", "Success")
    table = console.columns(*headers, right=range(7))
    for edge in EDGES:
        chances = doublezero.odds(base, edge, rulings=rulings)
        success = _success(chances)
        table.add_row(
            str(edge),
            str(base * edge),
            *map(percent, chances.values()),
            Text.assemble(f"{percent(success):>3} ", console.bar(success, 15, "green")),
        )
    return table
