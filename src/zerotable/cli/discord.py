"""`zerotable discord`."""

import importlib.util
import logging
import os
import re
from contextlib import closing
from typing import Annotated

import typer

from zerotable.cli import console
from zerotable.cli.hosting_options import (
    DEFAULT_PORT,
    AnyoneCreates,
    ChosenKey,
    DatabaseUrl,
    PublicUrl,
    checked_key,
    checked_url,
)
from zerotable.errors import Unavailable, Unreadable
from zerotable.limits import whole

TOKEN = "ZEROTABLE_DISCORD_TOKEN"


def discord(
    database: DatabaseUrl = None,
    public_url: PublicUrl = None,
    create_key: ChosenKey = None,
    anyone_can_create: AnyoneCreates = False,
    max_tables: Annotated[
        str | None, typer.Option(metavar="N", help="Tables in the database.")
    ] = None,
    stored_mb_per_hour: Annotated[
        str | None, typer.Option(metavar="N", help="What one seat may add to the database.")
    ] = None,
) -> None:
    """Run the Discord bot, with its token in ZEROTABLE_DISCORD_TOKEN."""
    if not importlib.util.find_spec("discord"):
        raise Unavailable('The bot needs its extra: pip install ".[discord]"')
    token = _token()
    chosen = checked_key(create_key, anyone_can_create=anyone_can_create)
    from zerotable.bot import connection
    from zerotable.bot.games import GAME_PARTS
    from zerotable.bot.runtime import Runtime
    from zerotable.installation import Installation
    from zerotable.service.budget import STORED_MB_PER_HOUR
    from zerotable.service.create_key import CreateKey
    from zerotable.service.lobby import MAX_TABLES

    url = checked_url(public_url) or f"http://127.0.0.1:{DEFAULT_PORT}/"
    most = MAX_TABLES if max_tables is None else whole(max_tables, "--max-tables", 1, 10**9)
    stored = whole(stored_mb_per_hour or STORED_MB_PER_HOUR, "--stored-mb-per-hour", 1, 10**9)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("zerotable.bot").setLevel(logging.INFO)
    # Its warnings are of voice support, and of rate limits with an interaction's token in them.
    logging.getLogger("discord").setLevel(logging.ERROR)
    with closing(Installation(database, max_tables=most, stored_mb_per_hour=stored)) as installed:
        console.say(f"Tables are kept in {installed.name}.")
        key = None if anyone_can_create else CreateKey(chosen, installed.key_file, console.say)
        if key:
            key.announce()
        if not public_url:
            console.say("Links to the browser will open on this computer only. See --public-url.")
        channels = installed.channels("discord")
        connection.run(Runtime(installed.service, channels, GAME_PARTS, url, key), token)


def _token() -> str:
    """As it is pasted: with quotes, spaces or the "Bot" of a header."""
    token = os.environ.get(TOKEN, "").strip().strip("\"'").removeprefix("Bot ").strip()
    if not token:
        raise Unreadable(f"Set {TOKEN} to the bot's token. docs/discord.md shows how to get one.")
    if not re.fullmatch(r"[!-~]+", token):
        raise Unreadable(f"{TOKEN} has a space or an odd character in it. Copy the token again.")
    return token
