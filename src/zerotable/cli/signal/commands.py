"""`zerotable signal`: a Foundation roll, advice on it, and the odds before it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from zerotable import notation, signalzero
from zerotable.cli import console, options, shell
from zerotable.cli.options import flag
from zerotable.cli.signal import odds as odds_report
from zerotable.cli.signal import report
from zerotable.cli.signal.flags import DICE, WANT, PoolFlags, RollFlags, all_wants, checked_skillset
from zerotable.cli.signal.guide.placing import Placing
from zerotable.dice import format_groups
from zerotable.errors import Unreadable, ZerotableError
from zerotable.files import disk, save_character
from zerotable.signalzero import Outcome, Roll
from zerotable.signalzero.outcome import read
from zerotable.wording.advice import advice_data
from zerotable.wording.numbers import coins

app = typer.Typer(no_args_is_help=True, help="Signal Zero: pools of d10, assigned to Aspects.")


@app.command()
@options.with_shared_flags
def roll(
    flags: RollFlags,
    dice: Annotated[str | None, DICE] = None,
    seed: options.SeedFlag = None,
    auto: Annotated[bool, flag("--auto", "Make the best play, from what --assign began.")] = False,
    guided: Annotated[bool, flag("--guided", "Be guided on from what --assign began.")] = False,
    save: Annotated[
        bool, flag("--save", "Write the new purse and marks to the character's file.")
    ] = False,
) -> None:
    """Make a Foundation roll. Without --assign or --auto, a terminal guides you through it."""
    if save and flags.character is None:
        raise Unreadable("--save writes to a character's file: add --character FILE.")
    if auto and guided:
        raise Unreadable("Give either --auto or --guided.")
    if flags.assign and dice is None and seed is None:
        raise Unreadable("--assign places dice that you have seen: add --dice, or roll without it.")
    rolled = flags.rolled(dice, seed)
    play, wants, allowed = flags.play(rolled), flags.wants(rolled), flags.allowed

    def again(same: Roll, placed: Mapping[str, Iterable[int]], **ending: bool) -> str:
        """This command with the dice as they fell, so that nothing is rolled twice."""
        now = replace(flags, assign=_piles(placed))
        now = now if same.mark == rolled.mark else replace(now, mark=same.mark)
        faces = format_groups(same.dice).replace("×", "x")
        return shell.command("zerotable signal roll", **vars(now), dice=faces, save=save, **ending)

    more: dict[str, object] = {}
    notes: list[report.Fact] = []
    if auto:
        advice = signalzero.best_play(rolled, wants, budget=allowed, begun=play)
        outcome, notes = advice.best, report.caveats(advice)
        more = {"unmet": advice.unmet, "proven": advice.proven}
    elif flags.assign and not guided:
        outcome = signalzero.resolve(rolled, play)
        if flags.want or flags.budget:
            console.warn("--want and --budget steer --auto and hints, so they did nothing here.")
    elif flags.json or not console.is_interactive():
        return _leave_open(rolled, again(rolled, read(rolled, play).play, auto=True), flags.json)
    else:
        from zerotable.cli.signal.guide.keys import guide

        placing = Placing(rolled, play, wants, allowed)
        status = guide(placing)
        outcome = placing.outcome
        if not placing.confirmed:
            console.show(report.unfinished(rolled), "", "Nothing is spent yet. To go on from here:")
            console.say(again(outcome.roll, outcome.play, guided=bool(outcome.play)))
            raise typer.Exit(status)

    if save and flags.character:
        try:
            notes.append(("Purse", _save(flags.character, outcome)))
        except ZerotableError as error:
            retry = again(outcome.roll, outcome.play or {rolled.aspects[0]: ()})
            raise type(error)(f"{error} To make the same play again: {retry}") from error
    elif own := rolled.pool.character:
        notes.append(("Purse", f"{coins(own.currency + outcome.net)} after this roll (not saved)"))
    if flags.json:
        return console.show_json({"finished": True, **outcome.as_data(), **more})
    return console.show(*report.finished(outcome, *notes))


@app.command()
@options.with_shared_flags
def advise(flags: RollFlags, dice: Annotated[str, DICE]) -> None:
    """Show the best play for dice already rolled, and the other plays worth a look."""
    rolled = flags.rolled(dice)
    wants = flags.wants(rolled)
    advice = signalzero.advise(rolled, wants, budget=flags.allowed, begun=flags.play(rolled))
    if flags.json:
        return console.show_json(advice_data(advice))
    return console.show(*report.advice(advice))


@app.command()
@options.with_shared_flags
def odds(flags: PoolFlags, want: Annotated[list[str], WANT]) -> None:
    """Show the exact chance that a goal can be met. --pool and --skillset may be ranges: 2-30."""
    span = notation.span_in(flags.pool or "", "--pool")
    ranks = notation.span_in(flags.skillset or "", "--skillset", checked_skillset)
    flags = replace(flags, pool=str(span[-1])) if span else flags
    pool = (replace(flags, skillset=str(ranks[0])) if ranks else flags).gathered()
    sizes = range(pool.size - len(span) + 1, pool.size + 1) if span else [pool.size]
    wants, standard = all_wants(want), not flags.no_standard
    by_rank = {
        rank: signalzero.odds_by_pool(
            replace(pool, skillset=rank), sizes, wants, budget=flags.allowed, standard=standard
        )
        for rank in ranks or [pool.skillset]
    }
    if standard:
        odds_report.warn_of_typos(pool, wants)

    def data(rank: int) -> dict[str, object]:
        rows = [row.as_data() for row in by_rank[rank]]
        return {"pools": rows} if span else rows[0]

    if flags.json and ranks:
        return console.show_json({"skillsets": [{"skillset": it, **data(it)} for it in ranks]})
    if flags.json:
        return console.show_json(data(pool.skillset))
    return console.show(*odds_report.odds(pool, wants, by_rank, standard=standard))


def _piles(play: Mapping[str, Iterable[int]]) -> list[str]:
    return [f"{name}={','.join(map(str, faces))}" for name, faces in play.items()]


def _leave_open(rolled: Roll, command: str, json: bool) -> None:
    if json:
        return console.show_json(report.unfinished_data(rolled, command))
    example = shell.command("like", assign=_piles({rolled.aspects[0]: rolled.dice[-1:]}))
    console.show(
        report.unfinished(rolled),
        "",
        "The roll is open. This command finishes it with the best play. To choose your own, "
        f"replace --auto with the dice for each Aspect, {example}.",
    )
    return console.say(command)


def _save(path: Path, outcome: Outcome) -> str:
    # The file may have changed while the player was choosing.
    with disk.locked(path):
        current = options.character_of("signal", path)
        save_character(path, signalzero.settle(current, outcome))
    return f"was {coins(current.currency)}, now {coins(current.currency + outcome.net)} (saved)"
