"""A DoubleZero roll and sheet as messages."""

from zerotable import doublezero
from zerotable.bot import cards
from zerotable.bot.message import GREEN, RED, Card
from zerotable.bot.text import lines, safe
from zerotable.table.doublezero.views import DoubleZeroRollView
from zerotable.wording import doublezero as dz
from zerotable.wording.meanings import RESULTS
from zerotable.wording.table.doublezero import basis


async def roll(shown: DoubleZeroRollView) -> Card:
    working = [*basis(shown), dz.automatic(shown.roll)]
    colour = RED if shown.quality is doublezero.Quality.FAILURE else GREEN
    _, meaning = RESULTS["doublezero"][shown.quality]
    title = f"{dz.percentile(shown.roll)} · {dz.quality(shown.quality)}"
    card = Card(title=title, colour=colour, footer=meaning)
    return cards.roll(shown, card, [line for line in working if line])


def sheet(character: doublezero.Character) -> Card:
    columns = []
    for attribute, rating in character.attributes.items():
        skills = [
            f"{safe(name, 170)} {skill.rating} → **{character.base_chance(skill=name).value}**"
            for name, skill in character.skills.items()
            if skill.attribute == attribute
        ]
        columns.append((f"{safe(attribute, 170)} {rating}", lines(skills, 900) or "no Skills"))
    return Card("Each Skill shows its rating → its **Base Chance**.", columns=columns)
