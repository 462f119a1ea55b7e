"""A character as a message, with its file. It shows the purse, so it is only ever private."""

from zerotable import doublezero, files, signalzero
from zerotable.bot.message import BLUE, Card, Field
from zerotable.bot.text import lines, safe
from zerotable.table.characters import character_of
from zerotable.table.records import Game, Sheet
from zerotable.table.turn import GAME_NAMES
from zerotable.wording import signalzero as sz
from zerotable.wording.numbers import coins

_KIND = 750  # six kinds of trait and the marks share a message's 6,000 characters


def card(game: Game, sheet: Sheet) -> Card:
    character = character_of(game, sheet.data)
    if isinstance(character, doublezero.Character):
        text, fields = _doublezero(character)
    else:
        text, fields = _signal(character)
    return Card(
        text,
        safe(character.name, 250),
        GAME_NAMES[game],
        BLUE,
        fields,
        footer="The file is the whole sheet. To edit it in place, use /table browser.",
        file=("character.toml", files.dump_character(character)),
    )


def _doublezero(character: doublezero.Character) -> tuple[str, list[Field]]:
    fields = []
    for attribute, rating in character.attributes.items():
        skills = [
            f"{safe(name, 170)} {skill.rating} → **{character.base_chance(skill=name).value}**"
            for name, skill in character.skills.items()
            if skill.attribute == attribute
        ]
        fields.append(Field(f"{safe(attribute, 170)} {rating}", lines(skills, 900) or "no Skills"))
    return "Each Skill shows its rating → its **Base Chance**.", fields


def _signal(character: signalzero.Character) -> tuple[str, list[Field]]:
    fields = []
    for kind in signalzero.Kind:
        held = [f"{safe(t.name, 170)} **{t.rank}**" for t in character.traits if t.kind is kind]
        if held:
            fields.append(Field(kind.plural.title(), lines(held, _KIND)))
    marks = sz.marks(advancement=character.marks.advancement, reputation=0, reputation_name=None)
    for name, tally in character.marks.reputations.items():
        marks += sz.marks(advancement=0, reputation=tally, reputation_name=name)
    if marks:
        fields.append(Field("Marks", lines((safe(mark, 200) for mark in marks), _KIND)))
    return f"Purse: **{coins(character.currency)}**", fields
