"""What lasts as long as the process, through every reconnection."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Generic, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from zerotable import signalzero
from zerotable.bot.cards import rolls
from zerotable.bot.controls import aspects_of
from zerotable.bot.message import Card
from zerotable.errors import ZerotableError
from zerotable.service import Lobby, Service
from zerotable.service.channels import Channels, Shown
from zerotable.service.lobby import MAX_TABLES
from zerotable.table import open_rolls
from zerotable.table.records import Play, SignalRoll
from zerotable.workers import Workers

_Arguments = ParamSpec("_Arguments")
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

logger = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Settings:
    """`public_url` is where players reach `zerotable serve`."""

    public_url: str
    create_key: str | None = None
    max_tables: int = MAX_TABLES


class Recent(OrderedDict[_Key, _Value], Generic[_Key, _Value]):
    """The latest entries of something that is safe to forget."""

    def __setitem__(self, key: _Key, value: _Value) -> None:
        super().__setitem__(key, value)
        self.move_to_end(key)
        if len(self) > 2_000:
            del self[next(iter(self))]


class Host:
    def __init__(self, service: Service, settings: Settings) -> None:
        self.service, self.settings = service, settings
        self.lobby = Lobby(service, settings.max_tables)
        self.channels = Channels(service, self.lobby)
        self.workers = Workers()
        self.commands_sent = False
        self.interactions: Recent[int, bool] = Recent()
        self.on_show: Recent[int, Card] = Recent()  # by message, to spare edits that change nothing
        self.focus: Recent[tuple[str, int], int] = Recent()  # by table and roll
        self._plays: Recent[str, dict[str, Play]] = Recent()
        self._locks: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()
        # Not the loop's own threads: it needs those to look up Discord when the database is slow.
        self._threads = ThreadPoolExecutor(10, "zerotable-bot")

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self.workers.close()

    async def call(
        self,
        blocking: Callable[_Arguments, _Value],
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> _Value:
        job = partial(blocking, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._threads, job)

    def lock(self, *key: object) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    async def card(self, shown: Shown) -> Card:
        roll = shown.roll
        if not isinstance(roll, SignalRoll) or roll.status != "open":
            return rolls.finished(roll)
        plays = await self._suggestions(shown.table, roll)
        focus = min(self.focus.get((shown.table, roll.id), 0), len(aspects_of(roll)) - 1)
        return rolls.placing(shown.table, roll, shown.draft, plays, focus)

    async def _suggestions(self, table: str, roll: SignalRoll) -> dict[str, Play]:
        """Worked out without the character: an offer to buy a group would give its purse away."""
        key = roll.model_dump_json(exclude={"label", "story"})
        if key not in self._plays:
            job = partial(signalzero.advise, open_rolls.rebuilt(roll, None))
            try:
                advice = await self.workers.run(table, job)
            except ZerotableError as error:
                logger.warning("A roll is shown without suggestions. %s", error)
                return {}
            offered = {offer.name: offer.outcome.play for offer in advice.offers}
            self._plays[key] = {f"★ {advice.name}": advice.best.play, **offered}
        return self._plays[key]
