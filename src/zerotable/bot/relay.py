"""Carrying each linked table's public events to its channel: once, in order, whoever made them.

The bot's own rolls take this way too. The channel's place in the log is in the database, and
moves only after Discord has answered.
"""

import asyncio
import logging
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

import aiohttp
import discord

from zerotable.bot.cards import calls
from zerotable.bot.host import Host
from zerotable.bot.message import Card
from zerotable.bot.text import safe
from zerotable.errors import NotFound, Unavailable
from zerotable.service import Feed
from zerotable.service.credentials import digest
from zerotable.store.channels import Link
from zerotable.table import views
from zerotable.table.records import Event
from zerotable.wording.events import sentence

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)

# Discord's error codes.
_UNKNOWN_CHANNEL = 10003
_PAST_EDITING = (10008, 50083)  # the message is deleted, or its thread archived
_NEVER_TAKEN = (50035, 200000)  # an invalid body, or one that AutoMod blocks
# An edit goes unnoticed once its message has scrolled away, so these get a line of their own.
_NOTICES = {
    "seat_taken",
    "call_approved",
    "roll_amended",
    "roll_voided",
    "roll_undone",
    "roll_revealed",
}

logger = logging.getLogger(__name__)


def pauses(first: float, longest: float) -> Iterator[float]:
    while True:
        yield first
        first = min(2 * first, longest)


class Relay:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client, self._host, self._store = client, host, host.channels.store
        self._tasks: dict[str, asyncio.Task[None]] = {}

    async def start(self) -> None:
        for table in await self._host.call(self._store.linked):
            self.follow(table)

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def follow(self, table: str) -> None:
        if table not in self._tasks:
            self._tasks[table] = asyncio.create_task(self._follow(table))

    async def catch_up(self, table: str) -> bool:
        """Post what the channel has yet to see. False where the table has no channel any more."""
        host = self._host
        async with host.lock("relay", table):
            while link := await host.call(self._store.link_of, table):
                feed = await host.call(Feed.read, host.service, table, link.relayed)
                channel = self._client.get_partial_messageable(int(link.channel))
                await _Page(host, table, link, feed, channel).deliver()
                if feed.upto == feed.state.seq:
                    return True
            return False

    async def _follow(self, table: str) -> None:
        stale = asyncio.Event()
        wake = partial(asyncio.get_running_loop().call_soon_threadsafe, stale.set)
        try:
            with self._host.service.announcer.watching(table, wake):
                while await self._insist(table):
                    await stale.wait()
                    stale.clear()
        finally:
            del self._tasks[table]

    async def _insist(self, table: str) -> bool:
        for tries, pause in enumerate(pauses(1, 300)):
            try:
                return await self.catch_up(table)
            except NotFound:
                return False
            except (*UNREACHABLE, Unavailable) as error:
                if getattr(error, "code", None) == _UNKNOWN_CHANNEL:
                    logger.warning("The channel of table %s is gone, so it is unlinked.", table)
                    await self._host.call(self._store.unlink, table)
                    return False
                if not tries:
                    logger.warning("Rolls of table %s wait to be posted: %s", table, error)
            except Exception:
                logger.exception("Rolls of table %s could not be posted.", table)
            await asyncio.sleep(pause)
        raise AssertionError("the pauses never end")


@dataclass
class _Page:
    """One page of a table's log on its way to the channel."""

    host: Host
    table: str
    link: Link
    feed: Feed
    channel: discord.PartialMessageable
    posted: dict[int, str] = field(default_factory=dict)

    async def deliver(self) -> None:
        for event in views.events_for(views.EVERYONE, self.feed.events):
            try:
                await self._event(event)
            except discord.HTTPException as error:
                if error.code not in _NEVER_TAKEN:
                    raise
                # It would be refused again, and hold up every later roll.
                logger.warning("Discord refused event %s of %s: %s", event.seq, self.table, error)
            await self._advance(event.seq)
        await self._advance(self.feed.upto)
        for roll in self.feed.state.open_rolls.values():
            if roll.visibility == "public":  # its dice may have moved in the browser
                await self._roll(roll.id, None)

    async def _advance(self, seq: int) -> None:
        if seq != self.link.relayed:
            self.link = self.link._replace(relayed=seq)
            await self.host.call(
                self.host.channels.store.advance, self.table, self.link, self.posted
            )
            self.posted = {}

    async def _event(self, event: Event) -> None:
        if event.roll:
            await self._roll(event.roll.id, event.seq)
        elif call := event.call:
            card = calls.card(self.table, call, self.feed.state.seats)
            await self._show(call.id, card, event.seq if call.status == "pending" else None)
        if event.type in _NOTICES:
            await self._post(Card(safe(sentence(event), 400)), f"notice {event.seq}")

    async def _roll(self, roll: int, seq: int | None) -> None:
        """As it stands now, so that an old event never puts back what a click has changed."""
        async with self.host.lock("roll", self.table, roll):
            shown = await self.host.call(self.host.channels.shown, self.table, roll)
            if shown.roll.visibility == "public":  # a restore can give its id to another roll
                await self._show(roll, await self.host.card(shown), seq)

    async def _show(self, subject: int, card: Card, seq: int | None) -> None:
        """Edit the subject's message. Where it has none, only an event, `seq`, makes one."""
        if known := await self.host.call(self.host.channels.store.post, self.table, subject):
            try:
                if self.host.on_show.get(int(known)) != card:
                    await self.channel.get_partial_message(int(known)).edit(**card.parts())
                    self.host.on_show[int(known)] = card
                return
            except discord.HTTPException as error:
                if error.code not in _PAST_EDITING:
                    raise
        if seq is not None:
            message = await self._post(card, f"card {seq}")
            self.posted[subject] = str(message.id)
            if card.is_shown_by(message):  # a repeat is answered with the card as it was then
                self.host.on_show[message.id] = card

    async def _post(self, card: Card, what: str) -> discord.Message:
        """For some minutes, Discord answers a repeated nonce with the first message."""
        nonce = digest(self.link.channel, self.table, self.feed.incarnation, what)[:25]
        return await self.channel.send(nonce=nonce, **card.parts())
