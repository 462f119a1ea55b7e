"""`zerotable tune`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from zerotable.cli import console, options
from zerotable.cli.figures import progress_bar, table_of
from zerotable.cli.options import flag
from zerotable.errors import IllegalPlay
from zerotable.files import disk, dump_rules
from zerotable.games import game_named

_SHOWN = 10


def tune(
    game: Annotated[str, typer.Argument(metavar="GAME", help="signal.")],
    vary: Annotated[
        list[str], flag("--vary KEY=VALUES", "A ruling's values, as in free_groups=1-3. Repeat it.")
    ],
    aim: Annotated[
        list[str],
        flag("--aim AIM", "As in pool=12,skillset=3,aspects=3,pay=6,chance=90%. Repeat it."),
    ],
    rules: options.RulesFlag = None,
    out: Annotated[Path | None, flag("--out FILE", "Write the best as house rules.")] = None,
    as_json: options.JsonFlag = False,
) -> None:
    """Search for the rulings that come nearest to the chances that you aim at."""
    from zerotable.playtest import tuning

    if game_named(game) != "signal":
        raise IllegalPlay(
            "The tuner is for Signal Zero. DoubleZero's few rulings are all compared by: "
            "zerotable playtest doublezero --out report"
        )
    house = options.house_rules(rules)
    sweep = tuning.Sweep.read(house.signal, vary, aim)
    if out:
        disk.check_writable(out)
    with progress_bar("Tuning") as progress:
        found = tuning.tune(sweep, progress)
    # Shown first, so that a file that cannot be written does not cost the search.
    if as_json:
        console.show_json(found.as_data())
    else:
        aims = console.facts((f"Aim {place}", it.words) for place, it in enumerate(sweep.aims, 1))
        table = found.table(_SHOWN)
        console.show(found.finding, "", aims, "", f"{table.title}:", table_of(table), *found.notes)
    if out:
        best = replace(house, signal=found.candidates[0].rulings)
        disk.write(out, dump_rules(best).encode())
        if not as_json:
            console.say(f"Wrote {out}.")
