"""Looking back on a game session."""

from collections.abc import Callable, Iterator
from typing import Any

from zerotable import signalzero
from zerotable.errors import OutOfRange
from zerotable.service.log import Log
from zerotable.store import Head
from zerotable.table.audience import EVERYONE, GM
from zerotable.table.catalog import AnyRollView
from zerotable.table.events import Event
from zerotable.table.sessions import Face, GameSession, SessionView, faces
from zerotable.table.state import State
from zerotable.table.viewing import EventView, TableView, events_for
from zerotable.table.views import View, seen
from zerotable.wording import signalzero as sz
from zerotable.wording.numbers import coins
from zerotable.wording.table import recaps
from zerotable.wording.table.recaps import Recap

# Several long evenings. An old table's whole past is one game session, and is read in parts.
MAX_EVENTS = 2_000
_AT_ONCE = 200
_PUBLIC = (EVERYONE,)


class Holding(View):
    """`purse` is how it moved in the game session. `held` is what the character has now."""

    character: int
    who: str
    purse: str = ""
    held: str


class SeatsRecap(Recap):
    """`yours` is for this seat alone: a player's ¤ and marks, or for the GM the marks that wait."""

    markdown: str
    yours: list[Holding]


class Recaps:
    """It is given no seat and reads only public events, so a recap is the same whoever asks."""

    def __init__(self, log: Log, head: Head, state: State) -> None:
        self._log, self._head, self._state = log, head, state

    def of(self, number: int | None, before: int | None) -> Recap:
        """With no `number`, of the last game session that has ended, or else of the first."""
        session = self._state.session(number or len(self._state.sessions) or 1)
        end = session.upto or self._head.seq
        upto = min(end, before - 1) if before else end
        if upto <= session.after and upto < end:
            raise OutOfRange(
                f"Game session {session.number} starts at event {session.after + 1}, "
                f"so nothing of it is before {before}."
            )
        after = max(session.after, upto - MAX_EVENTS)
        told = self._told(after, upto)
        rolls = [one for one in told if not isinstance(one, EventView)]
        cast = self._casts(session) if upto == end else ((), ())
        part = f"This part covers events {after + 1:,} to {upto:,} of a longer game session."
        view = SessionView.of(session)
        return Recap(
            session=view,
            heading=recaps.heading(view),
            part="" if (after, upto) == (session.after, end) else part,
            earlier=after + 1 if after > session.after else None,
            beats=list(map(recaps.beat, told)),
            characters=recaps.changes(rolls, *cast),
        )

    def _told(self, after: int, upto: int) -> list[AnyRollView | EventView]:
        """The notes, and the rolls that stand, each where it was made and as it is now."""
        ids, head = range(after + 1, upto + 1), self._head
        spans = self._log.store.spans(head.table, ids, upto=head.seq, audiences=_PUBLIC)
        lasts = {last for _, last in spans.values()}
        # A roll's last event has all of it, and may be a story or a reveal in any later week.
        wanted = set(ids) - {first for first, _ in spans.values()} | lasts
        told: dict[int, AnyRollView | EventView] = {}
        for event in self._public(sorted(wanted)):
            if event.log_note:
                (told[event.seq],) = events_for(EVERYONE, [event])
            elif event.roll and event.seq in lasts and event.roll.status == "done":
                told[event.roll.id] = seen(event.roll, EVERYONE)
        return [told[place] for place in sorted(told)]

    def _casts(self, session: GameSession) -> tuple[tuple[Face, ...], tuple[Face, ...]]:
        """The players' characters as the game session began, and as it ended or stands."""

        def at(ending: int | None) -> tuple[Face, ...]:
            if ending is None:
                return faces(self._state.characters, self._state.seats)
            ended = (event.session for event in self._public([ending] if ending else []))
            return next((found.cast for found in ended if found), ())

        return at(session.after), tuple(map(self._with_old_names, at(session.upto)))

    def _with_old_names(self, face: Face) -> Face:
        """An ending of export format 2 has none, but its character may still know them."""
        if face.former or not (sheet := self._state.characters.get(face.id)):
            return face
        then = {sheet.former.get(n, n): n for section in face.ranks.values() for n in section}
        former = {old: then[now] for old, now in sheet.former.items() if now in then}
        return face.but(former=former)

    def _public(self, seqs: list[int]) -> Iterator[Event]:
        for start in range(0, len(seqs), _AT_ONCE):
            some = seqs[start : start + _AT_ONCE]
            which = {"after": some[0] - 1, "upto": some[-1], "seqs": some, "most": len(some)}
            yield from self._log.events(self._head, self._state, audiences=_PUBLIC, **which)


def for_seat(recap: Recap, view: TableView, heard: Callable[..., list[Event]]) -> SeatsRecap:
    """`heard` finds the seat's events, as `Store.events` does."""
    yours, players = [], {seat.id: seat.name for seat in view.seats if seat.id != GM}
    for sheet in view.characters:
        if not isinstance(data := sheet.data, signalzero.Character):
            continue
        marks = sz.tallies(data.marks)
        if view.you == sheet.seat != GM:
            purse = _purse(view.you, sheet.id, recap.session, heard)
            held = ", ".join([coins(data.currency), *marks])
            yours.append(Holding(character=sheet.id, who=data.name, purse=purse, held=held))
        elif view.you == GM and marks:
            who = f"{data.name} ({players[sheet.seat]})" if sheet.seat in players else data.name
            yours.append(Holding(character=sheet.id, who=who, held=", ".join(marks)))
    return SeatsRecap.of(recap, markdown=recaps.markdown(view.setup.name, recap), yours=yours)


def _purse(
    seat: int, character: int, session: SessionView, heard: Callable[..., list[Event]]
) -> str:
    """By the ledger, so with the private rolls, grants and charges that the recap leaves out."""
    which: dict[str, Any] = {"ledger": character, "after": session.after, "most": 1}
    which |= {"upto": session.upto} if session.upto else {}
    ends = events_for(seat, [*heard(**which), *heard(**which, newest_first=True)])
    if not (ends and (first := ends[0].entry) and (last := ends[-1].entry)):
        return ""  # nothing moved, or it was another player's at the time
    moved = sum(amount for reason, amount in first.amounts.items() if reason != "opening")
    return f"{coins(first.balance - moved)} → {coins(last.balance)}"
