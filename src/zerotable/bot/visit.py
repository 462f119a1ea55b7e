"""One interaction: who it is from, their seat, and showing what came of their command."""

from dataclasses import dataclass, replace
from typing import Any

import discord

from zerotable.bot.cards import calls
from zerotable.bot.controls import control
from zerotable.bot.host import Host
from zerotable.bot.message import Button, Card
from zerotable.bot.relay import UNREACHABLE, Relay
from zerotable.bot.reply import Reply
from zerotable.errors import NotFound, NotSeated
from zerotable.service import Credential, Reader
from zerotable.service.channels import account_at
from zerotable.table import views
from zerotable.table.commands import Command
from zerotable.table.records import Event

NO_TABLE = "This channel has no table. A GM can make one with /table create."
PERMISSIONS = "View Channel, Send Messages and Embed Links"


class Standing(NotSeated):
    """A refusal that comes with a button to take a seat."""

    def __init__(self, table: str) -> None:
        super().__init__(
            "You have no seat at this channel's table. Take one or, if you have one in the "
            "browser, give its link to /table join."
        )
        self.table = table


@dataclass
class Visit:
    interaction: discord.Interaction
    host: Host
    relay: Relay

    @staticmethod
    def of(interaction: discord.Interaction) -> "Visit":
        visit: Visit = interaction.extras["visit"]
        return visit

    def __post_init__(self) -> None:
        self.account, self.name = str(self.interaction.user.id), self.interaction.user.display_name
        self.channel = str(self.interaction.channel_id)
        self.data: dict[str, Any] = dict(self.interaction.data or {})
        if self.interaction.type is not discord.InteractionType.autocomplete:
            self.reply = Reply(self.interaction)

    async def table_if_any(self) -> str | None:
        table = await self.host.call(self.host.channels.store.table_in, self.channel)
        if table:
            self.relay.follow(table)  # a restore can bring a link back while the bot runs
        return table

    async def table(self) -> str:
        if table := await self.table_if_any():
            return table
        raise NotFound(NO_TABLE)

    async def reader(self, table: str | None = None) -> Reader:
        """The user's reading of a table, by default the channel's."""
        table = table or await self.table()
        try:
            return await self.host.call(Reader, self.host.service, self.who(table))
        except NotSeated:
            raise Standing(table) from None

    def who(self, table: str) -> Credential:
        return account_at(table, self.account)

    async def submit(self, table: str, command: Command) -> list[Event]:
        key = f"discord {self.interaction.id}"
        return await self.host.call(self.host.service.submit, self.who(table), command, key)

    async def play(self, reader: Reader, command: Command) -> None:
        """Carry out a command about a roll or a call, and show it to those who may see it."""
        events = await self.submit(reader.table, command)
        last = events[-1] if events else None
        if not last or last.type == "call_answered":
            await self.reply.next_step(Card("Rolled blind. The GM sees the result in /table log."))
        elif views.audience(last) == views.EVERYONE:
            await self.announce(reader.table)
        elif last.roll:
            await self.reply.next_step(await self.private_roll(reader, last.roll.id))
        elif last.call:
            card = calls.card(reader.table, last.call, reader.turn.state.seats)
            if last.call.status == "pending":
                where = "It is not in the channel: tell the others to use /table waiting."
                card = replace(card, text=f"{card.text}\n\n{where}")
            await self.reply.next_step(card)

    async def private_roll(self, reader: Reader, roll: int) -> Card:
        """For a roll that the reader has been found to have the right to see."""
        shown = await self.host.call(self.host.channels.shown, reader.table, roll)
        card = await self.host.card(shown)
        if reader.turn.is_gm and shown.roll.visibility != "public" and not card.rows:
            return replace(card, rows=[[Button("Reveal", control("reveal", reader.table, roll))]])
        return card

    async def announce(self, table: str) -> None:
        """Answer with what the relay posts in the channel."""
        try:
            await self.relay.catch_up(table)
        except UNREACHABLE as error:
            forbidden = isinstance(error, discord.Forbidden)
            why = f"I need {PERMISSIONS} here" if forbidden else "Discord did not take it"
            text = f"That is done, and will be posted when I can: {why}. /table log shows it now."
            await self.reply.private(Card(text))
            return
        if self.reply.on_private_message:
            await self.reply.update(Card("Done. It is in the channel."))
        else:
            await self.reply.nothing()
