"""Answering one question, whether some play reaches a goal, by the cheapest means that can."""

from collections.abc import Iterable

from zerotable.signalzero.adviser.dealer import Dealer
from zerotable.signalzero.adviser.goals import Goal, Plan, layers
from zerotable.signalzero.adviser.hands import Hand
from zerotable.signalzero.adviser.lattice import MAX_PARTS, Lattice, part_count
from zerotable.signalzero.adviser.position import Position
from zerotable.signalzero.adviser.work import OutOfWork, Work

QUICK_STEPS = 5_000


class Solver:
    """The dealer has a short try at each question, and the lattice takes those that it drops."""

    def __init__(self, position: Position, work: Work) -> None:
        self.position = position
        self.work = work
        self.dealer = Dealer(position.rulings.tier_step, work)
        # Past 30 dice the lattice is slow or too large, so the dealer tries for longer.
        self.quick = QUICK_STEPS * (1 if len(position.roll.dice) <= 30 else 4)
        self.lattice: Lattice | None = None

    def solve(
        self,
        goals: list[Goal],
        plans: Iterable[Plan],
        floors: list[int],
        standard: list[int],
        groups: int,
    ) -> list[Hand] | None:
        """A pile for each Aspect, if a goal can be met beside the `standard` Aspects' points.

        Where it cannot tell within the limit, it answers None and the work is no longer proven.
        """
        work, keeps = self.work, self.position.keeps[groups]
        if work.left < 100:
            raise OutOfWork
        exact = True
        try:
            try:
                work.stop = work.left - min(self.quick, work.left // 8)
                return self._depth_first(plans, standard, keeps)
            except OutOfWork:
                # Hard questions leave some steps, so that the easy ones after them are answered.
                work.stop = work.limit // 8
            graph = layers(self.position, floors, goals, standard, work)
            least = min(to_go for to_go, _ in graph[0].values())
            for total, hand in keeps:
                if total < least:
                    break
                if part_count(hand) > MAX_PARTS:
                    exact = False
                    continue
                if self.lattice is None or self.lattice.hand != hand:
                    self.lattice = Lattice(hand, work)
                if piles := self.lattice.deal(graph):
                    return piles
        except OutOfWork:
            exact = False
        finally:
            work.stop = 0
        work.proven &= exact
        return None

    def _depth_first(
        self, plans: Iterable[Plan], standard: list[int], keeps: list[tuple[int, Hand]]
    ) -> list[Hand] | None:
        besides = sum(standard)
        for cost, needs, extra in plans:
            cost += besides
            if cost > keeps[0][0]:
                continue
            needs = needs + ([2 * lack for lack in standard] if besides else standard)
            asked = tuple(sorted(filter(None, needs)))
            if not asked:
                return needs
            for total, hand in keeps:
                if total < cost:
                    break
                self.work.spend(1)
                if deal := self.dealer.deal(hand, total, asked, extra, total - cost):
                    piles = [0] * len(needs)
                    for need, pile in deal:
                        place = needs.index(need)
                        needs[place], piles[place] = 0, pile
                    return piles
        return None
