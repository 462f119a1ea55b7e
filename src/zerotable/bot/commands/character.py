"""/character."""

import discord
from discord import app_commands

from zerotable import files
from zerotable.bot import completion, typed
from zerotable.bot.cards import sheets
from zerotable.bot.relay import UNREACHABLE
from zerotable.bot.visit import Visit
from zerotable.errors import BadFile, OverLimit, Unavailable
from zerotable.files.characters import game_of
from zerotable.limits import MAX_FILE_BYTES, quote
from zerotable.table import commands
from zerotable.table.turn import GAME_NAMES

group = app_commands.Group(
    name="character", description="Your characters at this channel's table", guild_only=True
)


@group.command()
@app_commands.describe(
    file="A character file, as `zerotable character new` writes it",
    player="For the GM: whose it is. Left out, it is a non-player character",
)
@app_commands.autocomplete(player=completion.player)
async def add(
    interaction: discord.Interaction, file: discord.Attachment, player: str | None = None
) -> None:
    """Bring a character to the table from its file"""
    visit = Visit.of(interaction)
    reader = await visit.reader()
    seat = None if player is None else typed.player(reader.view, player)
    if file.size > MAX_FILE_BYTES:
        raise OverLimit("The limit is 1 MB for a character file.")
    try:
        content = await file.read()
    except UNREACHABLE as error:
        raise Unavailable("Discord did not hand the file over. Attach it again.") from error
    character = await visit.host.call(files.parse_character, content, quote(file.filename))
    game = reader.view.setup.game
    if game_of(character) != game:
        raise BadFile(f"This table plays {GAME_NAMES[game]}, and that character does not.")
    command = commands.CreateCharacter(sheet=character.as_data(), seat=seat)
    sheet = (await visit.submit(reader.table, command))[-1].character
    assert sheet
    await visit.reply.private(sheets.card(game, sheet))


@group.command()
@app_commands.describe(character="Which one, if you have several")
@app_commands.autocomplete(character=completion.character)
async def show(interaction: discord.Interaction, character: str | None = None) -> None:
    """See a character's sheet, purse and marks, and get its file"""
    visit = Visit.of(interaction)
    view = (await visit.reader()).view
    await visit.reply.private(sheets.card(view.setup.game, typed.character(view, character)))
