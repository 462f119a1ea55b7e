"""Reading a table, and asking about its rolls, as one seat."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any

from zerotable.errors import Conflict
from zerotable.service import cast, doublezero, recaps, signal
from zerotable.service.door import Door, door_of
from zerotable.service.finding import Finder
from zerotable.service.log import Log
from zerotable.store import Head
from zerotable.table.audience import EVERYONE
from zerotable.table.catalog import AnyCallView, AnyRollView
from zerotable.table.command import Command
from zerotable.table.doublezero.commands import RollDoubleZero
from zerotable.table.events import Event
from zerotable.table.records import AnyCharacter
from zerotable.table.sessions import SessionView
from zerotable.table.signal.commands.gathering import RollSignal
from zerotable.table.signal.placing import current_draft
from zerotable.table.signal.terms import Play
from zerotable.table.turn import AnyTurn
from zerotable.table.viewing import EventView, History, TableView, events_for, table_for
from zerotable.table.views import View, seen
from zerotable.wording.table.events import ToldEvent, ToldTable, told_event, told_table

PAGE = 200
LATEST = 60
_GONE = "The table was deleted or restored while it was being read."


class News(View):
    """The table, its drafts and its door as they stand, with events up to `seq`."""

    seq: int
    table: ToldTable
    drafts: dict[int, Play]
    door: Door
    events: list[ToldEvent]


def told(seat: int, events: Iterable[Event]) -> list[ToldEvent]:
    return [told_event(event) for event in events_for(seat, events)]


def drafts_for(view: TableView, drafts: dict[int, Play]) -> dict[int, Play]:
    return {r.id: current_draft(r, drafts[r.id]) for r in view.open_rolls if r.id in drafts}


class Reader:
    """One seat's reading of a table, fixed at the moment when it was made.

    What takes long is given as a job: a function that pickles, for a worker to call.
    """

    def __init__(self, log: Log, head: Head, turn: AnyTurn, drafts: dict[int, Play]) -> None:
        self._log, self._head, self._turn, self._drafts = log, head, turn, drafts
        self.table, self.seq, self.incarnation = head.table, head.seq, head.incarnation
        self.seat, self.seat_name, self.is_gm = turn.seat.id, turn.seat.name, turn.is_gm
        self._audiences = None if self.is_gm else (EVERYONE, self.seat)

    @cached_property
    def view(self) -> ToldTable:
        return told_table(table_for(self.seat, self._turn.state))

    @property
    def drafts(self) -> dict[int, Play]:
        return drafts_for(self.view, self._drafts)

    @property
    def finder(self) -> Finder:
        return Finder(self._log, self._head, self._turn, self._audiences)

    def news(self) -> News:
        door = (
            door_of(self._turn.state, self._log.store.links(self.table)) if self.is_gm else Door()
        )
        return News(
            seq=self.seq, table=self.view, drafts=self.drafts, door=door, events=self.latest()
        )

    def events(self, after: int = 0) -> list[ToldEvent]:
        """The next page. It is empty only at the end."""
        return told(self.seat, self._heard(after=min(after, self.seq), most=PAGE))

    def latest(self, most: int = LATEST, before: int | None = None) -> list[ToldEvent]:
        found = self._heard(upto=self._upto(before), most=most, newest_first=True)
        return told(self.seat, reversed(found))

    def ledger(self, character: int, before: int | None = None) -> list[ToldEvent]:
        """A page of a character's entries, newest first."""
        self._turn.own_sheet(character)
        upto = self._upto(before)
        while found := self._heard(ledger=character, upto=upto, most=PAGE, newest_first=True):
            if own := [event for event in told(self.seat, found) if event.entry]:
                return own
            upto = found[-1].seq - 1  # a whole page from when it was someone else's
        return []

    def every_event(self) -> Iterator[EventView]:
        for page in self._pages():
            yield from events_for(self.seat, page)

    def history(self) -> History:
        for page in self._pages():
            events = {event.seq: event for event in events_for(self.seat, page)}
            rolls = {event.roll.id for event in page if event.roll}
            spans = self._log.store.spans(
                self.table, rolls, upto=self.seq, audiences=self._audiences
            )
            lasts = dict(spans.values())
            for seq, event in events.items():
                last = lasts.get(seq)
                yield event, (events.get(last) or self._event(last)).roll if last else None

    def every_record(self) -> Iterator[Event]:
        """The log as it is stored, which an import needs."""
        self._turn.gm_only("export the whole table")
        for page in self._pages():
            yield from page

    def call(self, call: int) -> AnyCallView:
        found: AnyCallView = seen(self._turn.call(call), self.seat)
        return found

    def roll(self, roll: int) -> AnyRollView:
        """As it stands, open or finished."""
        found: AnyRollView = seen(self._turn.roll(roll), self.seat)
        return found

    def session(self, number: int | None = None) -> SessionView:
        """With no `number`, the game session that is under way or that the next roll starts."""
        return SessionView.of(self._turn.state.session(number))

    def sessions(self) -> list[SessionView]:
        """Each game session that has ended, and then the one after them."""
        return [*map(SessionView.of, self._turn.state.sessions), self.session()]

    def recap(self, session: int | None = None, before: int | None = None) -> recaps.SeatsRecap:
        public = recaps.Recaps(self._log, self._head, self._turn.state).of(session, before)
        return recaps.for_seat(public, self.view, self._heard)

    def character(self, character: int) -> AnyCharacter:
        found: AnyCharacter = self._turn.own_sheet(character).data
        return found

    def removed(self, before: int | None = None) -> list[ToldEvent]:
        """A page of the removals that can be taken back, newest first."""
        self._turn.gm_only("see the removed characters")
        upto, gone = self._upto(before), self._turn.state.removed.values()
        seqs = [one.seq for one in gone if one.seq <= upto][-LATEST:]
        return told(self.seat, self._heard(seqs=seqs, most=LATEST, newest_first=True))

    def starters(self) -> cast.Starters:
        recent = {"audiences": (EVERYONE,), "most": cast.RECENT_EVENTS, "newest_first": True}
        return cast.starters(self._turn, self._log.events(self._head, self._turn.state, **recent))

    def check_may_send(self, command: type[Command]) -> None:
        """For a front end that has questions to ask before it can build the command."""
        command.check_sender(self._turn)

    def check_may_roll_for(self, seat: int) -> None:
        self._turn.owner_only(seat, "roll")

    def preview(
        self, command: RollDoubleZero | RollSignal
    ) -> doublezero.CheckPreview | signal.PoolPreview:
        """What a roll would be, or its refusal. It throws no dice."""
        command.check_sender(self._turn)
        if isinstance(command, RollSignal):
            return signal.preview(self._turn, command)
        return doublezero.preview(self._turn, command)

    def odds(self, command: RollSignal) -> Callable[[], signal.PoolOdds]:
        command.check_sender(self._turn)
        return signal.odds(self._turn, command)

    def call_odds(self, command: RollSignal) -> Callable[[], signal.CallOdds]:
        command.check_sender(self._turn)
        return signal.call_odds(self._turn, command)

    def lookups(self, roll: int) -> signal.Lookups:
        return signal.lookups(self._turn, roll)

    def advice(self, roll: int, wishes: signal.Wishes) -> Callable[[], signal.Suggestions]:
        return signal.advice(self._turn, roll, wishes)

    def _upto(self, before: int | None) -> int:
        return self.seq if before is None else min(self.seq, before - 1)

    def _heard(self, **which: Any) -> list[Event]:
        return self._log.events(self._head, self._turn.state, audiences=self._audiences, **which)

    def _event(self, seq: int) -> EventView:
        if not (found := self._heard(after=seq - 1, upto=seq, most=1)):
            raise Conflict(_GONE)
        return events_for(self.seat, found)[0]

    def _pages(self) -> Iterator[list[Event]]:
        after = 0
        while page := self._heard(after=after, most=PAGE):
            yield page
            after = page[-1].seq
        # Otherwise an export could end neatly and yet lack its last events.
        now = self._log.store.head(self.table)
        if not now or now.incarnation != self.incarnation:
            raise Conflict(_GONE)
