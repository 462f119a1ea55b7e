"""Calling for a roll, preparing one, and the sets of Aspects that the GM keeps for it."""

from typing import Literal

from zerotable import names
from zerotable.errors import IllegalPlay
from zerotable.limits import at_most, quote
from zerotable.signalzero import Rulings
from zerotable.signalzero.rolling import checked_aspects
from zerotable.table import edits, rolling
from zerotable.table.command import Command
from zerotable.table.events import EventType
from zerotable.table.fields import Name
from zerotable.table.preparing import PrepareCommand
from zerotable.table.records import Record
from zerotable.table.signal.opponents import opposing, with_kinds_and_ranks
from zerotable.table.signal.prepared import SignalPrepared
from zerotable.table.signal.records import MAX_ASPECT_SETS, SignalCall, SignalTurn
from zerotable.table.signal.terms import (
    Aspects,
    Rollers,
    SignalCalling,
    UnrolledTerms,
    names_of,
    without_named,
)

ASPECTS_SAVED = EventType("aspects_saved", "setup", for_gm=True)


class CallSignal(rolling.CallCommand, SignalCalling):
    type: Literal["signal_call"] = "signal_call"
    rollers: Rollers
    aspects: Aspects
    was: SignalCalling | None = None

    game = "signal"

    def decide(self, turn: SignalTurn) -> None:
        call = self.up_to_date(turn, self.was)
        if call.opposed and len(call.rollers) != 2:
            raise IllegalPlay(f"An opposed roll takes two rollers, not {len(call.rollers)}.")
        terms = UnrolledTerms.fields_from(call) | {
            "contest": turn.next_id if call.opposed else None
        }
        seats = rolling.called(turn, [roller.seat for roller in call.rollers])
        for seat, roller in zip(seats, call.rollers, strict=True):
            held = turn.state.sheets_of(seat.id)
            own = held[0].id if len(held) == 1 else None
            terms["against"] = opposing(turn, call.against + roller.against, own)
            terms["situation"] = roller.situation or call.situation
            rulings = _rulings(turn, self.prepared)
            rolling.open_call(turn, SignalCall, seat, self.mark_called(turn), rulings, **terms)


class PrepareSignal(PrepareCommand, SignalCalling):
    type: Literal["signal_prepare"] = "signal_prepare"
    was: SignalCalling | None = None

    game = "signal"

    def decide(self, turn: SignalTurn) -> None:
        wanted = self.wanted(turn, SignalPrepared, self.was)
        standard = _rulings(turn, self.prepared).standard_aspects if wanted.standard else ()
        checked_aspects(names_of(wanted.aspects), standard)
        for roller in wanted.rollers:
            opposing(turn, wanted.against + roller.against, None)
        rollers = tuple(
            r.but(against=with_kinds_and_ranks(turn, r.against)) for r in wanted.rollers
        )
        self.save(
            turn, wanted.but(rollers=rollers, against=with_kinds_and_ranks(turn, wanted.against))
        )


def _rulings(turn: SignalTurn, prepared: int | None) -> Rulings:
    """A prepared roll outlasts a change of house rules, as a waiting call does."""
    ready = prepared and turn.prepared(prepared)
    rulings = turn.state.setup.rulings
    return without_named(rulings, ready.aspects) if isinstance(ready, SignalPrepared) else rulings


class AspectSet(Record):
    aspects: Aspects


class SaveAspects(Command):
    """An empty set deletes the one of that name."""

    type: Literal["save_aspects"] = "save_aspects"
    name: Name
    aspects: Aspects
    was: AspectSet | None = None

    gm_only = "save a set of Aspects"
    game = "signal"

    def decide(self, turn: SignalTurn) -> None:
        setup, same = turn.state.setup, names.key(self.name)
        sets = {name: kept for name, kept in setup.aspect_sets.items() if names.key(name) != same}
        held = next((kept for name, kept in setup.aspect_sets.items() if name not in sets), ())
        if not edits.changes(
            {"aspects": self.aspects},
            edits.given(self.was) if held else {},
            {"aspects": held},
            describe=lambda _: edits.became(f"the set {quote(self.name)}", held),
        ):
            return
        if self.aspects:
            sets[self.name] = self.aspects
        at_most(len(sets), MAX_ASPECT_SETS, "saved sets of Aspects")
        turn.change(ASPECTS_SAVED, setup, setup.but(aspect_sets=sets), self.name)
