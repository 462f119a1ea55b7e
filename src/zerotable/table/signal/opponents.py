"""The opponent's traits that a roll uses, and whose consent each takes."""

from collections.abc import Iterable

from zerotable import names
from zerotable.errors import Ambiguous, Conflict, IllegalPlay
from zerotable.limits import MAX_POOL, at_most, quote
from zerotable.signalzero import Character, Trait
from zerotable.table.audience import GM
from zerotable.table.signal.records import Opposing, RolledSource, SignalTurn
from zerotable.table.signal.sheets import SignalSheet
from zerotable.table.signal.terms import Against, Opposition


def opposing(
    turn: SignalTurn, against: Iterable[Against], roller: int | None
) -> tuple[Opposing, ...]:
    """The traits with their Ranks. `roller` is the character that uses them."""
    traits = tuple(_opposing(turn, trait, roller) for trait in against)
    names.distinct((trait.name for trait in traits), "opponent's trait")
    at_most(sum(trait.rank for trait in traits), MAX_POOL, "dice in a pool")
    return traits


def check_new(
    turn: SignalTurn, held: Iterable[Opposing | RolledSource], added: Iterable[Opposing]
) -> None:
    """A trait counts once. A player who was told that of a concealed one would have guessed it."""
    known = {names.key(trait.name) for trait in held if turn.is_gm or not trait.concealed}
    for trait in added:
        if names.key(trait.name) in known:
            raise Ambiguous(f"The opponent's trait {quote(trait.name)} is given twice.")


def with_kinds_and_ranks(turn: SignalTurn, against: Opposition) -> Opposition:
    """For a prepared roll, which keeps the traits if their sheet is removed."""
    found = []
    for given, trait in zip(against, opposing(turn, against, None), strict=True):
        name = trait.name
        if given.character:
            name = f"{_usable(turn.sheet(given.character), given.name).kind}:{name}"
        found.append(given.but(name=name, rank=trait.rank))
    return tuple(found)


def _usable(sheet: SignalSheet, name: str) -> Trait:
    data = sheet.data
    return Character(sheet.name, reputations=data.reputations, baggage=data.baggage).trait(name)


def _opposing(turn: SignalTurn, given: Against, roller: int | None) -> Opposing:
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
    trait = _usable(sheet, given.name)
    if given.rank not in (None, trait.rank):
        raise Conflict(
            f"{sheet.name} has {quote(trait.name)} at Rank {trait.rank}, not {given.rank}."
        )
    # Nobody can consent for themselves.
    owner = GM if sheet.seat == turn.seat.id else sheet.seat
    return Opposing(
        name=trait.name, rank=trait.rank, concealed=given.concealed, seat=owner, character=sheet.id
    )
