"""Answering one interaction in time, whether the work behind it is quick or slow."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from zerotable.bot.message import Card, Items
from zerotable.bot.text import clip

# Discord allows 3 seconds from when it sent the interaction, and the way there and back counts.
DEFER_AFTER_SECONDS = 1.5
UNANSWERABLE = (10062, 40060)  # the interaction has lapsed, or was answered before a restart

logger = logging.getLogger(__name__)


class Reply:
    """A late answer is deferred privately, since it may yet turn out to be a refusal."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction, self._response = interaction, interaction.response
        self._lock = asyncio.Lock()
        self._fatal: discord.HTTPException | None = None
        self._thinking = False  # whether a deferral's placeholder waits to be filled
        self._timer = asyncio.create_task(self._defer_when_late())

    @property
    def on_private_message(self) -> bool:
        message = self._interaction.message
        return bool(message and message.flags.ephemeral)

    async def send(self, card: Card, *, public: bool = False) -> None:
        async with self._one_request():
            if not self._response.is_done():
                await self._response.send_message(ephemeral=not public, **card.parts())
                return
            if thinking := self._thinking:  # the placeholder is private for good
                filling = Card("Here it is.") if public else card
                await self._interaction.edit_original_response(**filling.parts("attachments"))
                self._thinking = False
            if public or not thinking:
                await self._interaction.followup.send(ephemeral=not public, **card.parts())

    async def update(self, card: Card) -> None:
        """Replace the message whose control was used."""
        async with self._one_request():
            if self._response.is_done():
                await self._interaction.edit_original_response(**card.parts())
            else:
                await self._response.edit_message(**card.parts())

    async def next_step(self, card: Card) -> None:
        """Privately, and in place of the private message that led here."""
        await (self.update if self.on_private_message else self.send)(card)

    async def acknowledge(self) -> None:
        """For when the answer is in the channel already."""
        async with self._one_request():
            await self._defer()
            if self._thinking:
                await self._interaction.delete_original_response()

    async def ask(self, control: str, title: str, questions: Items) -> None:
        form = discord.ui.Modal(title=clip(title, 45), custom_id=control)
        for question in questions:
            form.add_item(question)
        form.stop()
        async with self._one_request():
            if not self._response.is_done():
                await self._response.send_modal(form)
                return
        # A form can only be a first answer.
        await self.send(Card("The table was slow to answer. Press that again."))

    @asynccontextmanager
    async def _one_request(self) -> AsyncIterator[None]:
        """One request at a time, and none once Discord has said that it will take no answer."""
        async with self._lock:
            if self._fatal:
                raise self._fatal
            try:
                yield
            except discord.HTTPException as error:
                self._fatal = error if error.code in UNANSWERABLE else None
                raise

    async def _defer(self) -> None:
        if not self._response.is_done():
            # A click is acknowledged with no placeholder.
            command = self._interaction.type is discord.InteractionType.application_command
            await self._response.defer(ephemeral=True, thinking=command)
            self._thinking = command

    async def _defer_when_late(self) -> None:
        await asyncio.sleep(DEFER_AFTER_SECONDS)
        try:
            async with self._one_request():
                await self._defer()
        except Exception as error:  # the answer itself will meet it too, and report it
            logger.debug("Could not defer: %s", error)
