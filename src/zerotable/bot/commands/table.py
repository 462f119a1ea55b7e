"""/table. Every answer is private, since Discord shows a public answer's options to everyone."""

import discord
from discord import app_commands

from zerotable.bot import cards, clicks, slash, typed
from zerotable.bot.context import Context
from zerotable.bot.message import Card
from zerotable.bot.relay import UNREACHABLE
from zerotable.bot.text import safe
from zerotable.errors import NotAllowed
from zerotable.games import GAME_NAMES, game_named
from zerotable.service.credentials import link_to, seat_in
from zerotable.table.audience import GM


@slash.command(
    slash.TABLE_GROUP,
    game="The game that it plays",
    name="The table's name",
    key="The host's key, if they ask for one",
)
@app_commands.choices(game=[app_commands.Choice(name=n, value=g) for g, n in GAME_NAMES.items()])
async def create(ctx: Context, game: str, name: str, key: str = "") -> Card:
    """Make a table for this channel, with you as its GM"""
    if ctx.runtime.create_key and not _is_host(ctx):
        ctx.runtime.create_key.check(key)
    _check_may_post(ctx)
    table = await ctx.call(
        ctx.channels.create, ctx.channel, ctx.account, name, game_named(game), ctx.name
    )
    return await _welcome(ctx, table)


@slash.command(slash.TABLE_GROUP, link="The link to the GM's seat. Nobody else sees it")
async def link(ctx: Context, link: str) -> Card:
    """Bring a table that you run in the browser to this channel"""
    credential = seat_in(link)
    _check_may_post(ctx)
    async with ctx.runtime.lock("relay", credential.table):
        await ctx.call(ctx.channels.link, ctx.channel, ctx.account, credential)
    return await _welcome(ctx, credential.table)


@slash.command(slash.TABLE_GROUP)
async def unlink(ctx: Context) -> Card:
    """Free this channel. The table is kept"""
    table = await ctx.table()
    seat = await ctx.call(ctx.runtime.service.lobby.seat_of, ctx.who(table))
    text = "This channel has no table now. The table itself is kept."
    if seat and seat.id == GM:
        text += f" This link opens it, and /table link takes it:\n{await _seat_link(ctx)}"
    elif not ctx.interaction.permissions.manage_channels:
        raise NotAllowed("Only the GM, or someone who can manage this channel, can unlink it.")
    await ctx.call(ctx.channels.unlink, table)
    return Card(text)


@slash.command(
    slash.TABLE_GROUP,
    name="Your name at the table, if not your name here",
    link="Or the link to a seat that you have in the browser. Nobody else sees it",
)
async def join(ctx: Context, name: str | None = None, link: str | None = None) -> Card:
    """Take a seat at this channel's table"""
    table = await ctx.table()
    if link is None:
        return await clicks.take_seat(ctx, table, name or ctx.name)
    typed.refuse("the link's seat has its own", name=name)
    seat = await ctx.call(ctx.channels.claim, table, seat_in(link), ctx.account)
    return Card(f"You are **{safe(seat.name)}** here too.")


@slash.command(slash.TABLE_GROUP)
async def browser(ctx: Context) -> Card:
    """Get a private link to your own seat in the browser"""
    return Card(f"Whoever opens this sits in your seat, so keep it:\n{await _seat_link(ctx)}")


@slash.command(slash.TABLE_GROUP)
async def show(ctx: Context) -> Card:
    """See who is at the table"""
    return cards.overview((await ctx.reader()).view)


def _is_host(ctx: Context) -> bool:
    """The account that owns the bot's application."""
    application = ctx.interaction.client.application
    return bool(application and application.owner.id == ctx.interaction.user.id)


def _check_may_post(ctx: Context) -> None:
    may, channel = ctx.interaction.app_permissions, ctx.interaction.channel
    sends = (
        may.send_messages_in_threads if isinstance(channel, discord.Thread) else may.send_messages
    )
    if not (may.view_channel and sends and may.embed_links):
        raise NotAllowed(f"To post a table's rolls, {ctx.requirements}.")


async def _seat_link(ctx: Context) -> str:
    reader = await ctx.reader()
    token = await ctx.call(ctx.runtime.service.lobby.link, ctx.who(reader.table), reader.seat)
    # The brackets stop Discord from fetching the page for a preview.
    return f"<{link_to(ctx.runtime.public_url, reader.table, 'seat', token)}>"


async def _welcome(ctx: Context, table: str) -> Card:
    ctx.relay.follow(table)
    setup = (await ctx.reader(table)).view.setup
    steps = (
        "This channel now has a table. Its public rolls show here, wherever they are made.\n"
        "1. **Take a seat.** If you have one in the browser, use `/table join link:` instead.\n"
        "2. **Bring a character** with `/character add`, or make one at `/table browser`.\n"
        f"3. **Roll** with `/{setup.game}`, or answer the GM's call."
    )
    card = Card(steps, safe(setup.name, 250), GAME_NAMES[setup.game], rows=[cards.join_row(table)])
    text = (
        f"You are the GM of **{safe(setup.name)}**. `/gm call` calls for a roll, and "
        "`/table browser` opens the table in the browser."
    )
    channel = ctx.interaction.client.get_partial_messageable(int(ctx.channel))
    try:
        await channel.send(**card.parts())
    except UNREACHABLE:
        why = ctx.requirements
        text += f" I could not post its welcome: {why}. Players can use `/table join`."
    return Card(text)
