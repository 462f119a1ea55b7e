"""A roll as the search sees it: the dice still to place, and what each Aspect lacks."""

from zerotable.signalzero.adviser.hands import FULL, Hand, faces, keeps, packed
from zerotable.signalzero.outcome import Outcome, resolve
from zerotable.signalzero.rolling import Roll
from zerotable.signalzero.rulings import ADVANCEMENT, CURRENCY, EXTRA_BAD, REPUTATION
from zerotable.signalzero.wants import needed_total


class Position:
    """Aspects go by their place in `Roll.all_aspects`. `count` of them are the GM's.

    `keeps` and `costs` go by the number of groups kept besides those of the begun play.
    """

    def __init__(self, roll: Roll, budget: int, begun: Outcome | None) -> None:
        pool = roll.pool
        self.roll = roll
        self.rulings = rulings = pool.rulings
        self.names = names = roll.all_aspects
        self.count = count = len(roll.aspects)
        self.fresh = begun is None
        self.hand = packed(roll.dice)
        self.kept: set[int] = set()
        if begun:
            self.begun = [result.dice for result in begun.aspects.values()]
            self.totals = [result.total for result in begun.aspects.values()]
            self.tiers = [rulings.tier(total) for total in self.totals[:count]]
            self.hand -= sum(map(packed, self.begun))
            self.kept.update(*self.begun)
        else:
            self.begun = [()] * len(names)
            self.totals = [0] * len(names)
            self.tiers = [rulings.tier(0)] * count
        self.begun_total = sum(self.totals[:count])
        self.alike = not self.begun_total
        self.currency = names.index(CURRENCY, count) if roll.pays(CURRENCY) else None

        held = len(self.kept)
        self.keeps = keeps(self.hand, self.kept, max(0, pool.groups_within(budget) - held))
        free, price = pool.free_groups - held, rulings.group_cost
        self.costs = []
        for groups, choices in enumerate(self.keeps):
            choices.sort(reverse=True)
            self.costs.append((groups - free) * price if groups > free else 0)
        widest = self.keeps[-1]
        self.most_dice = max([dice % FULL for _, dice in widest])
        self.most_successes = (widest[0][0] + self.begun_total) // rulings.success_total
        if self.alike and self.hand:
            # Each success takes some of the dice, even if they all show the highest face.
            each = -(-rulings.success_total // roll.dice[-1])
            self.most_successes = min(self.most_successes, self.most_dice // each)

    @property
    def marked(self) -> list[int]:
        """The standard Aspects whose tiers are worth having unasked, Advancement first."""
        names = [
            name
            for name in self.roll.standard_aspects
            if name != CURRENCY and (name != REPUTATION or self.roll.mark)
        ]
        return [self.names.index(name) for name in sorted(names, key=ADVANCEMENT.__ne__)]

    @property
    def harmed(self) -> list[int]:
        """The standard Aspects that the begun play leaves extra bad, the nearest to safe first."""
        totals, safe = self.totals, self.rulings.extra_bad_below
        places = [place for place in range(self.count, len(totals)) if 0 < totals[place] < safe]
        return sorted(places, key=lambda place: -totals[place])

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
        """The begun play with these dice added, less any that change nothing."""
        rulings, play = self.rulings, {}
        for place, hand in enumerate(piles):
            if not hand and self.fresh:
                continue
            pile = faces(hand)
            if len(pile) > 1:
                total = self.totals[place] + sum(pile)
                if place == self.currency:
                    least = max(rulings.extra_bad_below, total - total % rulings.points_per_coin)
                else:
                    least = rulings.least_total(max(0, rulings.tier(total)))
                if total - least >= pile[-1]:
                    pile = _trimmed(pile, total - least)
            if pile or self.begun[place]:
                play[self.names[place]] = (*self.begun[place], *pile)
        return resolve(self.roll, play)


def _trimmed(pile: list[int], spare: int) -> list[int]:
    needed = []
    for face in pile:
        if face <= spare:
            spare -= face
        else:
            needed.append(face)
    return needed
