"""One seat's turn to act: what it may reach, and the events that it has caused so far."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Generic, cast

from pydantic import ValidationError

from zerotable.dice import Dice, SystemDice, TypedDice
from zerotable.errors import BadFile, Conflict, IllegalPlay, NotAllowed, NotFound
from zerotable.games import GAME_NAMES, Game
from zerotable.table import streaming
from zerotable.table.audience import GM, hears
from zerotable.table.checks import checked, fault_in
from zerotable.table.events import Event, EventType
from zerotable.table.game import TableGame
from zerotable.table.prepared import Prepared
from zerotable.table.records import Record, Seat
from zerotable.table.state import GameCall, GameRoll, GameSetup, GameSheet, State


@dataclass
class Turn(Generic[GameSetup, GameSheet, GameCall, GameRoll]):
    """`recall` finds a finished roll, and `logged` some events by `seq`: the state holds neither.

    A look-up refuses what is hidden from the seat just as it refuses what does not exist.
    """

    game: TableGame
    state: State[GameSetup, GameSheet, GameCall, GameRoll]
    seat: Seat
    dice: Dice = field(default_factory=SystemDice)
    recall: Callable[[int], GameRoll | None] = lambda _: None
    logged: Callable[[Collection[int]], list[Event]] = lambda _: []
    at: datetime = field(default_factory=lambda: datetime.now(UTC).replace(microsecond=0))
    events: list[Event] = field(default_factory=list)

    @property
    def is_gm(self) -> bool:
        return self.seat.id == GM

    @property
    def next_id(self) -> int:
        return self.state.seq + 1

    def record(self, kind: EventType, **parts: Any) -> None:
        parts |= {"by": self.seat.id, "by_name": self.seat.name}
        try:
            made = self.game.event(seq=self.next_id, type=kind.name, at=self.at, **parts)
            text = made.model_dump_json()
            streaming.check_size(text)
            event, after = checked(self.game, self.state, text, self._status_of)
        except (BadFile, ValidationError) as error:
            raise IllegalPlay(f"The log cannot keep that: {fault_in(error)}") from error
        self.events.append(event)
        self.state = cast(Any, after)

    def _status_of(self, subject: int) -> str | None:
        state = self.state
        found = state.calls.get(subject) or state.open_rolls.get(subject) or self.recall(subject)
        return found.status if found else None

    def change(self, kind: EventType, before: Record, after: Record, note: str = "") -> None:
        """Record an edit, unless it changes nothing."""
        if after != before:
            self.record(kind, note=note, **{kind.part: after})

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

    def sheet(self, character: int) -> GameSheet:
        sheet = self.state.characters.get(character)
        if not sheet or not sheet.is_known_to(self.seat.id):
            raise NotFound("That character is not at this table.")
        return sheet

    def own_sheet(self, character: int) -> GameSheet:
        sheet = self.sheet(character)
        self.owner_only(sheet.seat, "character")
        return sheet

    def call(self, call: int) -> GameCall:
        found = self.state.calls.get(call)
        if not found or not hears(self.seat.id, found.audience):
            raise NotFound("That call is not open: it was answered or cancelled.")
        return found

    def own_call(self, call: int) -> GameCall:
        found = self.call(call)
        self.owner_only(found.seat, "roll")
        return found

    def prepared(self, prepared: int) -> Prepared:
        """With the `place` that it now has."""
        if not self.is_gm or prepared not in self.state.prepared:
            raise NotFound("There is no such prepared roll: it may have been removed.")
        return self.state.prepared[prepared].but(place=[*self.state.prepared].index(prepared) + 1)

    def prepared_today(self, prepared: int) -> Prepared:
        return self.prepared(prepared).today(self.state.seats, self.state.characters)

    def roll(self, roll: int) -> GameRoll:
        found = self.state.open_rolls.get(roll) or self.recall(roll)
        if not found or not hears(self.seat.id, found.audience):
            raise NotFound("There is no such roll at this table.")
        return found

    def open_roll(self, roll: int) -> GameRoll:
        found = self.roll(roll)
        if found.status != "open":
            raise Conflict(f"That roll is no longer open: it is {found.status}.")
        return found

    def dice_for(self, typed: str | None) -> Dice:
        if typed is None:
            return self.dice
        if not (self.is_gm or self.state.setup.typed_dice):
            raise NotAllowed("Typed dice are off at this table. The GM can allow them.")
        return TypedDice(typed)


AnyTurn = Turn[Any, Any, Any, Any]
