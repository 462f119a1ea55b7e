"""What an edition changes, and which of its points are our rulings.

No published number is quoted where the edition has another, so a reader never meets two.
"""

from collections.abc import Sequence

from zerotable.rulebook.blocks import Block, Section, Terms, Text
from zerotable.ruling import Ruling, Value, changed, described
from zerotable.wording.rulings import in_words


def cover_line(game: str, rulings: object) -> str:
    return f"{game}, with house rules" if changed(rulings) else f"The core rules of {game}"


def sections(rulings: object, fixed: Sequence[tuple[str, str]]) -> list[Section]:
    """`fixed` are our rulings that no house rule can change."""
    values = [(one, getattr(rulings, one.key)) for one in described(type(rulings))]
    changes = [(one.label, _change(one, value)) for one, value in values if value != one.default]
    ours = [
        (one.label, f"{_stated(value)}. {one.reason}")
        for one, value in values
        if value == one.default and one.source == "open"
    ]
    differs: list[Block] = [Text("Nothing in this booklet differs from the published rules.")]
    if changes:
        differs = [Text("This edition makes these changes."), Terms(changes)]
    gaps = Text("The published description leaves these points open, so zerotable rules on them.")
    ruled: list[Block] = [gaps, Terms([*ours, *fixed])]
    return [Section("What differs", differs), Section("Our rulings", ruled)]


def _stated(value: Value) -> str:
    return in_words(value) if isinstance(value, tuple) and value else in_words(value).capitalize()


def _change(ruling: Ruling, value: Value) -> str:
    stated = _stated(value)
    if ruling.source == "variant":
        return f"{stated}. The published rules have no such limit."
    if ruling.source == "open":
        return f"{stated}. The published rules leave it open, and our usual ruling differs."
    if isinstance(value, int) and isinstance(ruling.default, int):
        direction = "higher" if value > ruling.default else "lower"
        return f"{stated}, which is {direction} than published."
    return f"{stated}. {ruling.reason}"
