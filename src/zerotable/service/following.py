"""Following a table by sequence. It is read once for all of its viewers."""

from zerotable.service.credentials import Credential
from zerotable.service.log import Log
from zerotable.service.reading import Door, News, describe_events, door_of, drafts_for
from zerotable.service.screens import Screen
from zerotable.service.seat_log import PAGE, SeatLog
from zerotable.table.audience import EVERYONE, GM
from zerotable.table.catalog import AnySheetView
from zerotable.table.viewing import table_for
from zerotable.wording.table.events import DescribedTable, describe_table


class Feed:
    """At most a page of what happened after `after`, up to `upto`. With no `after`, nothing."""

    def __init__(self, log: Log, table: str, after: int | None) -> None:
        head, self._state = log.current(table)
        self.incarnation = head.incarnation
        self.after = head.seq if after is None else min(after, head.seq)
        whole = SeatLog(log.store, head, self._state, GM)
        self._events = whole.records(after=self.after, most=PAGE) if self.after < head.seq else []
        self._drafts = log.drafts(table) if self._state.open_rolls else {}
        self._door = door_of(self._state, log.store.grants(table))
        self.upto = self.after + len(self._events)
        self.caught_up = self.upto == head.seq

    def news(
        self, seat: int, after: int = 0, who: Credential | None = None, last: "Shown | None" = None
    ) -> News:
        view = describe_table(
            table_for(seat, self._state, last and (last[0]._state, last[1].table))
        )
        events = describe_events(seat, (event for event in self._events if event.seq > after))
        door = self._door if seat == GM else Door(screens=self._screen_of(who))
        drafts = drafts_for(view, self._drafts)
        return News(seq=self.upto, events=events, table=view, drafts=drafts, door=door)

    def may_have_revoked(self, seat: int, who: Credential) -> bool:
        """Whether a viewer's link may have ended, here or further on in the log."""
        if seat == EVERYONE:
            return not self._screen_of(who)
        return not self.caught_up or any(e.seat and e.seat.id == seat for e in self._events)

    def _screen_of(self, who: Credential | None) -> tuple[Screen, ...]:
        return tuple(screen for screen in self._door.screens if who and screen.id == who.digest)


Shown = tuple[Feed, News]


class Follower:
    """One viewer's messages. A `brief` one gets a character that has not changed as only its id."""

    def __init__(self, seat: int, who: Credential, *, brief: bool) -> None:
        self._seat, self._who, self._brief = seat, who, brief
        self._last: Shown | None = None
        self._sheets: dict[int, tuple[AnySheetView, str]] = {}

    def message(self, feed: Feed, after: int) -> str | None:
        """What is new to this viewer, as JSON."""
        last, news = self._last, feed.news(self._seat, after, self._who, self._last)
        self._last = feed, news
        parts = {"table", "drafts", "door"}
        same = {part for part in parts if last and getattr(last[1], part) == getattr(news, part)}
        if same == parts and not news.events:
            return None
        rest = news.model_dump_json(exclude=same | {"table"})
        return rest if "table" in same else _with(rest, "table", self._table(news.table))

    def _table(self, table: DescribedTable) -> str:
        """Each sheet is written once, so that a roll costs nothing for those it leaves alone."""
        sent, self._sheets, texts = self._sheets, {}, []
        for sheet in table.characters:
            view, again = sent.get(sheet.id, (None, ""))
            text = again if view is sheet else sheet.model_dump_json()
            self._sheets[sheet.id] = sheet, str(sheet.id) if self._brief else text
            texts.append(text)
        rest = table.model_dump_json(exclude={"characters"})
        return _with(rest, "characters", f"[{','.join(texts)}]")


def _with(json_object: str, key: str, json_value: str) -> str:
    return f'{json_object[:-1]},"{key}":{json_value}}}'
