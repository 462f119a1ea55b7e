"""`zerotable signal`: a Foundation roll, advice on it, and the odds before it."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated

import typer

from zerotable import signalzero
from zerotable.cli import console, options, shell
from zerotable.cli import signal_advice as advice_report
from zerotable.cli import signal_flags as flags
from zerotable.cli import signal_odds as odds_report
from zerotable.cli import signal_report as report
from zerotable.dice import TypedDice, format_groups
from zerotable.errors import OutOfRange, Unreadable, ZerotableError
from zerotable.files import save_character
from zerotable.limits import MAX_POOL, whole
from zerotable.signalzero import Character, Outcome, Roll
from zerotable.signalzero.outcome import read
from zerotable.wording.numbers import coins

app = typer.Typer(no_args_is_help=True, help="Signal Zero: pools of d10, assigned to Aspects.")


@app.command()
def roll(
    aspects: flags.Aspects,
    pool: flags.Size = None,
    skillset: flags.Skillset = None,
    character: options.CharacterFile = None,
    use: flags.Use = None,
    against: flags.Against = None,
    dice: flags.Faces = None,
    seed: options.Seed = None,
    assign: flags.Assign = None,
    auto: Annotated[
        bool, typer.Option("--auto", help="Make the best play, from what --assign began.")
    ] = False,
    guided: Annotated[
        bool, typer.Option("--guided", help="Be guided on from what --assign began.")
    ] = False,
    want: flags.Want = None,
    budget: flags.Budget = None,
    expenses: flags.Expenses = None,
    no_standard: flags.NoStandard = False,
    mark: flags.Mark = None,
    save: Annotated[
        bool, typer.Option("--save", help="Write the new purse and marks to the character's file.")
    ] = False,
    rules: options.RulesFile = None,
    json: options.Json = False,
) -> None:
    """Make a Foundation roll. Without --assign or --auto, a terminal guides you through it."""
    if save and character is None:
        raise Unreadable("--save writes to a character's file: add --character FILE.")
    if auto and guided:
        raise Unreadable("Give either --auto or --guided.")
    if assign and dice is None and seed is None:
        raise Unreadable("--assign places dice that you have seen: add --dice, or roll without it.")
    rulings = options.house_rules(rules).signal
    rolled = signalzero.roll(
        flags.pool(pool, skillset, character, use, against, rulings, dice),
        flags.listed(aspects, "--aspects"),
        dice=options.dice_source(dice, seed),
        expenses=flags.coins(expenses, "--expenses"),
        standard=not no_standard,
        mark=mark,
    )
    play, allowed = flags.play(rolled, assign), flags.coins(budget, "--budget")
    wants = [(rolled.aspect(name), least) for name, least in flags.wants(want)]

    def again(same: Roll, *ending: str) -> str:
        """This command with the dice as they fell, so that nothing is rolled twice."""
        given = shell.flags(
            pool=pool, skillset=skillset, character=character, use=use, against=against,
            aspects=aspects, dice=format_groups(same.dice).replace("×", "x"), want=want,
            budget=budget, expenses=expenses, no_standard=no_standard,
            mark=mark if same.mark == rolled.mark else same.mark, rules=rules, save=save, json=json,
        )  # fmt: skip
        return shell.command(["zerotable", "signal", "roll", *given, *ending])

    more: dict[str, object] = {}
    notes: list[report.Fact] = []
    if auto:
        advice = signalzero.best_play(rolled, wants, budget=allowed, begun=play)
        outcome, notes = advice.best, advice_report.caveats(advice, wants)
        more = {"unmet": advice.unmet, "proven": advice.proven}
    elif assign and not guided:
        outcome = signalzero.resolve(rolled, play)
        if want or budget:
            console.warn("--want and --budget steer --auto and hints, so they did nothing here.")
    elif json or not console.is_interactive():
        begun = read(rolled, play).play
        return _leave_open(rolled, again(rolled, *_assigned(begun), "--auto"), json)
    else:
        from zerotable.cli.guide import Placing, guide

        placing = Placing(rolled, play, wants, allowed)
        status = guide(placing)
        outcome = placing.outcome
        if not placing.confirmed:
            ending = [*_assigned(outcome.play), "--guided"] if outcome.play else []
            console.show(report.unfinished(rolled), "", "Nothing is spent yet. To go on from here:")
            console.say(again(outcome.roll, *ending))
            raise typer.Exit(status)

    if save and character:
        try:
            notes.append(("Purse", _save(character, outcome)))
        except ZerotableError as error:
            retry = again(outcome.roll, *_assigned(outcome.play or {rolled.aspects[0]: ()}))
            raise type(error)(f"{error} To make the same play again: {retry}") from error
    elif own := rolled.pool.character:
        notes.append(("Purse", f"{coins(own.currency + outcome.net)} after this roll (not saved)"))
    if json:
        return console.show_json({"finished": True, **outcome.as_data(), **more})
    return console.show(*report.finished(outcome, *notes))


@app.command()
def advise(
    aspects: flags.Aspects,
    dice: Annotated[
        str, typer.Option("--dice", metavar="DICE", help='The dice rolled: "2x9 1x4" or 9,9,4.')
    ],
    pool: flags.Size = None,
    skillset: flags.Skillset = None,
    character: options.CharacterFile = None,
    use: flags.Use = None,
    against: flags.Against = None,
    assign: flags.Assign = None,
    want: flags.Want = None,
    budget: flags.Budget = None,
    expenses: flags.Expenses = None,
    no_standard: flags.NoStandard = False,
    mark: flags.Mark = None,
    rules: options.RulesFile = None,
    json: options.Json = False,
) -> None:
    """Show the best play for dice already rolled, and the other plays worth a look."""
    rulings = options.house_rules(rules).signal
    rolled = signalzero.roll(
        flags.pool(pool, skillset, character, use, against, rulings, dice),
        flags.listed(aspects, "--aspects"),
        dice=TypedDice(dice),
        expenses=flags.coins(expenses, "--expenses"),
        standard=not no_standard,
        mark=mark,
    )
    wants = [(rolled.aspect(name), least) for name, least in flags.wants(want)]
    allowed = flags.coins(budget, "--budget")
    advice = signalzero.advise(rolled, wants, budget=allowed, begun=flags.play(rolled, assign))
    if json:
        console.show_json(advice.as_data())
    else:
        console.show(*advice_report.advice(advice, wants))


@app.command()
def odds(
    want: flags.Want,
    pool: Annotated[
        str | None,
        typer.Option("--pool", metavar="N", help="The number of dice, or a range such as 2-30."),
    ] = None,
    skillset: flags.Skillset = None,
    character: options.CharacterFile = None,
    use: flags.Use = None,
    against: flags.Against = None,
    budget: flags.Budget = None,
    no_standard: flags.NoStandard = False,
    rules: options.RulesFile = None,
    json: options.Json = False,
) -> None:
    """Show the exact chance, before the roll, that a goal can be met."""
    rulings = options.house_rules(rules).signal
    span = _span(pool)
    gathered = flags.pool(
        str(span[-1]) if span else pool, skillset, character, use, against, rulings
    )
    sizes = range(gathered.size - len(span) + 1, gathered.size + 1) if span else [gathered.size]
    wants, allowed = flags.wants(want), flags.coins(budget, "--budget")
    rows = signalzero.odds_by_pool(gathered, sizes, wants, budget=allowed, standard=not no_standard)
    if not no_standard:
        odds_report.warn_of_typos(gathered, wants)
    if json:
        data = [row.as_data() for row in rows]
        console.show_json({"pools": data} if span else data[0])
    else:
        console.show(*odds_report.odds(gathered, wants, rows, standard=not no_standard))


def _span(pool: str | None) -> range | None:
    """The sizes of a `--pool` that is a range."""
    ends = re.fullmatch(r"\s*(\d+)\s*(?:[-–—]|\.\.)\s*(\d+)\s*", pool or "")
    if not ends:
        return None
    low, high = (whole(end, "--pool", 1, MAX_POOL) for end in ends.groups())
    if low > high:
        raise OutOfRange(f"A range of pools starts with the smaller: --pool {high}-{low}.")
    return range(low, high + 1)


def _assigned(play: Mapping[str, Iterable[int]]) -> list[str]:
    piles = [f"{name}={','.join(map(str, faces))}" for name, faces in play.items()]
    return shell.flags(assign=piles)


def _leave_open(rolled: Roll, command: str, json: bool) -> None:
    if json:
        return console.show_json(report.unfinished_data(rolled, command))
    example = shell.command(_assigned({rolled.aspects[0]: rolled.dice[-1:]}))
    console.show(
        report.unfinished(rolled),
        "",
        "The roll is open. This command finishes it with the best play. To choose your own, "
        f"replace --auto with the dice for each Aspect, like {example}.",
    )
    return console.say(command)


def _save(path: Path, outcome: Outcome) -> str:
    # The file may have changed while the player was choosing.
    current = options.character_of(Character, path)
    save_character(path, signalzero.settle(current, outcome))
    return f"was {coins(current.currency)}, now {coins(current.currency + outcome.net)} (saved)"
