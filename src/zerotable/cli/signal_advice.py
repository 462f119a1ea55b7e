"""The adviser's plays on the page."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from zerotable.cli import signal_report as report
from zerotable.signalzero import Advice
from zerotable.wording import signalzero as words


def advice(found: Advice, wants: Sequence[tuple[str, int]]) -> list[RenderableType]:
    """The best play with its working, then each other play in brief."""
    parts: list[RenderableType] = [Text(f"Best play: {found.name}", "bold"), ""]
    parts += report.finished(found.best, *caveats(found, wants))
    for offer in found.offers:
        outcome = offer.outcome
        gains = "; ".join(filter(None, (report.money(outcome), report.marks_won(outcome))))
        table = report.aspects(outcome)
        table.show_header = False
        title = Text.assemble((f"Or: {offer.name}", "bold"), f" ({gains})")
        parts += ["", title, Padding(table, (0, 0, 0, 2), expand=False)]
    return parts


def caveats(found: Advice, wants: Sequence[tuple[str, int]]) -> list[report.Fact]:
    """The wants that the best play misses, and whether a better play could exist."""
    roll = found.best.roll
    facts: list[report.Fact] = []
    if missed := [(name, least) for name, least in wants if name in found.unmet]:
        unmet = (words.want(name, least, pays=roll.pays(name)) for name, least in missed)
        facts.append(("Not met", Text(", ".join(unmet), "yellow")))
    if not found.proven:
        facts.append(("Unproven", "the search reached its work limit; a better play may exist"))
    return facts
