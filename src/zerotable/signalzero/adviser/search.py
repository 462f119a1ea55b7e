"""Settling the ranking line by line: each line takes the most that the lines above leave."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from zerotable.signalzero.adviser.dealer import Dealer, Need
from zerotable.signalzero.adviser.hands import Hand, faces
from zerotable.signalzero.adviser.position import Position
from zerotable.signalzero.rulings import EXTRA_BAD, FAILURE

# The tiers that the GM's Aspects must reach, highest first, whichever Aspect takes which.
Profile = tuple[int, ...]
# A profile given out: the sum that it takes, each of the GM's Aspects' needs, and the extra tiers.
Plan = tuple[int, list[Need], int]


class Search:
    """What has been settled so far, and a play that achieves it.

    Aspects go by their place in `Roll.all_aspects`, where the GM's come first.
    """

    def __init__(self, position: Position, dealer: Dealer) -> None:
        self.position = position
        self.dealer = dealer
        self.rulings = position.rulings
        self.groups = len(position.keeps) - 1
        self.floors = position.tiers
        self.standard = [0] * (len(position.totals) - position.count)
        self.profile: Profile = (EXTRA_BAD,) * position.count
        self.plans: list[Plan] = [(0, [0] * position.count, 0)]
        self.piles: list[list[int]] = [[] for _ in position.totals]
        self._dealt: tuple[list[Need], int, list[tuple[Need, Hand]]] | None = None

    def want(self, place: int, least: int) -> bool:
        """Hold an Aspect to a tier, or Currency to a pay, if what is settled allows it."""
        position = self.position
        if place >= position.count:
            standard = self.standard.copy()
            place -= position.count
            standard[place] = max(standard[place], position.lack(place + position.count, least))
            if not self._try(self.plans, standard):
                return False
            self.standard = standard
            return True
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
        reach = position.totals[place] + position.keeps[self.groups][0][0]
        if place >= position.count:
            reach -= min(self.plans)[0]
        _climb(1, self.rulings.tier(reach), lambda tier: self.want(place, tier))

    def fewest_extra_bad(self) -> None:
        count = self.position.count
        for bad in range(self.floors.count(EXTRA_BAD)):
            if self._settle(self._raised((FAILURE,) * (count - bad) + (EXTRA_BAD,) * bad)):
                return

    def most_successes(self) -> None:
        profile = self.profile = self._raised(self.profile)
        safe = len(profile) - profile.count(EXTRA_BAD)
        most = min(safe, self.position.most_successes)
        for won in range(most, profile.count(1), -1):
            if self._settle((1,) * won + profile[won:]):
                return

    def most_tiers(self) -> None:
        won = self.profile.count(1)
        if not won:
            return
        rulings, lost = self.rulings, self.profile[won:]
        spare = self.position.keeps[self.groups][0][0] - sum(self.standard)
        step = rulings.tier_step
        # Tiers cost the same from Tier 2 up, so only the number that stay at Tier 1 is tried.
        shapes = []
        most = least = 0
        for ones in range(won + 1 if rulings.success_total < rulings.tier_two_total else 1):
            for cost, needs, tiers in self._given((2,) * (won - ones) + (1,) * ones + lost, True):
                if cost <= spare:
                    reach = tiers + (spare - cost) // step if ones < won else tiers
                    shapes.append((cost, needs, tiers, reach))
                    most = max(most, reach)
                    least = min(least or tiers, tiers)

        def reaches(target: int) -> bool:
            plans = [
                _stretched(cost, needs, target - tiers, step)
                for cost, needs, tiers, reach in shapes
                if reach >= target
            ]
            if found := self._try(plans, self.standard):
                self.plans = plans
            return found

        _climb(least, most, reaches)

    def most_money(self) -> None:
        """The most pay less the cost of groups, and then the least cost."""
        position, rulings = self.position, self.rulings
        costs, place = position.costs, position.currency
        if place is None and not costs[self.groups] > costs[0]:
            return
        slot = -1 if place is None else place - position.count
        start = self.standard
        held = 0 if place is None else position.totals[place] + start[slot]
        floor = rulings.pay(held)
        cheapest = min(self.plans)[0] + sum(start)
        best = (floor - costs[self.groups], -costs[self.groups])
        widest = self.groups

        def pays(pay: int) -> bool:
            nonlocal best
            standard = start
            if place is not None and pay > floor:
                standard = start.copy()
                standard[slot] = position.lack(place, pay)
            if found := self._try(self.plans, standard, groups):
                self.standard, self.groups = standard, groups
                best = (pay - cost, -cost)
            return found

        for groups in range(widest, -1, -1):
            cost, spare = costs[groups], position.keeps[groups][0][0] - cheapest
            if spare < 0:
                break
            if groups == widest or cost < costs[groups + 1]:
                least = max(floor, best[0] + cost + (-cost <= best[1]))
                _climb(least, floor if place is None else rulings.pay(held + spare), pays)
            if cost == costs[0]:
                break

    def even_tiers(self) -> None:
        """Raise the lowest success as far as it goes, then the next lowest, and so on.

        Of the ways to give out those tiers, take the one that favours the earlier Aspects.
        """
        tiers = sorted(self._tiers(), reverse=True)
        won = sum(tier > 0 for tier in tiers)
        if won > 1 and tiers[0] - tiers[won - 1] > 1:
            total = sum(tiers[:won])
            low, higher = divmod(total, won)
            if self._settle((low + 1,) * higher + (low,) * (won - higher) + tuple(tiers[won:])):
                return
            for rising in range(won, 1, -1):
                tiers = self._lift(tiers, rising)
        if self.position.alike and self.floors.count(self.floors[0]) == len(tiers):
            piles = self._piles()
            piles[: len(tiers)] = sorted(piles[: len(tiers)], key=sum, reverse=True)
            self.profile = tuple(tiers)
            self.plans = self._plans(self.profile)
        else:
            self._settle(tuple(tiers))

    def most_marks(self) -> None:
        """Put what the ranking has no use for on the other standard Aspects."""
        spare = self.position.keeps[self.groups][0][0] - sum(self.standard) - self.plans[0][0]
        if spare < self.rulings.success_total and not any(self.standard) and self.position.fresh:
            return
        self.floors = self._tiers()
        self.plans = self._plans(self.profile)
        for place in self.position.marked:
            self.highest(place)

    def play(self) -> list[list[int]]:
        """The dice to add to each Aspect."""
        return self._piles()

    def _lift(self, tiers: list[int], rising: int) -> list[int]:
        """Raise the least of the highest `rising` tiers, keeping their sum."""
        total, fixed = sum(tiers[:rising]), tuple(tiers[rising:])
        target = total + sum(tier for tier in fixed if tier > 0)
        step = self.rulings.tier_step

        def lifts(low: int) -> bool:
            given = self._given((low,) * rising + fixed, True)
            plans = (_stretched(cost, needs, target - has, step) for cost, needs, has in given)
            return self._try(plans, self.standard)

        _climb(tiers[rising - 1] + 1, total // rising, lifts)
        return sorted(self._tiers(), reverse=True)

    def _raised(self, profile: Profile) -> Profile:
        """A profile of Tier 1 at most, with the successes and safety that the floors bring."""
        if max(self.floors) == EXTRA_BAD:
            return profile
        floors = sorted(self.floors, reverse=True)
        return tuple(max(tier, min(floor, 1)) for tier, floor in zip(profile, floors, strict=True))

    def _settle(self, profile: Profile) -> bool:
        plans = self._plans(profile)
        if found := self._try(plans, self.standard):
            self.profile, self.plans = profile, plans
        return found

    def _plans(self, profile: Profile) -> list[Plan]:
        return [(cost, needs, 0) for cost, needs, _ in self._given(profile, False)]

    def _given(self, profile: Profile, opened: bool) -> Iterable[tuple[int, list[Need], int]]:
        """Each different way to give out a profile: its sum, its needs and its sum of tiers.

        Those that favour the earlier Aspects come first. `opened` opens the highest piles.
        """
        floors, position = self.floors, self.position
        top = profile[0] if opened and profile[0] > 1 else None
        if position.alike and max(floors) <= profile[-1]:
            cost = tiers = 0
            needs = []
            last = lack = None
            for tier in profile:
                if tier != last:
                    last, lack = tier, position.lack(0, tier)
                assert lack is not None
                cost += lack
                needs.append(2 * lack + (tier == top))
                if tier > 0:
                    tiers += tier
            return [(cost, needs, tiers)]
        return self._spread(profile, top)

    def _spread(self, profile: Profile, top: int | None) -> Iterator[tuple[int, list[Need], int]]:
        floors, position = self.floors, self.position
        spare = position.keeps[self.groups][0][0]
        seen = set()
        stack: list[tuple[Profile, int, list[Need], int]] = [(profile, 0, [], 0)]
        while stack:
            left, cost, needs, tiers = stack.pop()
            self.dealer.spend(3)
            key = (left, tiers, *sorted(needs))
            if key in seen:
                continue
            seen.add(key)
            if not left:
                yield cost, needs, tiers
                continue
            place, last = len(needs), None
            for index in range(len(left) - 1, -1, -1):
                tier = left[index]
                if tier == last or tier < min(floors[place], profile[0]):
                    continue
                last, reached = tier, max(tier, floors[place])
                lack = position.lack(place, reached)
                if tier == top and not lack:
                    # What an open pile already has beyond its tier counts toward the next.
                    lack = self.rulings.least_total(reached) - position.totals[place]
                if cost + lack <= spare + position.begun_total:
                    rest = left[:index] + left[index + 1 :]
                    need = 2 * lack + (tier == top)
                    stack.append((rest, cost + lack, [*needs, need], tiers + max(reached, 0)))

    def _try(self, plans: Iterable[Plan], standard: Sequence[int], groups: int = -1) -> bool:
        """Find a play for the first plan that has one."""
        keeps = self.position.keeps[self.groups if groups < 0 else groups]
        besides = sum(standard)
        for cost, needs, extra in plans:
            cost += besides
            if cost > keeps[0][0]:
                continue
            if besides:
                needs = needs + [2 * lack for lack in standard]
            asked = tuple(sorted(filter(None, needs)))
            for total, hand in keeps:
                if total < cost:
                    break
                deal = self.dealer.deal(hand, total, asked, extra, total - cost)
                if deal is not None:
                    self._dealt = (needs, extra, deal)
                    return True
        return False

    def _piles(self) -> list[list[int]]:
        """The last deal's piles, each on an Aspect with that need."""
        if self._dealt:
            needs, _, deal = self._dealt
            self._dealt = None
            needs = needs.copy()
            self.piles = [[] for _ in self.piles]
            for need, hand in deal:
                place = needs.index(need)
                needs[place] = 0
                self.piles[place] = faces(hand)
        return self.piles

    def _tiers(self) -> list[int]:
        tier, totals, piles = self.rulings.tier, self.position.totals, self._piles()
        return [tier(totals[place] + sum(piles[place])) for place in range(self.position.count)]


def _stretched(cost: int, needs: list[Need], extra: int, step: int) -> Plan:
    """A plan with `extra` more tiers. Without any, its open piles close."""
    if extra > 0:
        return cost + extra * step, needs, extra
    closed = [need & ~1 if need > 0 else 0 for need in needs]
    return sum(closed) // 2, closed, 0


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
