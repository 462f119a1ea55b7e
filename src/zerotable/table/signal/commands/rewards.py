"""What the GM gives and takes between rolls: ¤, and Ranks for marks."""

from typing import Annotated, Literal

from zerotable import names
from zerotable.errors import IllegalPlay, OutOfRange
from zerotable.limits import MAX_COINS
from zerotable.signalzero import Amount
from zerotable.table.command import Command
from zerotable.table.events import LEDGER_LINE, EventType
from zerotable.table.fields import Id, Name, Note, number
from zerotable.table.signal.records import SignalTurn
from zerotable.table.signal.terms import Rank

MARKS_TURNED = EventType("marks_turned", "character")


class ChangePurse(Command):
    type: Literal["change_purse"] = "change_purse"
    character: Id
    amount: Annotated[int, number("The amount", -MAX_COINS, MAX_COINS)]
    note: Note = ""

    gm_only = "grant or charge ¤"
    game = "signal"

    def decide(self, turn: SignalTurn) -> None:
        if not self.amount:
            raise OutOfRange("The amount cannot be 0: above 0 grants, and below 0 charges.")
        amount = Amount("grant" if self.amount > 0 else "charge", self.amount)
        turn.record(LEDGER_LINE, entry=turn.sheet(self.character).moved(amount), note=self.note)


class TurnMarks(Command):
    """The marks of a `reputation`, or else of Advancement, become Ranks of a `trait`."""

    type: Literal["turn_marks"] = "turn_marks"
    character: Id
    marks: Annotated[int, number("The number of marks", 1, MAX_COINS)]
    reputation: Name | None = None
    trait: Note | None = None
    ranks: Rank = 1

    gm_only = "turn marks into Ranks"
    game = "signal"

    def decide(self, turn: SignalTurn) -> None:
        sheet = turn.sheet(self.character)
        before = sheet.data
        if self.reputation is None:
            if self.trait is None:
                raise IllegalPlay("Name the trait that the Advancement marks raise.")
            source, held, raised = "Advancement", before.marks.advancement, self.trait
            after = sheet.without_marks(self.marks, None, 0)
        else:
            where = f"on {sheet.name}"
            source = names.find(self.reputation, before.reputations, "Reputation", where)
            held = before.marks.reputations.get(source, 0)
            raised = self.trait or f"reputation:{source}"
            after = sheet.without_marks(0, source, self.marks)
        if self.marks > held:
            raise IllegalPlay(
                f"Cannot turn {self.marks} of the marks on {source}: {sheet.name} has {held}."
            )
        trait, data = before.trait(raised), after.as_data()
        data[trait.kind.plural][trait.name] += self.ranks
        turn.record(
            MARKS_TURNED,
            character=sheet.but(data=before.from_data(data)),
            note=f"{trait.name} {trait.rank} → {trait.rank + self.ranks}, "
            f"for {self.marks} of the marks on {source}",
        )
