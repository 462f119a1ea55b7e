"""/character. A sheet shows its purse, so it is only ever private."""

from dataclasses import replace

import discord

from zerotable import files
from zerotable.bot import completion, slash, typed
from zerotable.bot.context import Context
from zerotable.bot.message import Card
from zerotable.bot.relay import UNREACHABLE
from zerotable.bot.text import lines, safe, size
from zerotable.errors import BadFile, OverLimit, Unavailable
from zerotable.files.characters import Character, game_of
from zerotable.games import GAME_NAMES
from zerotable.limits import MAX_FILE_BYTES, quote
from zerotable.table.commands.characters import CreateCharacter

_EMBED = 5_500  # of an embed's 6,000 characters, those that its title and footer leave


@slash.command(
    slash.CHARACTER_GROUP,
    file="A character file, as `zerotable character new` writes it",
    player=("For the GM: whose it is. Left out, it is a non-player character", completion.player),
)
async def add(ctx: Context, file: discord.Attachment, player: str | None = None) -> Card:
    """Bring a character to the table from its file"""
    reader = await ctx.reader()
    seat = None if player is None else typed.player(reader.view, player)
    if file.size > MAX_FILE_BYTES:
        raise OverLimit("The limit is 1 MB for a character file.")
    try:
        content = await file.read()
    except UNREACHABLE as error:
        raise Unavailable("Discord did not hand the file over. Attach it again.") from error
    character = await ctx.call(files.parse_character, content, quote(file.filename))
    if game_of(character) != (game := reader.view.setup.game):
        raise BadFile(f"This table plays {GAME_NAMES[game]}, and that character does not.")
    await ctx.submit(reader, CreateCharacter(sheet=character.as_data(), seat=seat))
    return _card(ctx, character)


@slash.command(
    slash.CHARACTER_GROUP, character=("Which one, if you have several", completion.character)
)
async def show(ctx: Context, character: str | None = None) -> Card:
    """See a character's sheet, purse and marks, and get its file"""
    reader = await ctx.reader()
    return _card(ctx, reader.character(typed.character(reader.view, character).id))


def _card(ctx: Context, character: Character) -> Card:
    card = ctx.runtime.games[game_of(character)].sheet(character)
    room = min(1_000, _EMBED - sum(size(name + text) for name, text in card.columns))
    notes = lines((safe(line, room - 20) for line in character.notes.splitlines()), room)
    return replace(
        card,
        sections=[*card.sections, ("Notes", notes)] if notes else card.sections,
        title=safe(character.name, 250),
        author=GAME_NAMES[game_of(character)],
        footer="The file is the whole sheet. To edit it in place, use /table browser.",
        file=("character.toml", files.dump_character(character)),
    )
