"""Answering one interaction in time, whether the work behind it is quick or slow."""

import asyncio
import logging

import discord

from zerotable.bot.message import Card

# Discord allows 3 seconds from when it sent the interaction, and the way there and back counts.
PATIENCE_SECONDS = 1.5

logger = logging.getLogger(__name__)


class Reply:
    """A late answer is deferred privately, since it may yet turn out to be a refusal."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction, self._response = interaction, interaction.response
        self._turn = asyncio.Lock()
        self._thinking = False  # whether a deferral's placeholder waits to be filled
        self._timer = asyncio.create_task(self._defer_when_late())

    @property
    def on_private_message(self) -> bool:
        message = self._interaction.message
        return bool(message and message.flags.ephemeral)

    async def private(self, card: Card) -> None:
        async with self._turn:
            if self._response.is_done():
                # The first follow-up fills the placeholder, if there is one.
                await self._interaction.followup.send(ephemeral=True, **card.parts())
                self._thinking = False
            else:
                await self._response.send_message(ephemeral=True, **card.parts())

    async def public(self, card: Card) -> None:
        async with self._turn:
            if not self._response.is_done():
                await self._response.send_message(**card.parts())
                return
            if self._thinking:  # it would take the card in, and keep it private
                await self._interaction.edit_original_response(**Card("Here it is.").parts())
                self._thinking = False
            await self._interaction.followup.send(**card.parts())

    async def update(self, card: Card) -> None:
        """Replace the message whose control was used."""
        async with self._turn:
            if self._response.is_done():
                await self._interaction.edit_original_response(**card.parts())
            else:
                await self._response.edit_message(**card.parts())

    async def next_step(self, card: Card) -> None:
        """Privately, and in place of the private message that led here."""
        await (self.update if self.on_private_message else self.private)(card)

    async def nothing(self) -> None:
        """For when the answer is in the channel already."""
        async with self._turn:
            await self._defer()
            if self._thinking:
                await self._interaction.delete_original_response()

    async def ask(self, form: discord.ui.Modal) -> None:
        async with self._turn:
            if not self._response.is_done():
                await self._response.send_modal(form)
                return
        # A form can only be a first answer.
        await self.private(Card("The table was slow to answer. Press that again."))

    async def _defer(self) -> None:
        if not self._response.is_done():
            # A click is acknowledged with no placeholder.
            command = self._interaction.type is discord.InteractionType.application_command
            await self._response.defer(ephemeral=True, thinking=command)
            self._thinking = command

    async def _defer_when_late(self) -> None:
        await asyncio.sleep(PATIENCE_SECONDS)
        async with self._turn:
            try:
                await self._defer()
            except Exception as error:  # the answer itself will meet it too, and report it
                logger.debug("Could not defer: %s", error)
