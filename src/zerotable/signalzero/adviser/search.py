"""Settling the ranking line by line: each line takes the most that the lines above leave."""

from collections.abc import Callable, Iterable

from zerotable.signalzero.adviser.goals import Goal, Plan, Profile, plans
from zerotable.signalzero.adviser.hands import total_of
from zerotable.signalzero.adviser.solver import Solver
from zerotable.signalzero.rulings import EXTRA_BAD, FAILURE


class Search:
    """What has been settled so far, and `piles` that achieve it.

    The GM's Aspects must reach one of the `goals` between them, and each its own tier in
    `floors`. `profile` says how many succeed and how many are extra bad.
    The standard ones must get the points in `standard`. `groups` more groups may be kept.
    """

    def __init__(self, solver: Solver) -> None:
        self.solver = solver
        self.position = position = solver.position
        self.rulings = position.rulings
        self.groups = len(position.keeps) - 1
        self.floors = position.tiers
        self.standard = [0] * (len(position.totals) - position.count)
        self.profile: Profile = (EXTRA_BAD,) * position.count
        self.goals: list[Goal] = [(self.profile, 0)]
        self.plans: list[Plan] = [(0, [0] * position.count, 0)]
        self.piles = [0] * len(position.totals)

    def want(self, place: int, least: int) -> bool:
        """Hold an Aspect to a tier, or Currency to a pay, if what is settled allows it."""
        if place >= self.position.count:
            return self._hold_standard(place, least)
        before = self.floors
        self.floors = before.copy()
        self.floors[place] = max(before[place], least)
        if self._settle(self._raised(self.profile)):
            return True
        self.floors = before
        return False

    def highest(self, place: int) -> None:
        """Raise one Aspect as far as what is settled allows."""
        position = self.position
        if place >= position.count:
            reach = self._spare() + self.standard[place - position.count]
        else:
            reach = position.keeps[self.groups][0][0] - sum(self.standard)
        most = self.rulings.tier(position.totals[place] + reach)
        _climb(1, most, lambda tier: self.want(place, tier))

    def every_success(self) -> bool:
        """Settle the next two lines at one stroke, as a good roll can."""
        count = self.position.count
        return self.position.most_successes >= count and self._settle((1,) * count)

    def fewest_extra_bad(self) -> None:
        count = self.position.count
        # Each Aspect that is saved takes a die.
        unsafe = self.floors.count(EXTRA_BAD)
        for bad in range(max(0, unsafe - self.position.most_dice), unsafe):
            if self._settle(self._raised((FAILURE,) * (count - bad) + (EXTRA_BAD,) * bad)):
                return

    def most_successes(self) -> None:
        profile = self.profile = self._raised(self.profile)
        most = min(len(profile) - profile.count(EXTRA_BAD), self.position.most_successes)
        for won in range(most, profile.count(1), -1):
            if self._settle((1,) * won + profile[won:]):
                return

    def most_tiers(self) -> None:
        profile = self.profile
        won = profile.count(1)
        if not won:
            return
        rulings, position, lost = self.rulings, self.position, profile[won:]
        points = position.keeps[self.groups][0][0] - sum(self.standard)
        # Tiers cost the same from Tier 2 up, so each number that stay at Tier 1 is a shape.
        most, shapes = won, []
        points += position.begun_total
        if rulings.empty_is_extra_bad:
            points -= lost.count(FAILURE) * rulings.extra_bad_below
        for ones in range(won + 1 if rulings.success_total < rulings.tier_two_total else 1):
            least = (won - ones) * rulings.tier_two_total + ones * rulings.success_total
            if least <= points:
                shape = (2,) * (won - ones) + (1,) * ones + lost
                tiers = 2 * won - ones
                reach = tiers + (points - least) // rulings.tier_step if ones < won else tiers
                shapes.append((shape, tiers, reach))
                most = max(most, reach)

        def reaches(target: int) -> bool:
            return self._adopt(
                [(shape, max(0, target - has)) for shape, has, reach in shapes if reach >= target]
            )

        _climb(won + 1, most, reaches)

    def most_money(self) -> None:
        """The most pay less the cost of groups, and then the least cost."""
        position, widest = self.position, self.groups
        costs, place, pay = position.costs, position.currency, self.rulings.pay
        held = 0
        if place is not None:
            held = position.totals[place] + self.standard[place - position.count]
        floor, start = pay(held), self.standard
        best = (floor - costs[widest], -costs[widest])
        needed = min(self.plans)[0] + sum(start)

        def pays(coins: int) -> bool:
            nonlocal best
            standard = start
            if place is not None and coins > floor:
                standard = start.copy()
                standard[place - position.count] = position.lack(place, coins)
            if found := self._solve(self.goals, self.plans, standard, groups):
                self.standard, self.groups, best = standard, groups, (coins - cost, -cost)
            return found

        for groups in range(widest, -1, -1):
            cost, spare = costs[groups], position.keeps[groups][0][0] - needed
            if spare < 0:
                break
            least = max(floor, best[0] + cost + (-cost <= best[1]))
            most = floor if place is None else pay(held + spare)
            # Mostly there is no pay to be had at all, which one question shows.
            if least <= most and pays(least):
                _climb(least + 1, most, pays)
            if cost == costs[0]:
                break

    def even_tiers(self) -> None:
        """Raise the lowest success as far as it goes, then the next lowest, and so on."""
        won = self.profile.count(1)
        if won < 2:
            return
        tiers = sorted(self._tiers(), reverse=True)
        if tiers[0] - tiers[won - 1] > 1:
            low, higher = divmod(sum(tiers[:won]), won)
            if not self._ask(((low + 1,) * higher + (low,) * (won - higher) + (*tiers[won:],), 0)):
                for rising in range(won, 1, -1):
                    self._lift(rising)

    def earlier_aspects(self) -> None:
        """Give each Aspect in turn the highest of the settled tiers that it can take."""
        count = self.position.count
        if self.position.alike and self.floors.count(self.floors[0]) == count:
            self.piles[:count] = sorted(self.piles[:count], key=total_of, reverse=True)
            return
        tiers = self._tiers()
        goal = (tuple(sorted(tiers, reverse=True)), 0)
        self.floors = floors = self.floors.copy()
        for place in range(count):
            for tier in sorted(set(tiers[place:]), reverse=True):
                floors[place] = tier
                if tier == tiers[place] or self._ask(goal):
                    break
            tiers = self._tiers()

    def most_marks(self) -> None:
        """Put what the ranking has no use for on the other standard Aspects."""
        untouched = self.position.fresh and not any(self.standard)
        if untouched and self._spare() < self.rulings.success_total:
            return
        self.floors = self._tiers()
        self.goals = [(tuple(sorted(self.floors, reverse=True)), 0)]
        lacks = [self.position.lack(*held) for held in enumerate(self.floors)]
        self.plans = [(sum(lacks), [2 * lack for lack in lacks], 0)]
        for place in self.position.marked:
            self.highest(place)

    def _lift(self, rising: int) -> None:
        """Raise the least of the highest `rising` tiers, keeping their sum."""
        tiers = sorted(self._tiers(), reverse=True)
        total, fixed = sum(tiers[:rising]), tuple(tiers[rising:])
        _climb(
            tiers[rising - 1] + 1,
            total // rising,
            lambda low: self._ask(((low,) * rising + fixed, total - low * rising)),
        )

    def _hold_standard(self, place: int, least: int) -> bool:
        standard, index = self.standard.copy(), place - self.position.count
        standard[index] = max(standard[index], self.position.lack(place, least))
        if found := self._solve(self.goals, self.plans, standard, self.groups):
            self.standard = standard
        return found

    def _spare(self) -> int:
        """The most points that can be left over."""
        return self.position.keeps[self.groups][0][0] - min(self.plans)[0] - sum(self.standard)

    def _raised(self, profile: Profile) -> Profile:
        """The profile with the successes and the safety that the floors bring."""
        if max(self.floors) <= profile[-1]:
            return profile
        floors = sorted(self.floors, reverse=True)
        return tuple(max(tier, min(floor, 1)) for tier, floor in zip(profile, floors, strict=True))

    def _settle(self, profile: Profile) -> bool:
        if found := self._adopt([(profile, 0)]):
            self.profile = profile
        return found

    def _adopt(self, goals: list[Goal]) -> bool:
        ways: list[Plan] = []
        for goal in goals:
            ways += self._plans(goal)
        if found := self._solve(goals, ways, self.standard, self.groups):
            self.goals, self.plans = goals, ways
        return found

    def _ask(self, goal: Goal) -> bool:
        return self._solve([goal], self._plans(goal), self.standard, self.groups)

    def _plans(self, goal: Goal) -> Iterable[Plan]:
        return plans(self.position, self.floors, goal, self.solver.work)

    def _solve(
        self, goals: list[Goal], ways: Iterable[Plan], standard: list[int], groups: int
    ) -> bool:
        piles = self.solver.solve(goals, ways, self.floors, standard, groups)
        if piles:
            self.piles = piles
        return piles is not None

    def _tiers(self) -> list[int]:
        tier, totals, piles = self.rulings.tier, self.position.totals, self.piles
        return [tier(totals[i] + total_of(piles[i])) for i in range(self.position.count)]


def _climb(least: int, most: int, holds: Callable[[int], bool]) -> None:
    """End on the highest number that `holds`, if any does. It is usually at or near `most`."""
    drop = 0
    while least <= most:
        tried = max(most - drop // 2, (least + most + 1) // 2)
        if holds(tried):
            least = tried + 1
        else:
            most = tried - 1
            drop = 2 * drop or 1
