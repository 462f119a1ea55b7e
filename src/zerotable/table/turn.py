"""One seat's turn to act: what it may reach, and the events that it has caused so far."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from zerotable.dice import Dice, SystemDice, TypedDice
from zerotable.errors import Conflict, IllegalPlay, NotAllowed, NotFound
from zerotable.table import views
from zerotable.table.records import GM, AnyRoll, Call, Event, Game, Seat, Sheet, SignalRoll
from zerotable.table.state import State, apply, check_size

GAME_NAMES = {"doublezero": "DoubleZero", "signal": "Signal Zero"}


@dataclass
class Turn:
    """`past` is the finished roll that the command names, which the state no longer holds.

    A look-up refuses what is hidden from the seat just as it refuses what does not exist.
    """

    state: State
    seat: Seat
    dice: Dice = field(default_factory=SystemDice)
    past: AnyRoll | None = None
    at: datetime = field(default_factory=lambda: datetime.now(UTC).replace(microsecond=0))
    events: list[Event] = field(default_factory=list)

    @property
    def is_gm(self) -> bool:
        return self.seat.id == GM

    @property
    def next_id(self) -> int:
        return self.state.seq + 1

    def record(self, kind: str, **parts: Any) -> None:
        event = Event(
            seq=self.next_id,
            type=kind,
            at=self.at,
            by=self.seat.id,
            by_name=self.seat.name,
            **parts,
        )
        self.events.append(event)
        self.state = apply(self.state, event)
        check_size(self.state)

    def gm_only(self, action: str) -> None:
        if not self.is_gm:
            raise NotAllowed(f"Only the GM can {action}.")

    def owner_only(self, seat: int, what: str) -> None:
        if self.seat.id not in (seat, GM):
            raise NotAllowed(f"That is another player's {what}.")

    def game_only(self, game: Game) -> None:
        if self.state.setup.game != game:
            playing = GAME_NAMES[self.state.setup.game]
            raise IllegalPlay(f"This table plays {playing}, and that is for {GAME_NAMES[game]}.")

    def seated(self, seat: int) -> Seat:
        if seat not in self.state.seats:
            raise NotFound("That player is not at this table.")
        return self.state.seats[seat]

    def sheet(self, character: int) -> Sheet:
        sheet = self.state.characters.get(character)
        if not sheet or not views.knows_of(self.seat.id, sheet):
            raise NotFound("That character is not at this table.")
        return sheet

    def own_sheet(self, character: int) -> Sheet:
        sheet = self.sheet(character)
        self.owner_only(sheet.seat, "character")
        return sheet

    def call(self, call: int) -> Call:
        found = self.state.calls.get(call)
        if not found or not views.hears(self.seat.id, views.call_audience(found)):
            raise NotFound("That call is not open: it was answered or cancelled.")
        return found

    def roll(self, roll: int) -> AnyRoll:
        found = self.state.open_rolls.get(roll) or self.past
        if not (
            found and found.id == roll and views.hears(self.seat.id, views.roll_audience(found))
        ):
            raise NotFound("There is no such roll at this table.")
        return found

    def open_roll(self, roll: int) -> SignalRoll:
        found = self.roll(roll)
        if not isinstance(found, SignalRoll) or found.status != "open":
            raise Conflict(f"That roll is no longer open: it is {found.status}.")
        return found

    def dice_for(self, typed: str | None) -> Dice:
        if typed is None:
            return self.dice
        if not (self.is_gm or self.state.setup.typed_dice):
            raise NotAllowed("Typed dice are off at this table. The GM can allow them.")
        return TypedDice(typed)
