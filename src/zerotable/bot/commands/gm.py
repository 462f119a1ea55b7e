"""/gm. The table refuses each of these to a player."""

import discord

from zerotable.bot import cards, completion, slash, typed
from zerotable.bot.context import Context
from zerotable.bot.message import Card
from zerotable.bot.text import safe
from zerotable.table.commands.seats import RemoveSeat
from zerotable.table.commands.setup import ChangeTable


@slash.command(
    slash.GM_GROUP,
    member="Who sits down, even if you removed them before",
    player=("A seat that exists, as in the browser. Left out, a new one", completion.player),
)
async def seat(ctx: Context, member: discord.User, player: str | None = None) -> Card:
    """Put a member of this server in a seat"""
    reader = await ctx.reader()
    chosen = None if player is None else typed.player(reader.view, player)
    gm, name = ctx.who(reader.table), member.display_name
    taken = await ctx.call(ctx.channels.assign, gm, str(member.id), chosen, name)
    return Card(f"**{safe(name)}** sits as **{safe(taken.name)}**.")


@slash.command(slash.GM_GROUP, player=("Who leaves. Their characters stay", completion.player))
async def remove(ctx: Context, player: str) -> Card:
    """Remove a player, who cannot come back until you seat them"""
    reader = await ctx.reader()
    event = await ctx.submit(reader, RemoveSeat(seat=typed.player(reader.view, player)))
    assert event
    return Card(safe(event.text))


@slash.command(
    slash.GM_GROUP,
    approval="Whether the rolls that players start wait for you to agree",
    typed_dice="Whether players may type in what their real dice show",
)
async def settings(
    ctx: Context, approval: bool | None = None, typed_dice: bool | None = None
) -> Card:
    """Change the table's settings"""
    if approval is not None or typed_dice is not None:
        command = ChangeTable(approval=approval, typed_dice=typed_dice)
        await ctx.submit(await ctx.reader(), command)
    return cards.overview((await ctx.reader()).view)
