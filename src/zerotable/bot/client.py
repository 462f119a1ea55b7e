"""One login to Discord: its commands, its relay, and the one place where refusals are answered."""

import asyncio
import logging
import time

import discord
from discord import InteractionType, app_commands
from pydantic import ValidationError

from zerotable.bot import clicks
from zerotable.bot.cards.table import join_row
from zerotable.bot.commands import EVERY_COMMAND
from zerotable.bot.host import Host
from zerotable.bot.message import Card
from zerotable.bot.relay import UNREACHABLE, Relay
from zerotable.bot.text import safe
from zerotable.bot.visit import Standing, Visit
from zerotable.errors import ZerotableError
from zerotable.table import fields

STEADY_SECONDS = 600
NEEDED = discord.Permissions(view_channel=True, send_messages=True, embed_links=True)

logger = logging.getLogger(__name__)


class Bot(discord.Client):
    def __init__(self, host: Host) -> None:
        # Interactions need no intent. discord.py needs this one, which is not privileged.
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.host, self.relay = host, Relay(self, host)
        self.unsteady = asyncio.Event()
        self._dropped_at: float | None = None
        self._tree = _Tree(self)
        for command in EVERY_COMMAND:
            self._tree.add_command(command)

    async def setup_hook(self) -> None:
        if self.application and self.application.interactions_endpoint_url:
            logger.warning(
                "Clear the application's Interactions Endpoint URL, or no command comes."
            )
        if not self.host.commands_sent:
            await self._tree.sync()
            self.host.commands_sent = True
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
        """discord.py dials again at once, however often. Once in a while is all that it may."""
        before, self._dropped_at = self._dropped_at, time.monotonic()
        if before is not None and self._dropped_at - before < STEADY_SECONDS:
            self.unsteady.set()
        elif self.user and self.ws:
            logger.warning("The connection to Discord was lost.")

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        used = interaction.type in (InteractionType.component, InteractionType.modal_submit)
        if used and self.admit(interaction):
            try:
                await clicks.handle(Visit.of(interaction))
            except Exception as error:
                await _refuse(interaction, error)

    def admit(self, interaction: discord.Interaction) -> bool:
        """False for a repeat. One that comes after a restart is caught by its idempotency key."""
        if interaction.id in self.host.interactions:
            return False
        self.host.interactions[interaction.id] = True
        interaction.extras["visit"] = Visit(interaction, self.host, self.relay)
        return True


class _Tree(app_commands.CommandTree[Bot]):
    async def interaction_check(self, interaction: discord.Interaction[Bot]) -> bool:
        return interaction.client.admit(interaction)

    async def on_error(
        self, interaction: discord.Interaction[Bot], error: app_commands.AppCommandError
    ) -> None:
        if interaction.type is not InteractionType.autocomplete:
            await _refuse(interaction, getattr(error, "original", error))


async def _refuse(interaction: discord.Interaction, error: Exception) -> None:
    if interaction.client.is_closed():  # the connection went while the work was under way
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
    rows = [join_row(error.table)] if isinstance(error, Standing) else []
    try:
        await Visit.of(interaction).reply.private(Card(f"⚠ {safe(text, 1_900)}", rows=rows))
    except UNREACHABLE as lost:
        logger.debug("A refusal was lost: %s", lost)
