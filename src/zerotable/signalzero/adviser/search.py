"""Meeting a ranking in order: each criterion takes the most that those above it leave."""

from collections.abc import Callable, Sequence

from zerotable.limits import MAX_COINS
from zerotable.signalzero.adviser import ranking
from zerotable.signalzero.adviser.dealer import NOTHING
from zerotable.signalzero.adviser.hands import total_of
from zerotable.signalzero.adviser.quotas import Demand, Plan, Quota, Tiers, exactly, plans
from zerotable.signalzero.adviser.solver import Solver
from zerotable.signalzero.outcome import Outcome, resolve
from zerotable.signalzero.rulings import EXTRA_BAD, FAILURE
from zerotable.signalzero.work import OutOfWork


class Search:
    """What the criteria so far have settled, and `piles` that achieve it.

    The GM's Aspects meet `demand`, the standard ones get the points in `standard`, and at most
    `groups` more groups are kept. Each criterion's method asks for more until the dice cannot give
    it, and relies on those above it having run.
    """

    def __init__(self, solver: Solver) -> None:
        self.solver = solver
        self.position = position = solver.position
        self.rulings, count = position.rulings, position.count
        anything = Quota((EXTRA_BAD,) * count)
        self.demand = Demand([anything], position.tiers, [(0, [NOTHING] * count, 0)])
        self.standard = (0,) * (len(position.names) - count)
        self.groups = len(position.costs) - 1
        self.piles = [0] * len(position.names)

    def run(self, criteria: Sequence[ranking.Criterion]) -> Outcome:
        try:
            if all(map(self._meet, criteria, [*criteria[1:], None])):
                self._spare_dice_to_marks()
        except OutOfWork:
            self.solver.proven = False
        outcome = self.position.outcome(self.piles)
        # The search keeps every rule but one: that a mark needs a Reputation to go to.
        return resolve(outcome.roll, outcome.play) if outcome.reputation_marks else outcome

    def _meet(self, criterion: ranking.Criterion, below: ranking.Criterion | None) -> bool:
        """Whether to go on, which is no use where an offer cannot get above the best play."""
        if isinstance(criterion, ranking.Highest):
            return self.highest(self.position.names.index(criterion.aspect), criterion.above)
        if isinstance(criterion, ranking.Richest):
            # Only the pay and the groups are still open, so every other amount stays as it is.
            now = self.position.outcome(self.piles)
            return self.most_money(criterion.above - now.net + now.pay - now.group_cost)
        if isinstance(criterion, ranking.Wanted):
            self.want(self.position.names.index(criterion.aspect), criterion.least)
        elif not self._wins_all(criterion, below):
            _METHODS[criterion](self)
        return True

    def want(self, place: int, least: int) -> bool:
        """Hold an Aspect to a tier, or Currency to a pay, if what is settled allows it."""
        position, groups = self.position, self.groups
        if place == position.currency and least:
            groups = min(groups, position.paid_groups)
        if place >= position.count:
            standard = _raised(self.standard, place - position.count, position.lack(place, least))
            return groups >= 0 and self._settle(self.demand, standard, groups)
        floors = _raised(self.demand.floors, place, least)
        return self._settle_tiers([Quota(self._results(floors))], floors)

    def highest(self, place: int, above: int = 0) -> bool:
        position = self.position
        if place >= position.count:
            reach = self._spare() + self.standard[place - position.count]
        else:
            others = min([points - max(needs)[0] for points, needs, _ in self.demand.plans])
            reach = position.reach[self.groups] - sum(self.standard) - others
        most = self.rulings.tier(position.totals[place] + reach)
        return _find_highest(above + 1, most, lambda tier: self.want(place, tier))

    def fewest_extra_bad(self) -> None:
        floors = self.demand.floors
        results, unsafe = self._results(floors), floors.count(EXTRA_BAD)
        # Each Aspect that is saved takes a die.
        for saved in range(min(unsafe, self.position.most_dice), 0, -1):
            rest = (FAILURE,) * saved + (EXTRA_BAD,) * (unsafe - saved)
            if self._settle_tiers([Quota(results[:-unsafe] + rest)], floors):
                return

    def most_successes(self) -> None:
        results = self._results(self.demand.floors)
        most = min(len(results) - results.count(EXTRA_BAD), self.position.most_successes)
        gap = self.rulings.success_total - self.rulings.extra_bad_below
        if gap and self.position.alike:
            most = min(most, results.count(1) + self._spare() // gap)
        for won in range(most, results.count(1), -1):
            if self._settle_tiers([Quota((1,) * won + results[won:])], self.demand.floors):
                return

    def most_tiers(self) -> None:
        rulings, position, floors = self.rulings, self.position, self.demand.floors
        results = self._results(floors)
        if not (won := results.count(1)):
            return
        points = position.reach[self.groups] + position.begun_total - sum(self.standard)
        if rulings.empty_is_extra_bad:
            points -= results.count(FAILURE) * rulings.extra_bad_below
        # Tiers cost the same from Tier 2 up, so each number that stay at Tier 1 is one quota.
        shapes = []
        for ones in range(won + 1 if rulings.success_total < rulings.tier_two_total else 1):
            spare = points - (won - ones) * rulings.tier_two_total - ones * rulings.success_total
            if spare >= 0:
                has = 2 * won - ones
                most = has + spare // rulings.tier_step if ones < won else has
                shapes.append((most, has, (2,) * (won - ones) + (1,) * ones + results[won:]))

        def reaches(total: int) -> bool:
            quotas = [
                Quota(tiers, max(0, total - has)) for most, has, tiers in shapes if most >= total
            ]
            return self._settle_tiers(quotas, floors)

        _find_highest(won + 1, max(shapes)[0] if shapes else 0, reaches)

    def most_money(self, above: int = -MAX_COINS) -> bool:
        position, start, widest = self.position, self.standard, self.groups
        costs, place = position.costs, position.currency
        held = position.totals[place] + start[place - position.count] if place is not None else 0
        needed, pay = position.reach[widest] - self._spare(), self.rulings.pay
        best = (pay(held, bought=widest > position.paid_groups) - costs[widest], -costs[widest])
        best = max(best, (above, 0))

        def pays(coins: int) -> bool:
            nonlocal best
            standard = start
            if place is not None and coins > floor:
                standard = _raised(start, place - position.count, position.lack(place, coins))
            if found := self._settle(self.demand, standard, groups):
                best = (coins - cost, -cost)
            return found

        for groups in range(widest, -1, -1):
            cost, spare = costs[groups], position.reach[groups] - needed
            if spare < 0:
                break
            unpaid = groups > position.paid_groups
            floor = pay(held, bought=unpaid)
            least = max(floor, best[0] + cost + (-cost <= best[1]))
            most = floor if place is None else pay(held + spare, bought=unpaid)
            # Mostly there is no pay to be had at all, which one question shows.
            if least <= most and pays(least):
                _find_highest(least + 1, most, pays)
            if cost == costs[0] and not unpaid:
                break
        return best[0] > above

    def even_tiers(self) -> None:
        won = len([tier for tier in self.demand.quotas[0].tiers if tier > 0])
        if won < 2:
            return
        tiers = sorted(self._tiers(), reverse=True)
        if tiers[0] - tiers[won - 1] > 1:
            low, higher = divmod(sum(tiers[:won]), won)
            level = (low + 1,) * higher + (low,) * (won - higher) + tuple(tiers[won:])
            if not self._redeal(Quota(level), self.demand.floors):
                for rising in range(won, 1, -1):
                    self._lift(rising)

    def earlier_aspects(self) -> None:
        """Give each Aspect in turn the highest of the settled tiers that it can take."""
        count, floors = self.position.count, self.demand.floors
        if self.position.alike and floors.count(floors[0]) == count:
            self.piles[:count] = sorted(self.piles[:count], key=total_of, reverse=True)
            return
        tiers = self._tiers()
        quota = Quota(tuple(sorted(tiers, reverse=True)))
        for place in range(count):
            for tier in sorted({it for it in tiers[place:] if it > tiers[place]}, reverse=True):
                if self._redeal(quota, (*tiers[:place], tier, *floors[place + 1 :])):
                    tiers = self._tiers()
                    break

    def _wins_all(self, criterion: ranking.Criterion, below: ranking.Criterion | None) -> bool:
        """A short cut: success on every Aspect settles two criteria with one question."""
        count = self.position.count
        return (
            (criterion, below) == (ranking.fewest_extra_bad, ranking.most_successes)
            and self.position.most_successes >= count
            and self._settle_tiers([Quota((1,) * count)], self.demand.floors)
        )

    def _spare_dice_to_marks(self) -> None:
        position = self.position
        if position.begun or any(self.standard) or self._spare() >= self.rulings.success_total:
            self.demand = exactly(position, self._tiers())
            for name in position.marked:
                self.highest(position.names.index(name))

    def _lift(self, rising: int) -> None:
        """Raise the least of the highest `rising` tiers, keeping their sum."""
        tiers, floors = sorted(self._tiers(), reverse=True), self.demand.floors
        total, fixed = sum(tiers[:rising]), tuple(tiers[rising:])
        _find_highest(
            tiers[rising - 1] + 1,
            total // rising,
            lambda low: self._redeal(Quota((low,) * rising + fixed, total - low * rising), floors),
        )

    def _settle(self, demand: Demand, standard: tuple[int, ...], groups: int) -> bool:
        """Hold every later criterion to these, if the dice can meet them."""
        if piles := self.solver.solve(demand, standard, groups):
            self.demand, self.standard, self.groups, self.piles = demand, standard, groups, piles
        return bool(piles)

    def _settle_tiers(self, quotas: list[Quota], floors: Tiers) -> bool:
        ways: list[Plan] = []
        for quota in quotas:
            ways += plans(self.position, floors, quota, self.solver.work)
        return self._settle(Demand(quotas, floors, ways), self.standard, self.groups)

    def _redeal(self, quota: Quota, floors: Tiers) -> bool:
        """Change only the piles, as the last two criteria do, by the first plan that fits."""
        demand = Demand([quota], floors, plans(self.position, floors, quota, self.solver.work))
        piles = self.solver.solve(demand, self.standard, self.groups)
        self.piles = piles or self.piles
        return bool(piles)

    def _spare(self) -> int:
        """The most points that can be left over."""
        return self.position.reach[self.groups] - min(self.demand.plans)[0] - sum(self.standard)

    def _results(self, floors: Tiers) -> Tiers:
        """The successes (as Tier 1), failures and extra bad that are settled, best first."""
        tiers = self.demand.quotas[0].tiers
        if tiers[0] <= 1 and max(floors) <= tiers[-1]:
            return tiers
        return tuple([min(1, tier) for tier in map(max, tiers, sorted(floors, reverse=True))])

    def _tiers(self) -> Tiers:
        """What the piles give each of the GM's Aspects."""
        tier, totals, piles = self.rulings.tier, self.position.totals, self.piles
        return tuple([tier(totals[i] + total_of(piles[i])) for i in range(self.position.count)])


_METHODS: dict[ranking.Criterion, Callable[[Search], object]] = {
    ranking.fewest_extra_bad: Search.fewest_extra_bad,
    ranking.most_successes: Search.most_successes,
    ranking.most_tiers: Search.most_tiers,
    ranking.most_money: Search.most_money,
    ranking.even_tiers: Search.even_tiers,
    ranking.earlier_aspects: Search.earlier_aspects,
}


def _raised(numbers: tuple[int, ...], index: int, least: int) -> tuple[int, ...]:
    return (*numbers[:index], max(numbers[index], least), *numbers[index + 1 :])


def _find_highest(least: int, most: int, holds: Callable[[int], bool]) -> bool:
    """End on the highest number that `holds`, if any does. It is usually at or near `most`."""
    drop, start = 0, least
    while least <= most:
        tried = max(most - drop // 2, (least + most + 1) // 2)
        if holds(tried):
            least = tried + 1
        else:
            most = tried - 1
            drop = 2 * drop or 1
    return least > start
