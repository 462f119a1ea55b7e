"""A roll as the search sees it: the dice still to place, and what each Aspect lacks."""

from collections.abc import Sequence
from typing import Self

from zerotable.signalzero.adviser.hands import Choices, Hand, faces, keeps, packed, size_of
from zerotable.signalzero.outcome import UNREAD, AspectResult, Outcome
from zerotable.signalzero.rolling import Roll
from zerotable.signalzero.rulings import ADVANCEMENT, CURRENCY, EXTRA_BAD, REPUTATION
from zerotable.signalzero.wants import needed_total


class Position:
    """Aspects go by their place in `Roll.all_aspects`. The first `count` are the GM's.

    `keeps`, their highest sum `reach` and their `costs` go by the number of groups kept besides
    those of the begun play. With more than `paid_groups`, the play pays nothing.
    """

    def __init__(self, roll: Roll, choices: list[Choices], begun: Outcome | None) -> None:
        self.roll, self.keeps, self.begun = roll, choices, begun
        self.rulings = rulings = roll.rulings
        self.names = names = roll.all_aspects
        self.count = count = len(roll.aspects)
        self.currency = names.index(CURRENCY) if roll.pays(CURRENCY) else None
        self.placed = [it.dice for it in begun.aspects.values()] if begun else [()] * len(names)
        self.totals = totals = list(map(sum, self.placed))
        self.tiers = tuple(map(rulings.tier, totals[:count]))
        self.begun_total = sum(totals[:count])
        self.alike = not self.begun_total

        held = len(begun.kept) if begun else 0
        self.reach = [of_size[0][0] for of_size in choices]
        self.costs = list(map(roll.pool.group_cost, range(held, held + len(self.keeps))))
        self.paid_groups = roll.pool.paid_groups - held
        hands = [hand for _, hand in choices[-1]]
        self.most_dice = max(map(size_of, hands))
        self.most_successes = (self.reach[-1] + self.begun_total) // rulings.success_total
        if self.alike and self.most_dice:
            # Each success takes some of the dice, even if they all show the highest face.
            each = -(-rulings.success_total // faces(max(hands))[0])
            self.most_successes = min(self.most_successes, self.most_dice // each)

    @classmethod
    def of(cls, roll: Roll, budget: int, begun: Outcome | None) -> Self:
        placed = [face for it in begun.aspects.values() for face in it.dice] if begun else []
        hand, kept = packed(roll.dice) - packed(placed), set(placed)
        return cls(roll, keeps(hand, kept, roll.pool.groups_within(budget) - len(kept)), begun)

    @property
    def marked(self) -> list[str]:
        """The standard Aspects whose tiers are worth having unasked, Advancement first."""
        unmarked = (CURRENCY,) if self.roll.mark else (CURRENCY, REPUTATION)
        names = [name for name in self.roll.standard_aspects if name not in unmarked]
        return sorted(names, key=ADVANCEMENT.__ne__)

    def lack(self, place: int, least: int) -> int:
        """The points that an Aspect lacks for a tier, or Currency for a pay."""
        if least == EXTRA_BAD:
            return 0
        total = self.totals[place]
        needed = needed_total(self.rulings, self.names[place], least, standard=place >= self.count)
        if total and not needed:
            needed = self.rulings.extra_bad_below
        return needed - total if needed > total else 0

    def outcome(self, piles: list[Hand]) -> Outcome:
        """The begun play with these piles added."""
        roll, results = self.roll, dict.fromkeys(self.names, UNREAD)
        for place, name in enumerate(self.names):
            if piles[place] or self.placed[place] or place < self.count:
                dice = [*self.placed[place], *self._needed(place, faces(piles[place]))]
                dice.sort(reverse=True)
                total = sum(dice)
                results[name] = AspectResult(tuple(dice), total, roll.tier(name, total))
        return Outcome(roll, results)

    def _needed(self, place: int, pile: Sequence[int]) -> Sequence[int]:
        """A pile without the dice that change nothing."""
        if len(pile) < 2:
            return pile
        rulings, total = self.rulings, self.totals[place] + sum(pile)
        if place == self.currency:
            paid_for = rulings.pay(total) * rulings.points_per_coin
            spare = total - max(rulings.extra_bad_below, paid_for)
        else:
            spare = total - rulings.least_total(max(0, rulings.tier(total)))
        needed = []
        for face in pile:
            if face <= spare:
                spare -= face
            else:
                needed.append(face)
        return needed
