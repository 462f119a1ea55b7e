"""/table. Every answer is private, since Discord shows a public answer's options to everyone."""

import secrets
from typing import cast

import discord
from discord import app_commands
from discord.app_commands import Choice

from zerotable.bot import typed
from zerotable.bot.cards import table as cards
from zerotable.bot.cards.rolls import summary
from zerotable.bot.clicks import browsing
from zerotable.bot.controls import control
from zerotable.bot.message import Card, Menu, Option
from zerotable.bot.relay import UNREACHABLE
from zerotable.bot.text import safe
from zerotable.bot.visit import PERMISSIONS, Standing, Visit
from zerotable.errors import NotAllowed, NotFound, NotSeated
from zerotable.files.characters import game_named
from zerotable.service import Reader
from zerotable.service.credentials import link_to
from zerotable.service.reading import PAGE
from zerotable.table.records import AnyRoll, Game
from zerotable.table.turn import GAME_NAMES
from zerotable.wording.events import terms

_LOG_LENGTH = 15
_DEAD_LINK = "That link opens no seat on this host. It may be cut short, or revoked."

group = app_commands.Group(name="table", description="This channel's table", guild_only=True)


@group.command()
@app_commands.describe(
    game="The game that it plays",
    name="The table's name",
    key="The host's key, if they ask for one",
)
@app_commands.choices(game=[Choice(name=name, value=game) for game, name in GAME_NAMES.items()])
async def create(
    interaction: discord.Interaction, game: str, name: str, key: str | None = None
) -> None:
    """Make a table for this channel, with you as its GM"""
    visit = Visit.of(interaction)
    wanted = visit.host.settings.create_key
    if wanted and not secrets.compare_digest(wanted.encode(), (key or "").strip().encode()):
        raise NotAllowed("Making a table on this server takes the host's key.")
    _check_may_post(interaction)
    playing = cast(Game, game_named(game))
    table = await visit.host.call(
        visit.host.channels.create, visit.channel, visit.account, name, playing, visit.name
    )
    await _open(visit, table)


@group.command()
@app_commands.describe(link="The link to the GM's seat. Nobody else sees it")
async def link(interaction: discord.Interaction, link: str) -> None:
    """Bring a table that you run in the browser to this channel"""
    visit = Visit.of(interaction)
    proof = typed.seat_link(link)
    _check_may_post(interaction)
    try:
        async with visit.host.lock("relay", proof.table):
            await visit.host.call(visit.host.channels.link, visit.channel, visit.account, proof)
    except (NotSeated, NotFound):
        raise NotSeated(_DEAD_LINK) from None
    await _open(visit, proof.table)


@group.command()
async def unlink(interaction: discord.Interaction) -> None:
    """Free this channel. The table is kept"""
    visit = Visit.of(interaction)
    table = await visit.table()
    try:
        reader = await visit.reader(table)
    except Standing:
        reader = None
    text = "This channel has no table now. The table itself is kept."
    if reader and reader.turn.is_gm:
        text += f" This link opens it, and /table link takes it:\n{await _seat_link(visit, reader)}"
    elif not interaction.permissions.manage_channels:
        raise NotAllowed("Only the GM, or someone who can manage this channel, can unlink it.")
    await visit.host.call(visit.host.channels.store.unlink, table)
    visit.host.service.announcer.announce(table)
    await visit.reply.private(Card(text))


@group.command()
@app_commands.describe(
    name="Your name at the table, if not your name here",
    link="Or the link to a seat that you have in the browser. Nobody else sees it",
)
async def join(
    interaction: discord.Interaction, name: str | None = None, link: str | None = None
) -> None:
    """Take a seat at this channel's table"""
    visit = Visit.of(interaction)
    table = await visit.table()
    if link is None:
        return await browsing.take_seat(visit, table, name)
    typed.refuse("the link's seat has its own", name=name)
    proof = typed.seat_link(link)
    if proof.table != table:
        raise NotAllowed("That link is for another table than this channel's.")
    try:
        seat = await visit.host.call(visit.host.channels.claim, proof, visit.account)
    except NotSeated:
        raise NotSeated(_DEAD_LINK) from None
    return await visit.reply.private(Card(f"You are **{safe(seat.name)}** here too."))


@group.command()
async def browser(interaction: discord.Interaction) -> None:
    """Get a private link to your own seat in the browser"""
    visit = Visit.of(interaction)
    url = await _seat_link(visit, await visit.reader())
    await visit.reply.private(Card(f"Whoever opens this sits in your seat, so keep it:\n{url}"))


@group.command()
async def show(interaction: discord.Interaction) -> None:
    """See who is at the table"""
    visit = Visit.of(interaction)
    await visit.reply.private(cards.overview((await visit.reader()).view))


@group.command()
async def log(interaction: discord.Interaction) -> None:
    """See the latest rolls that you may see. The GM can reveal or undo one"""
    visit = Visit.of(interaction)
    reader = await visit.reader()
    latest: dict[int, AnyRoll] = {}
    for event in reversed(await visit.host.call(reader.latest, PAGE)):
        if event.roll and len(latest) < _LOG_LENGTH:
            latest.setdefault(event.roll.id, event.roll)
    await visit.reply.private(cards.log(reader.table, [*latest.values()], gm=reader.turn.is_gm))


@group.command()
async def waiting(interaction: discord.Interaction) -> None:
    """Find the open rolls and calls that wait for you, private ones too"""
    visit = Visit.of(interaction)
    reader = await visit.reader()
    view, gm = reader.view, reader.turn.is_gm
    options = [
        Option(summary(roll), str(roll.id))
        for roll in view.open_rolls
        if gm or roll.seat == view.you
    ] + [
        Option(f"Call on {call.seat_name}", str(call.id), " ".join([call.label, *terms(call)]))
        for call in view.calls
        if gm or view.you in (call.seat, *call.waiting_for)
    ]
    if len(options) == 1:
        return await browsing.show(visit, reader, int(options[0].value))
    menu = Menu(control("open", reader.table), "Choose one", options)
    card = Card(f"{len(options)} rolls are waiting.", rows=[menu])
    return await visit.reply.private(card if options else Card("Nothing is waiting for you."))


def _check_may_post(interaction: discord.Interaction) -> None:
    may, thread = interaction.app_permissions, isinstance(interaction.channel, discord.Thread)
    sends = may.send_messages_in_threads if thread else may.send_messages
    if not (may.view_channel and sends and may.embed_links):
        more = ", and Send Messages in Threads" if thread else ""
        raise NotAllowed(f"To post a table's rolls here, I need {PERMISSIONS}{more}.")


async def _seat_link(visit: Visit, reader: Reader) -> str:
    token = await visit.host.call(visit.host.lobby.link, visit.who(reader.table), reader.seat)
    # The brackets stop Discord from fetching the page for a preview.
    return f"<{link_to(visit.host.settings.public_url, reader.table, 'seat', token)}>"


async def _open(visit: Visit, table: str) -> None:
    visit.relay.follow(table)
    setup = (await visit.reader(table)).view.setup
    text = (
        f"You are the GM of **{safe(setup.name)}**. `/gm call` calls for a roll, and "
        "`/table browser` opens the table in the browser."
    )
    channel = visit.interaction.client.get_partial_messageable(int(visit.channel))
    try:
        await channel.send(**cards.welcome(table, setup).parts())
    except UNREACHABLE:
        text += " I could not post its welcome, so tell the players to use `/table join`."
    await visit.reply.private(Card(text))
