"""A Signal Zero call that the GM has made ready, and what has become of its opponents since."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Self

from pydantic import Field

from zerotable import names
from zerotable.signalzero import Kind
from zerotable.table import edits
from zerotable.table.audience import GM
from zerotable.table.prepared import Prepared
from zerotable.table.records import Seat
from zerotable.table.signal.sheets import SignalSheet
from zerotable.table.signal.terms import Against, Opposition, Roller, SignalCalling


class SignalPrepared(SignalCalling, Prepared):
    """`updated` adds what is never stored: the traits and the rollers that are no longer here."""

    game: ClassVar = "signal"
    calling = SignalCalling
    lost_traits: tuple[str, ...] = Field(default=(), exclude=True)
    lost_rollers: tuple[Roller, ...] = Field(default=(), exclude=True)

    @property
    def rolling(self) -> tuple[int, ...]:
        return tuple(roller.seat for roller in self.rollers)

    def updated(self, seats: Collection[int], sheets: Mapping[int, SignalSheet]) -> Self:
        lost: dict[str, None] = {}

        def followed(against: Opposition) -> Opposition:
            now = tuple(_today(trait, sheets.get(trait.character or 0)) for trait in against)
            pairs = zip(against, now, strict=True)
            lost.update({new.name: None for old, new in pairs if old.character != new.character})
            return now

        sides = [roller.but(against=followed(roller.against)) for roller in self.rollers]
        left = tuple(roller for roller in sides if roller.seat not in seats)
        return self.but(
            rollers=tuple(roller for roller in sides if roller.seat in seats),
            against=followed(self.against),
            lost_seats=len(left),
            lost_rollers=left,
            lost_traits=tuple(lost),
        )

    def describe(self, key: str, seats: Mapping[int, Seat]) -> str:
        if key != "rollers":
            return super().describe(key, seats)
        sides = [(seats[r.seat].name, *r.against, r.situation) for r in self.rollers]
        return edits.became(
            "who rolls", tuple(" · ".join(map(str, filter(None, s))) for s in sides)
        )

    def as_command(self, seats: Sequence[int]) -> dict[str, Any]:
        """Whoever rolls in another's place takes over that side's terms."""
        named = {roller.seat: roller for roller in self.rollers}
        spare = (r for r in self.rollers + self.lost_rollers if r.seat not in seats)
        rollers = [
            named.get(seat) or next(spare, Roller(seat=seat)).but(seat=seat) for seat in seats
        ]
        return SignalCalling.fields_from(self) | {"type": "signal_call", "rollers": rollers}


def _today(trait: Against, sheet: SignalSheet | None) -> Against:
    """It follows its sheet's name and Rank for it. Without one, it stays as it was prepared."""
    if trait.character is None:
        return trait
    kind, _, name = trait.name.partition(":")
    if sheet:
        held = sheet.data.baggage if kind == Kind.BAGGAGE else sheet.data.reputations
        if found := names.matches(sheet.name_now(name, held, GM), held):
            return trait.but(name=f"{kind}:{found[0]}", rank=held[found[0]])
    return trait.but(name=name, character=None)
