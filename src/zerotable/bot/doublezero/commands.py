"""/doublezero and /odds doublezero."""

from discord.app_commands import Range

from zerotable import doublezero
from zerotable.bot import slash, typed
from zerotable.bot.context import Context
from zerotable.bot.doublezero import cards, skills
from zerotable.bot.message import Card
from zerotable.doublezero.check import AVERAGE_EDGE, EDGES
from zerotable.errors import IllegalPlay
from zerotable.service.doublezero import at_edge, roll_alone
from zerotable.table.doublezero.commands import RollDoubleZero
from zerotable.table.doublezero.views import DoubleZeroCallView
from zerotable.table.fields import Visibility
from zerotable.wording import doublezero as dz

_EDGE = "The Edge Factor: 1 is hardest, 5 average (the default), 10 easiest"


@slash.command(
    None,
    "doublezero",
    skill=("A Skill or an Attribute of your character", skills.of_the_roller),
    base="Or a Base Chance: Attribute + Skill",
    edge=_EDGE,
    visibility="Private: you and the GM see it. Blind: only the GM does",
    dice="What your real dice show, such as 07",
    **slash.ROLLING,
)
async def roll(
    ctx: Context,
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
    terms = typed.given(edge=edge, label=label, visibility=visibility)
    if call is not None:
        typed.refuse("the call decides that", **terms)
    terms |= typed.given(base=base, dice=dice, call=typed.call(call))
    command = RollDoubleZero.model_validate(terms)
    if not (table := await ctx.table_if_any()):
        typed.refuse("this channel has no table", skill=skill, character=character, call=call)
        return await _without_table(ctx, command)
    reader = await ctx.reader(table)
    reader.check_may_send(RollDoubleZero)
    called = reader.call(command.call) if command.call else None
    if isinstance(called, DoubleZeroCallView) and skill is None and base is None:
        skill = called.skill
    if (skill is not None or character is not None) and not (called and called.asked):
        sheet = typed.character(reader.view, character, called.seat if called else None)
        chosen = {} if skill is None else skills.chosen(sheet, skill)
        command = command.model_copy(update={"character": sheet.id, **chosen})
    return await ctx.play(reader, command)


async def _without_table(ctx: Context, command: RollDoubleZero) -> None:
    """Nothing is kept. Discord takes one answer to an interaction, so a repeat shows no other."""
    if command.base is None:
        raise IllegalPlay("Give a Base Chance, as in /doublezero base:14.")
    if command.visibility == "blind":
        raise IllegalPlay("A blind roll needs a GM to see it, and this channel has no table.")
    rolled = roll_alone(ctx.name, command)
    await ctx.reply.send(await cards.roll(rolled), public=command.visibility == "public")


@slash.command(
    slash.ODDS_GROUP, "doublezero", base="The Base Chance: Attribute + Skill", edge=_EDGE
)
async def odds(
    ctx: Context, base: Range[int, 2, 30], edge: Range[int, 1, 10] = AVERAGE_EDGE
) -> Card:
    """The chance of each Quality Result"""
    rulings = await ctx.rulings(doublezero.Rulings())
    found = at_edge(base, edge, rulings)
    by_edge = " · ".join(f"{at}: **{at_edge(base, at, rulings).success}**" for at in EDGES)
    return Card(
        dz.target(base, edge),
        f"{found.success} to succeed",
        "DoubleZero",
        columns=[(one.name, f"**{one.chance}**\n{one.rolls}") for one in found.qualities],
        sections=[("Success at each Edge Factor", by_edge)],
    )
