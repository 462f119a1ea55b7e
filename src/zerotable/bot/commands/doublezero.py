"""/doublezero."""

from dataclasses import asdict

import discord
from discord import app_commands
from discord.app_commands import Range

from zerotable import doublezero as rules
from zerotable.bot import completion, typed
from zerotable.bot.cards import rolls
from zerotable.bot.visit import Visit
from zerotable.dice import TypedDice
from zerotable.errors import IllegalPlay
from zerotable.table import commands
from zerotable.table.records import GM, DoubleZeroRoll, Visibility


@app_commands.command()
@app_commands.describe(
    skill="A Skill or an Attribute of your character",
    base="Or a Base Chance: Attribute + Skill",
    edge="The Edge Factor: 1 is hardest, 5 average (the default), 10 easiest",
    label="What the roll is for",
    visibility="Private: you and the GM see it. Blind: only the GM does",
    character="Who rolls, if you have several characters",
    dice="What your real dice show, such as 07",
    call="The GM's call that this answers",
)
@app_commands.autocomplete(
    skill=completion.skill, character=completion.character, call=completion.call
)
async def doublezero(
    interaction: discord.Interaction,
    skill: str | None = None,
    base: Range[int, 2, 30] | None = None,
    edge: Range[int, 1, 10] | None = None,
    label: str | None = None,
    visibility: Visibility | None = None,
    character: str | None = None,
    dice: str | None = None,
    call: str | None = None,
) -> None:
    """Roll DoubleZero, from a Skill or a Base Chance"""
    visit = Visit.of(interaction)
    if call is not None:
        typed.refuse("the call decides that", edge=edge, label=label, visibility=visibility)
    terms = typed.given(
        base=base, edge=edge, label=label, visibility=visibility, dice=dice, call=typed.call(call)
    )
    command = commands.RollDoubleZero.model_validate(terms)
    if not (table := await visit.table_if_any()):
        typed.refuse("this channel has no table", skill=skill, character=character, call=call)
        return await _alone(visit, command)
    reader = await visit.reader(table)
    called = reader.turn.call(command.call) if command.call else None
    if called and skill is None and base is None:
        skill = called.skill
    if (skill is not None or character is not None) and not (called and called.asked):
        sheet = typed.character(reader.view, character, called.seat if called else None)
        chosen = {} if skill is None else typed.skill(sheet, skill)
        command = command.model_copy(update={"character": sheet.id, **chosen})
    return await visit.play(reader, command)


async def _alone(visit: Visit, command: commands.RollDoubleZero) -> None:
    """Nothing is kept. Discord takes one answer to an interaction, so a repeat shows no other."""
    if command.base is None:
        raise IllegalPlay("Give a Base Chance, as in /doublezero base:14.")
    if command.visibility == "blind":
        raise IllegalPlay("A blind roll needs a GM to see it, and this channel has no table.")
    real = None if command.dice is None else TypedDice(command.dice)
    roll = DoubleZeroRoll(
        id=1,
        seat=GM,
        seat_name=visit.name,
        label=command.label,
        visibility=command.visibility,
        status="done",
        typed=real is not None,
        rulings={},
        **asdict(rules.roll(command.base, command.edge, dice=real)),
    )
    public = command.visibility == "public"
    await (visit.reply.public if public else visit.reply.private)(rolls.finished(roll))
