"""One login to Discord: its commands, its relay, and the one place where refusals are answered."""

import asyncio
import logging
import ssl
import time

import aiohttp
import certifi
import discord
from discord import InteractionType, app_commands
from pydantic import ValidationError

from zerotable.bot import clicks
from zerotable.bot.cards import join_row
from zerotable.bot.commands import SHARED
from zerotable.bot.context import Context, NeedsSeat
from zerotable.bot.message import Card
from zerotable.bot.relay import UNREACHABLE, Relay
from zerotable.bot.reply import UNANSWERABLE
from zerotable.bot.runtime import Runtime
from zerotable.bot.text import safe
from zerotable.errors import ZerotableError
from zerotable.table import fields

STEADY_SECONDS = 600
NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True
)

logger = logging.getLogger(__name__)


class Bot(discord.Client):
    def __init__(self, runtime: Runtime) -> None:
        trusted = ssl.create_default_context()
        trusted.load_verify_locations(certifi.where())  # python.org's macOS builds come with none
        super().__init__(
            intents=discord.Intents(guilds=True),  # discord.py needs it, and it is not privileged
            connector=aiohttp.TCPConnector(ssl=trusted, limit=0),
            max_messages=None,
        )
        self.runtime, self.relay = runtime, Relay(self, runtime)
        self.unstable = asyncio.Event()
        self._dropped_at: float | None = None
        self._tree = _Tree(self)
        for command in *SHARED, *(game.roll_command for game in runtime.games.values()):
            self._tree.add_command(command)

    async def setup_hook(self) -> None:
        if self.application and self.application.interactions_endpoint_url:
            logger.warning(
                "Clear the application's Interactions Endpoint URL, or no command comes."
            )
        if not self.runtime.commands_sent:
            await self._tree.sync()
            self.runtime.commands_sent = True
            invite = discord.utils.oauth_url(self.application_id or 0, permissions=NEEDED)
            logger.info("To add the bot to a server, open %s", invite)
        await self.relay.start()

    async def close(self) -> None:
        await self.relay.stop()
        await super().close()

    async def on_connect(self) -> None:
        logger.info("Connected to Discord as %s. Ctrl-C stops the bot.", self.user)

    async def on_resumed(self) -> None:
        logger.info("Connected to Discord again.")

    async def on_disconnect(self) -> None:
        """discord.py reconnects at once, without limit, so a second drop soon after logs out."""
        before, self._dropped_at = self._dropped_at, time.monotonic()
        if before is not None and self._dropped_at - before < STEADY_SECONDS:
            self.unstable.set()
        elif self.user and self.ws:
            logger.warning("The connection to Discord was lost.")

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        used = interaction.type in (InteractionType.component, InteractionType.modal_submit)
        if used and self.register(interaction):
            try:
                await clicks.handle(Context.of(interaction))
            except Exception as error:
                await _show_error(interaction, error)

    def register(self, interaction: discord.Interaction) -> bool:
        """False for a repeat. One that comes after a restart is caught by its idempotency key."""
        if interaction.id in self.runtime.interactions:
            return False
        self.runtime.interactions[interaction.id] = True
        interaction.extras["ctx"] = Context(interaction, self.runtime, self.relay)
        return True


class _Tree(app_commands.CommandTree[Bot]):
    async def interaction_check(self, interaction: discord.Interaction[Bot]) -> bool:
        return interaction.client.register(interaction)

    async def on_error(
        self, interaction: discord.Interaction[Bot], error: app_commands.AppCommandError
    ) -> None:
        if interaction.type is not InteractionType.autocomplete:
            await _show_error(interaction, getattr(error, "original", error))


async def _show_error(interaction: discord.Interaction, error: Exception) -> None:
    if interaction.client.is_closed() or getattr(error, "code", None) in UNANSWERABLE:
        return
    if isinstance(error, ValidationError):
        error = fields.refusal(error, "that")
    if isinstance(error, UNREACHABLE):
        logger.warning("Discord did not take an answer: %s", error)
        text = "Discord did not take my answer. At a table, /table log shows what was rolled."
    elif isinstance(error, ZerotableError):
        text = str(error)
    elif isinstance(error, app_commands.AppCommandError):
        text = "That command has changed. Restart Discord, and try it again."
    else:
        logger.error("A command failed.", exc_info=error)
        text = "Something went wrong on my side. Whoever runs the bot can see what."
    rows = [join_row(error.table)] if isinstance(error, NeedsSeat) else []
    try:
        await Context.of(interaction).reply.send(Card(f"⚠ {safe(text, 1_900)}", rows=rows))
    except UNREACHABLE as lost:
        logger.debug("A refusal was lost: %s", lost)
