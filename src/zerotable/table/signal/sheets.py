"""A Signal Zero character at the table. Every ¤, and every mark won, is an entry in its ledger."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import Field

from zerotable import names
from zerotable.errors import Conflict
from zerotable.limits import quote
from zerotable.signalzero import Character, Kind, Marks
from zerotable.signalzero.amounts import Amounts, Reason, merged, net
from zerotable.table.audience import GM
from zerotable.table.records import Entry, Renames, Sheet

if TYPE_CHECKING:
    from zerotable.table.signal.records import SignalRoll

Coins = Annotated[int, Field(gt=-(2**40), lt=2**40)]


class PurseEntry(Entry):
    """`balance` and `marks` are those that it leaves."""

    amounts: dict[Reason, Coins]
    balance: Coins
    marks: Marks


class SignalSheet(Sheet):
    data: Character

    earned = frozenset({"currency", "marks"})

    @property
    def purse(self) -> int:
        return self.data.currency

    def reputation_now(self, name: str, seat: int) -> str:
        return self.name_now(name, self.data.reputations, seat)

    def trait_now(self, typed: str, seat: int) -> str:
        """`name_now` for a trait as a roll names it, perhaps after its kind."""
        held, (kind, _, name) = [trait.name for trait in self.data.traits], typed.partition(":")
        if name and names.key(kind) in {word for k in Kind for word in (k.value, k.plural)}:
            return f"{kind}:{self.name_now(name, held, seat)}"
        return self.name_now(typed, held, seat)

    def edited(self, data: dict[str, Any], renames: Renames) -> Self:
        """Marks follow their Reputation, and no edit drops them."""
        new, marks = renames.get("reputations", {}), self.data.marks
        own = [name for name in data["reputations"] if name not in new.values()]
        marked: dict[str, int] = {}
        for name, count in marks.reputations.items():
            now = new.get(name)
            if not (found := names.matches(now or name, data["reputations"] if now else own)):
                raise Conflict(
                    f"The marks on {quote(name)} ({count}) would go with it. Rename that "
                    "Reputation on the sheet instead, or first have the GM turn its marks "
                    "into Ranks."
                )
            marked[found[0]] = marked.get(found[0], 0) + count
        kept = {"advancement": marks.advancement, "reputations": marked}
        return super().edited(data | {"marks": kept}, renames)

    def entry(self, after: Character, amounts: Amounts) -> PurseEntry:
        """The line that leaves the purse and marks of `after`."""
        return PurseEntry(
            character=self.id,
            character_name=self.name,
            seat=self.seat,
            amounts=dict(merged(amounts)),
            balance=after.currency,
            marks=after.marks,
        )

    def moved(self, *amounts: tuple[Reason, int]) -> PurseEntry:
        """The line that adds `amounts` to the purse."""
        return self.entry(replace(self.data, currency=self.purse + net(amounts)), amounts)

    def first_entry(self, *, new: bool) -> PurseEntry:
        return self.entry(self.data, [("opening", self.purse)] if new else [])

    def refund(self, roll: "SignalRoll") -> PurseEntry:
        result = roll.result
        assert result
        marked = result.mark and self.reputation_now(result.mark, GM)
        after = self.without_marks(result.advancement_marks, marked, result.reputation_marks)
        after = replace(after, currency=after.currency - result.net)
        return self.entry(after, [("refund", -result.net)])

    def after(self, entry: PurseEntry) -> Self:
        return self.but(data=replace(self.data, currency=entry.balance, marks=entry.marks))

    def without_marks(self, advancement: int, reputation: str | None, count: int) -> Character:
        """Marks never go below none: some may have become Ranks already."""
        marks = self.data.marks
        tallies = dict(marks.reputations)
        if reputation in tallies:
            tallies[reputation] = max(0, tallies[reputation] - count)
        return replace(self.data, marks=Marks(max(0, marks.advancement - advancement), tallies))
