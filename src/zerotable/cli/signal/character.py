"""Asking for a Signal Zero character, and showing one."""

from rich.console import RenderableType

from zerotable.cli import console, prompts
from zerotable.limits import MAX_COINS, MAX_RANK, MAX_TRAITS
from zerotable.signalzero import Character, Kind
from zerotable.wording.numbers import coins, count

_NEEDED = (Kind.ATTRIBUTE, Kind.BEHAVIOR)
_EXAMPLES = {
    Kind.ATTRIBUTE: "Cunning",
    Kind.BEHAVIOR: "Wealth",
    Kind.REPUTATION: "Seattle's Greatest Detective",
    Kind.EQUIPMENT: "Binoculars",
    Kind.BAGGAGE: "Alcoholic",
    Kind.SKILLSET: "Detective",
}


def ask_character(name: str) -> Character:
    purse = prompts.number("Purse, in ¤", "The purse", -MAX_COINS, MAX_COINS, "0")
    traits: dict[str, dict[str, int]] = {kind.plural: {} for kind in Kind}
    for kind in Kind:
        ranks, title = traits[kind.plural], kind.title()
        least = 0 if kind is Kind.SKILLSET else 1
        example = f"{kind.plural.title()}, such as {_EXAMPLES[kind]}."
        console.show("", f"{example} An empty answer ends the list.")
        while sum(map(len, traits.values())) < MAX_TRAITS and (
            trait := prompts.new_name(title, title, ranks, needed=kind in _NEEDED and not ranks)
        ):
            ranks[trait] = prompts.number("  Its Rank", "A Rank", least, MAX_RANK)
    return Character.from_data({"name": name, "currency": purse, **traits})


def shown(character: Character) -> list[RenderableType]:
    traits = console.columns("Kind", "Trait", "Rank", "", right=[2])
    for trait in character.traits:
        marks = character.marks.reputations.get(trait.name) if trait.kind is Kind.REPUTATION else 0
        tally = count(marks, "mark") if marks else ""
        traits.add_row(trait.kind.title(), trait.name, str(trait.rank), tally)
    purse = coins(character.currency) + (", in debt" if character.currency < 0 else "")
    standing = [("Purse", purse), ("Advancement", count(character.marks.advancement, "mark"))]
    return [traits if character.traits else "No traits.", "", console.facts(standing)]


def summary(character: Character) -> str:
    """What the character has. It also warns of what would stop every roll."""
    for kind in _NEEDED:
        if not getattr(character, kind.plural):
            console.warn(f"{character.name} has no {kind.title()}, and every roll needs one.")
    return count(len(character.traits), "trait")
