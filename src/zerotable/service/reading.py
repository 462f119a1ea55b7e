"""Reading a table as one seat may see it."""

from collections.abc import Iterator
from dataclasses import dataclass

from zerotable.errors import Conflict
from zerotable.service.credentials import Credential
from zerotable.service.play import Service
from zerotable.table import archive, open_rolls, views
from zerotable.table.records import AnyRoll, Event, Play, SignalRoll
from zerotable.table.state import State

PAGE = 200


@dataclass(frozen=True)
class Feed:
    """What happened after `after` and up to `upto`, whole: each viewer filters it."""

    incarnation: str
    after: int
    upto: int
    events: list[Event]
    state: State
    drafts: dict[int, Play]

    @classmethod
    def read(cls, service: Service, table: str, after: int | None = None) -> "Feed":
        """At most a page. Without `after`, no events: only where the table stands."""
        head, state = service.current(table)
        after = state.seq if after is None else min(after, state.seq)
        behind = after < state.seq
        events = service.log.events(table, after=after, upto=state.seq, most=PAGE) if behind else []
        drafts = service.log.drafts(table) if state.open_rolls else {}
        return cls(head.incarnation, after, after + len(events), events, state, drafts)


def drafts_for(view: views.View, drafts: dict[int, Play]) -> dict[int, Play]:
    return {
        roll.id: open_rolls.current_draft(roll, drafts[roll.id])
        for roll in view.open_rolls
        if roll.id in drafts
    }


class Reader:
    """One authorised seat's reading of a table, fixed at the moment when it was made."""

    def __init__(self, service: Service, who: Credential) -> None:
        self._service, self._log, self.table = service, service.log, who.table
        # Before the state, so that no draft holds a die which the state has yet to hear of.
        self._drafts = self._log.drafts(who.table)
        self._head, self.turn = service.sit(who)
        self.seat, self.seq = self.turn.seat.id, self.turn.state.seq
        self.view = views.table_for(self.seat, self.turn.state)

    @property
    def drafts(self) -> dict[int, Play]:
        return drafts_for(self.view, self._drafts)

    def events(self, after: int = 0) -> list[Event]:
        """The next page. It is empty only at the end."""
        found = self._log.events(self.table, after=after, upto=self.seq, seat=self.seat, most=PAGE)
        return views.events_for(self.seat, found)

    def latest(self, most: int, before: int | None = None) -> list[Event]:
        upto = self.seq if before is None else min(self.seq, before - 1)
        found = self._log.events(self.table, upto=upto, seat=self.seat, most=most, latest=True)
        return views.events_for(self.seat, found)

    def every_event(self) -> Iterator[Event]:
        after = 0
        while page := self.events(after):
            yield from page
            after = page[-1].seq
        # Otherwise an export could end neatly and yet lack its last events.
        now = self._log.head(self.table)
        if not now or now.incarnation != self._head.incarnation:
            raise Conflict("The table was deleted or restored while it was being read.")

    def roll(self, roll: int) -> AnyRoll:
        """A roll as it stands, open or finished."""
        self._service.recall(self.table, self.turn, roll)
        found = self.turn.roll(roll)
        if isinstance(found, SignalRoll) and not self.turn.is_gm:
            return views.signal_roll(found)
        return found

    def ledger(self, character: int, before: int | None = None) -> list[Event]:
        """A page of a character's entries, newest first."""
        self.turn.own_sheet(character)
        upto = self.seq if before is None else min(self.seq, before - 1)
        while found := self._log.ledger(self.table, character, upto, PAGE):
            if seen := [event for event in views.events_for(self.seat, found) if event.entry]:
                return seen
            upto = found[-1].seq - 1  # a whole page from when it was someone else's
        return []

    def export(self) -> Iterator[str]:
        return archive.write(self.seat, self.every_event(), self.drafts)
