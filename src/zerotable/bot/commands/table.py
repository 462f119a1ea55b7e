"""/table. Every answer is private, since Discord shows a public answer's options to everyone."""

import discord
from discord import app_commands

from zerotable.bot import cards, clicks, slash, typed
from zerotable.bot.message import Card
from zerotable.bot.relay import UNREACHABLE
from zerotable.bot.text import safe
from zerotable.bot.visit import Visit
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
async def create(visit: Visit, game: str, name: str, key: str = "") -> Card:
    """Make a table for this channel, with you as its GM"""
    if visit.runtime.create_key and not _is_host(visit):
        visit.runtime.create_key.check(key)
    _check_may_post(visit)
    table = await visit.call(
        visit.channels.create, visit.channel, visit.account, name, game_named(game), visit.name
    )
    return await _welcome(visit, table)


@slash.command(slash.TABLE_GROUP, link="The link to the GM's seat. Nobody else sees it")
async def link(visit: Visit, link: str) -> Card:
    """Bring a table that you run in the browser to this channel"""
    credential = seat_in(link)
    _check_may_post(visit)
    async with visit.runtime.lock("relay", credential.table):
        await visit.call(visit.channels.link, visit.channel, visit.account, credential)
    return await _welcome(visit, credential.table)


@slash.command(slash.TABLE_GROUP)
async def unlink(visit: Visit) -> Card:
    """Free this channel. The table is kept"""
    table = await visit.table()
    seat = await visit.call(visit.runtime.service.lobby.seat_of, visit.who(table))
    text = "This channel has no table now. The table itself is kept."
    if seat and seat.id == GM:
        text += f" This link opens it, and /table link takes it:\n{await _seat_link(visit)}"
    elif not visit.interaction.permissions.manage_channels:
        raise NotAllowed("Only the GM, or someone who can manage this channel, can unlink it.")
    await visit.call(visit.channels.unlink, table)
    return Card(text)


@slash.command(
    slash.TABLE_GROUP,
    name="Your name at the table, if not your name here",
    link="Or the link to a seat that you have in the browser. Nobody else sees it",
)
async def join(visit: Visit, name: str | None = None, link: str | None = None) -> Card:
    """Take a seat at this channel's table"""
    table = await visit.table()
    if link is None:
        return await clicks.take_seat(visit, table, name or visit.name)
    typed.refuse("the link's seat has its own", name=name)
    seat = await visit.call(visit.channels.claim, table, seat_in(link), visit.account)
    return Card(f"You are **{safe(seat.name)}** here too.")


@slash.command(slash.TABLE_GROUP)
async def browser(visit: Visit) -> Card:
    """Get a private link to your own seat in the browser"""
    return Card(f"Whoever opens this sits in your seat, so keep it:\n{await _seat_link(visit)}")


@slash.command(slash.TABLE_GROUP)
async def show(visit: Visit) -> Card:
    """See who is at the table"""
    return cards.overview((await visit.reader()).view)


def _is_host(visit: Visit) -> bool:
    """The account that owns the bot's application."""
    application = visit.interaction.client.application
    return bool(application and application.owner.id == visit.interaction.user.id)


def _check_may_post(visit: Visit) -> None:
    may, channel = visit.interaction.app_permissions, visit.interaction.channel
    sends = (
        may.send_messages_in_threads if isinstance(channel, discord.Thread) else may.send_messages
    )
    if not (may.view_channel and sends and may.embed_links):
        raise NotAllowed(f"To post a table's rolls, {visit.requirements}.")


async def _seat_link(visit: Visit) -> str:
    reader = await visit.reader()
    token = await visit.call(visit.runtime.service.lobby.link, visit.who(reader.table), reader.seat)
    # The brackets stop Discord from fetching the page for a preview.
    return f"<{link_to(visit.runtime.public_url, reader.table, 'seat', token)}>"


async def _welcome(visit: Visit, table: str) -> Card:
    visit.relay.follow(table)
    setup = (await visit.reader(table)).view.setup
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
    channel = visit.interaction.client.get_partial_messageable(int(visit.channel))
    try:
        await channel.send(**card.parts())
    except UNREACHABLE:
        why = visit.requirements
        text += f" I could not post its welcome: {why}. Players can use `/table join`."
    return Card(text)
