"""Rolls that are yet to be made: the GM's calls, and players' requests that wait for a yes."""

from collections.abc import Iterable, Sequence
from typing import Any

from zerotable import names, signalzero
from zerotable.errors import Conflict, IllegalPlay, NotAllowed
from zerotable.limits import MAX_POOL, at_most, quote
from zerotable.signalzero import rolling
from zerotable.table import commands
from zerotable.table.fields import NamedAspect
from zerotable.table.records import GM, Aspect, Call, Opposing, Seat, Sheet, Visibility
from zerotable.table.turn import Turn

MAX_CALLS_PER_SEAT = 10


def checked_aspects(
    given: Sequence[NamedAspect | Aspect], standard: Iterable[str]
) -> tuple[Aspect, ...]:
    clean = rolling.checked_aspects([aspect.name for aspect in given], standard)
    return tuple(Aspect(name=name, decides=a.decides) for name, a in zip(clean, given, strict=True))


def standard_aspects(turn: Turn, offered: bool) -> tuple[str, ...]:
    return tuple(turn.state.setup.rulings["standard_aspects"]) if offered else ()


def check_seen(visibility: Visibility) -> None:
    if visibility == "blind":
        raise IllegalPlay("A Signal Zero roll cannot be blind: its player has to see the dice.")


def opposing(
    turn: Turn, against: Iterable[commands.Against], roller: int | None = None
) -> tuple[Opposing, ...]:
    """The opponent's traits with their Ranks. `roller` is the character that uses them."""
    traits = tuple(_opposing(turn, trait, roller) for trait in against)
    names.distinct((trait.name for trait in traits), "opponent's trait")
    at_most(sum(trait.rank for trait in traits), MAX_POOL, "dice in a pool")
    return traits


def _opposing(turn: Turn, given: commands.Against, roller: int | None) -> Opposing:
    if given.concealed:
        turn.gm_only("conceal a trait's name")
    if given.character is None:
        name = names.clean(given.name, "The name of the opponent's trait")
        if given.rank is None:
            raise IllegalPlay(f"The opponent's trait {quote(name)} needs its Rank.")
        return Opposing(name=name, rank=given.rank, concealed=given.concealed)
    if given.character == roller:
        raise IllegalPlay("A character cannot be its own opponent.")
    sheet = turn.sheet(given.character)
    usable = {key: sheet.data[key] for key in ("name", "reputations", "baggage")}
    trait = signalzero.Character(**usable).trait(given.name)
    if given.rank not in (None, trait.rank):
        raise Conflict(
            f"{sheet.name} has {quote(trait.name)} at Rank {trait.rank}, not {given.rank}."
        )
    # Nobody can consent for themselves.
    owner = GM if sheet.seat == turn.seat.id else sheet.seat
    return Opposing(name=trait.name, rank=trait.rank, concealed=given.concealed, seat=owner)


def call_doublezero(turn: Turn, command: commands.CallDoubleZero) -> None:
    turn.gm_only("call for a roll")
    turn.game_only("doublezero")
    terms = command.model_dump(include={"edge", "skill", "label", "visibility"})
    for seat in _called(turn, command.seats):
        _open(turn, "roll_called", seat, terms)


def call_signal(turn: Turn, command: commands.CallSignal) -> None:
    turn.gm_only("call for a roll")
    turn.game_only("signal")
    check_seen(command.visibility)
    if command.opposed and len(command.rollers) != 2:
        raise IllegalPlay(f"An opposed roll takes two rollers, not {len(command.rollers)}.")
    terms = command.model_dump(include={"standard", "expenses", "label", "visibility"})
    terms["aspects"] = checked_aspects(command.aspects, standard_aspects(turn, command.standard))
    terms["contest"] = turn.next_id if command.opposed else None
    seats = _called(turn, [roller.seat for roller in command.rollers])
    for seat, roller in zip(seats, command.rollers, strict=True):
        held = [sheet.id for sheet in turn.state.characters.values() if sheet.seat == seat.id]
        against = opposing(turn, roller.against, held[0] if len(held) == 1 else None)
        _open(turn, "roll_called", seat, {**terms, "against": against})


def request(turn: Turn, waiting_for: Iterable[int], terms: dict[str, Any]) -> None:
    waiting = tuple(sorted(set(waiting_for)))
    _open(turn, "roll_requested", turn.seat, {**terms, "asked": True, "waiting_for": waiting})


def approve(turn: Turn, command: commands.Approve) -> None:
    """The GM's yes stands for everyone's, and may change the terms."""
    call = turn.call(command.call)
    if not call.waiting_for:
        raise Conflict("That roll is approved already.")
    if not (turn.is_gm or turn.seat.id in call.waiting_for):
        raise NotAllowed("That roll waits for someone else's approval.")
    terms = command.model_dump(include={"edge", "expenses"}, exclude_none=True)
    if terms or command.aspects is not None:
        turn.gm_only("change a roll's terms")
    if command.edge is not None:
        turn.game_only("doublezero")
    if command.aspects is not None or command.expenses is not None:
        turn.game_only("signal")
    if command.aspects is not None:
        terms["aspects"] = checked_aspects(command.aspects, standard_aspects(turn, call.standard))
    others = () if turn.is_gm else tuple(s for s in call.waiting_for if s != turn.seat.id)
    turn.record("call_approved", call=call.model_copy(update={**terms, "waiting_for": others}))


def cancel(turn: Turn, command: commands.CancelCall) -> None:
    call = turn.call(command.call)
    own = call.asked and call.seat == turn.seat.id
    if not (own or turn.seat.id in call.waiting_for):
        turn.gm_only("cancel that call")
    turn.record("call_cancelled", call=call.model_copy(update={"status": "cancelled"}))


def to_answer(turn: Turn, call: int | None) -> Call | None:
    if call is None:
        return None
    found = turn.call(call)
    turn.owner_only(found.seat, "roll")
    return found


def answer(turn: Turn, call: Call) -> None:
    if call.waiting_for:
        raise Conflict("That roll still waits for approval.")
    turn.record("call_answered", call=call.model_copy(update={"status": "answered"}))


def roller(turn: Turn, sheet: Sheet | None, call: Call | None) -> dict[str, Any]:
    """Whose roll it is. The GM rolls for an absent player as that player."""
    seat = call.seat if call else sheet.seat if sheet else turn.seat.id
    if sheet and sheet.seat != seat:
        raise NotAllowed(f"{sheet.name} is not a character of the player who was called.")
    return {
        "seat": seat,
        "seat_name": turn.state.seats.get(seat, turn.seat).name,
        "character": sheet.id if sheet else None,
        "character_name": sheet.name if sheet else None,
    }


def _called(turn: Turn, seats: Sequence[int]) -> list[Seat]:
    if not seats or len(set(seats)) < len(seats):
        raise IllegalPlay("Call on at least one player, and on each only once.")
    return [turn.seated(seat) for seat in seats]


def _open(turn: Turn, kind: str, seat: Seat, terms: dict[str, Any]) -> None:
    waiting = sum(call.seat == seat.id for call in turn.state.calls.values())
    at_most(waiting + 1, MAX_CALLS_PER_SEAT, f"rolls waiting for {seat.name}")
    turn.record(kind, call=Call(id=turn.next_id, seat=seat.id, seat_name=seat.name, **terms))
