"""A called player asks to use the opponent's Baggage. The roll need not wait for the answer."""

from typing import Literal

from zerotable.errors import Conflict, IllegalPlay, NotAllowed
from zerotable.table.audience import GM
from zerotable.table.command import Command
from zerotable.table.events import EventType
from zerotable.table.fields import Id, Note
from zerotable.table.signal.opponents import check_new, opposing
from zerotable.table.signal.records import BaggageAsk, Opposing, SignalCall, SignalTurn
from zerotable.table.signal.terms import Against, Opposition

BAGGAGE_ASKED = EventType("baggage_asked", "call")
BAGGAGE_AGREED = EventType("baggage_agreed", "call")
BAGGAGE_REFUSED = EventType("baggage_refused", "call")


class AskBaggage(Command):
    """Without `against` it looks at no sheet, so it reads alike whatever the opponent has."""

    type: Literal["ask_baggage"] = "ask_baggage"
    call: Id
    note: Note = ""
    against: Against | None = None

    gm_only = None
    game = "signal"

    def decide(self, turn: SignalTurn) -> None:
        call = turn.own_call(self.call)
        if call.asked:
            raise IllegalPlay("That roll is your own, so name the opponent's traits in it.")
        if call.baggage and call.baggage.status == "waiting":
            raise Conflict("That is asked already. Wait for the answer, or roll without it.")
        trait = None
        if self.against:
            (trait,) = _with(turn, call, (self.against,)).against[-1:]
            # Another player cannot be asked about a roll that they may not see.
            trait = trait if call.visibility == "public" else trait.but(seat=GM)
        turn.record(BAGGAGE_ASKED, call=call.but(baggage=BaggageAsk(note=self.note, trait=trait)))


class AnswerBaggage(Command):
    """The GM's `against` stands in for the trait that was asked for."""

    type: Literal["answer_baggage"] = "answer_baggage"
    call: Id
    agree: bool = True
    against: Opposition = ()

    gm_only = None
    game = "signal"

    def decide(self, turn: SignalTurn) -> None:
        call = turn.call(self.call)
        ask = call.baggage
        if not ask or ask.status != "waiting":
            raise Conflict("Nobody is asking for Baggage on that roll.")
        if not (turn.is_gm or (ask.trait and ask.trait.seat == turn.seat.id)):
            raise NotAllowed("That waits for someone else's answer.")
        if not self.agree:
            if self.against:
                raise IllegalPlay("A no names no trait. Leave out against, or agree.")
            return turn.record(BAGGAGE_REFUSED, call=call.but(baggage=ask.but(status="refused")))
        if self.against:
            turn.gm_only("pick the opponent's trait")
            call = _with(turn, call, self.against)
        elif ask.trait:
            call = _adding(turn, call, (ask.trait,))
        else:
            raise IllegalPlay("Name the opponent's trait that they can use, or say no.")
        return turn.record(BAGGAGE_AGREED, call=call.but(baggage=ask.but(status="agreed")))


def _with(turn: SignalTurn, call: SignalCall, against: Opposition) -> SignalCall:
    if any(turn.sheet(t.character).seat == call.seat != GM for t in against if t.character):
        raise IllegalPlay("That is a trait of the roller's own character, not of an opponent.")
    return _adding(turn, call, opposing(turn, against, None))


def _adding(turn: SignalTurn, call: SignalCall, traits: tuple[Opposing, ...]) -> SignalCall:
    check_new(turn, call.against, traits)
    more = call.but(against=call.against + traits)
    more.check_pool()
    return more
