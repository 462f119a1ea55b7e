"""`zerotable playtest`."""

import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zerotable import doublezero, signalzero
from zerotable.cli import console
from zerotable.cli.options import CharacterFile, Json, RulesFile, checked_seed, house_rules
from zerotable.errors import BadFile, IllegalPlay
from zerotable.files import load_character, load_rules
from zerotable.files.characters import game_named, game_of
from zerotable.limits import MAX_COINS, whole

if TYPE_CHECKING:
    from zerotable.playtest.report import Report

DEFAULT_ROLLS = 10_000
MIN_ROLLS, MAX_ROLLS = 100, 1_000_000
MAX_JOBS = 60  # Windows allows a process pool no more


def playtest(
    game: Annotated[str, typer.Argument(metavar="GAME", help="doublezero or signal.")],
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write in.")],
    rules: RulesFile = None,
    compare: Annotated[
        Path | None,
        typer.Option("--compare", metavar="FILE", help="House rules to set beside those in force."),
    ] = None,
    character: CharacterFile = None,
    seed: Annotated[
        str, typer.Option("--seed", metavar="N", help="The same seed gives the same report.")
    ] = "0",
    rolls: Annotated[
        str, typer.Option("--rolls", metavar="N", help="Simulated rolls for each pool size.")
    ] = str(DEFAULT_ROLLS),
    expenses: Annotated[
        str, typer.Option("--expenses", metavar="N", help="The ¤ that each campaign roll costs.")
    ] = "0",
    jobs: Annotated[
        str | None, typer.Option("--jobs", metavar="N", help="Processes; by default one a core.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Write a balance report for a designer: an HTML page, and its data as CSV."""
    from zerotable.playtest import doublezero as doublezero_questions
    from zerotable.playtest import folder, work
    from zerotable.playtest import signalzero as signal_questions

    game = game_named(game)
    versions = [house_rules(rules), *([load_rules(compare)] if compare else [])]
    subject = load_character(character) if character else None
    if subject and game_of(subject) != game:
        raise BadFile(
            f"{character} holds a character of the other game. "
            f"Use: zerotable playtest {game_of(subject)}"
        )
    numbers = {
        "seed": checked_seed(seed),
        "rolls": whole(rolls, "--rolls", MIN_ROLLS, MAX_ROLLS),
        "expenses": whole(expenses, "--expenses", 0, MAX_COINS),
    }
    processes = min(MAX_JOBS, work.cores()) if jobs is None else whole(jobs, "--jobs", 1, MAX_JOBS)
    flags: dict[str, object] = {
        flag: path.name
        for flag, path in (("rules", rules), ("compare", compare), ("character", character))
        if path
    }
    if game == "doublezero":
        if numbers["expenses"]:
            raise IllegalPlay("--expenses is for Signal Zero: DoubleZero has no money.")
        folder.prepare(out, game)
        report = doublezero_questions.report(
            [version.doublezero for version in versions],
            subject if isinstance(subject, doublezero.Character) else None,
        )
    else:
        study = signal_questions.Study(
            seed=numbers["seed"], rolls=numbers["rolls"], expenses=numbers["expenses"]
        )
        if isinstance(subject, signalzero.Character):
            study = study.of(subject)
        flags |= numbers
        folder.prepare(out, game)
        with _progress_bar() as progress:
            report = signal_questions.report(
                study, [it.signal for it in versions], processes, progress
            )
    words = [word for flag, value in flags.items() for word in (f"--{flag}", str(value))]
    command = shlex.join(["zerotable", "playtest", game, "--out", "report", *words])
    _tell(report, folder.write(report, out, command), as_json=as_json)


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    from rich.progress import Progress

    terminal = console.terminal(stderr=True)
    with Progress(console=terminal, transient=True, disable=not terminal.is_terminal) as bar:
        task = bar.add_task("Playtesting", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _tell(report: "Report", files: list[Path], *, as_json: bool) -> None:
    page, *data = map(str, files)
    if as_json:
        sections = [
            {
                "id": section.id,
                "question": section.question,
                "answers": [
                    {"finding": answer.finding, "method": answer.method.kind}
                    for answer in section.answers
                ],
                "csv": path,
            }
            for section, path in zip(report.sections, data, strict=True)
        ]
        return console.show_json({"game": report.game, "report": page, "sections": sections})
    for section in report.sections:
        console.say(section.question, "bold")
        console.show(section.answers[0].finding, "")
    return console.say(f"Wrote {page} and {len(data)} CSV files.")
