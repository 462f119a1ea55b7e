"""Finding dice for each of Signal Zero's ideas, under any rulings.

Dice are dealt to suit a goal. They are taken once the adviser has solved them, and has proved that
they cannot be solved without the idea. If no dice are, the rulings have switched the idea off.
"""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, count, islice

from zerotable import names
from zerotable.dice import SeededDice
from zerotable.limits import MAX_POOL, MAX_WANT
from zerotable.signalzero import EXTRA_BAD, Outcome, Pool, Roll, Rulings, plain_pool, resolve
from zerotable.signalzero.adviser.goals import meet
from zerotable.signalzero.outcome import Play
from zerotable.signalzero.rulings import CURRENCY
from zerotable.signalzero.wants import needed_total
from zerotable.wording.rules.signalzero import limits_groups

_DEALS = 60  # for each goal
_SPARE_POINTS = 6  # a modest pay, as in the published example
# A whole roll grows through these dice and Skillset Ranks until nearly every throw can meet a goal.
_LARGER_POOLS = ((16, 3), (20, 4), (30, 5), (45, 7), (MAX_POOL, 10))
_THROWS, _MAY_MISS = 20, 2


@dataclass(frozen=True)
class Puzzle:
    roll: Roll
    wants: Mapping[str, int]
    purse: int = 0

    def solution(self) -> Outcome | None:
        """It has no die that the goal can do without."""
        found = meet(self.roll, self.wants, budget=self.purse)
        if found.unmet:
            return None
        play = {}
        for name, need in needs(self.roll.rulings, self.wants).items():
            play[name] = pile = list(found.best.aspects[name].dice)
            for face in sorted(pile):
                if sum(pile) - face >= need:
                    pile.remove(face)
        return resolve(self.roll, play)

    def impossible(self, begun: Play | None = None) -> bool:
        found = meet(self.roll, self.wants, budget=self.purse, begun=begun)
        return bool(found.unmet) and found.proven

    def impossible_with(self, dice: list[int]) -> bool:
        """With these dice in place of its own."""
        if not dice:
            return True
        rolled = _roll(self.roll.rulings, dice, self.roll.pool.skillset, self.wants)
        return replace(self, roll=rolled).impossible()


def aspect_names(rulings: Rulings) -> list[str]:
    """Three names, the published example's unless a standard Aspect has taken one."""
    offered = chain(("Speed", "Accuracy", "Size"), (f"Aspect {n}" for n in count(1)))
    untaken = (name for name in offered if not names.matches(name, rulings.standard_aspects))
    return list(islice(untaken, 3))


def needs(rulings: Rulings, wants: Mapping[str, int]) -> dict[str, int]:
    """The total that meets each want."""
    return {
        name: needed_total(rulings, name, least, standard=name == CURRENCY)
        for name, least in wants.items()
    }


def adding_up(rulings: Rulings) -> Puzzle | None:
    """One group, of which the Aspect needs every die."""
    found = _puzzles(rulings, [{aspect_names(rulings)[0]: 1}], groups=1)
    several = (it for it in found if len(it.roll.dice) >= min(3, rulings.success_total))
    return _first(several, lambda it: it.impossible_with(list(it.roll.dice[1:])))


def keeping(rulings: Rulings) -> Puzzle | None:
    """More groups than can be kept, of which the highest faces will not do."""
    free = max(1, rulings.free_groups)

    def highest_fail(puzzle: Puzzle) -> bool:
        highest = sorted(set(puzzle.roll.dice))[-free:]
        return puzzle.impossible_with([face for face in puzzle.roll.dice if face in highest])

    if not limits_groups(rulings):
        return None
    found = _puzzles(rulings, _growing(rulings), groups=free, others=min(3, 10 - free))
    return _first(found, highest_fail)


def sharing(rulings: Rulings) -> Puzzle | None:
    """A group has to be split. The second Aspect has only to escape extra bad, if it can be so."""
    first, second, _ = aspect_names(rulings)
    harmed = rulings.tier(0) == EXTRA_BAD and rulings.extra_bad_below < rulings.success_total
    goals = [{first: 1, second: 0 if harmed else 1}]
    found = chain.from_iterable(_puzzles(rulings, goals, groups=groups) for groups in (2, 1))
    return _first(found, split_face)


def split_face(puzzle: Puzzle) -> int | None:
    """A face that cannot be left out, nor go whole on any one Aspect."""
    dice = puzzle.roll.dice
    for group in reversed(puzzle.roll.groups):
        whole = [group.face] * group.count
        if puzzle.impossible_with([face for face in dice if face != group.face]) and all(
            puzzle.impossible({aspect: whole}) for aspect in puzzle.wants
        ):
            return group.face
    return None


def spare_dice(rulings: Rulings) -> Puzzle | None:
    """A higher Tier, with pay or a second win, where the dice leave no room for one Tier more."""
    first, second, _ = aspect_names(rulings)
    higher, rate = rulings.tier(rulings.success_total) + 1, rulings.points_per_coin
    points = (max(rulings.extra_bad_below, it) for it in (max(_SPARE_POINTS, 2 * rate), rate))
    pays = [pay for pay in map(rulings.pay, points) if pay and CURRENCY in rulings.standard_aspects]
    goals = [{first: tier, CURRENCY: pay} for tier in (higher, higher - 1) for pay in pays]
    goals += [{first: higher, second: 1}, {first: higher}]

    def no_room_for_more(puzzle: Puzzle) -> bool:
        more = {**puzzle.wants, first: puzzle.wants[first] + 1}
        return replace(puzzle, wants=more).impossible()

    return _first(_puzzles(rulings, goals, groups=2), no_room_for_more)


def buying(rulings: Rulings) -> Puzzle | None:
    """The free groups will not do, and the purse buys one more."""
    if not limits_groups(rulings):
        return None
    free = max(1, rulings.free_groups)
    found = _puzzles(rulings, _growing(rulings), groups=free, bought=1, others=min(1, 9 - free))
    return _first(found, lambda it: replace(it, purse=0).impossible())


def whole_roll(pool: Pool) -> Puzzle | None:
    """A fair throw, of this pool if nearly all of its throws can meet a goal, or else a larger."""
    rulings = pool.rulings
    first, second, third = aspect_names(rulings)
    goals = [{first: 1, second: 1, third: 0}, {first: 1, second: 0, third: 0}, {first: 1}]
    for dice, rank in (pool.size, pool.skillset), *_LARGER_POOLS:
        for wants in goals:
            source = SeededDice(0)
            throws = (_roll(rulings, source.pool(dice), rank, wants) for _ in range(_THROWS))
            puzzles = [Puzzle(throw, wants) for throw in throws]
            missed = (puzzle for puzzle in puzzles if not puzzle.solution())
            if not next(islice(missed, _MAY_MISS, None), None):
                return next(puzzle for puzzle in puzzles if puzzle.solution())
    return None


def _first(puzzles: Iterable[Puzzle], needs_idea: Callable[[Puzzle], object]) -> Puzzle | None:
    return next((it for it in puzzles if it.solution() and needs_idea(it)), None)


def _growing(rulings: Rulings) -> Iterator[dict[str, int]]:
    """The more groups are free, the larger a goal has to be before their number matters."""
    aspects = aspect_names(rulings)
    yield from (dict.fromkeys(aspects[:number], 1) for number in (1, 2, 3))
    yield from (dict.fromkeys(aspects, 2**power) for power in range(1, 7))


def _puzzles(
    rulings: Rulings,
    goals: Iterable[Mapping[str, int]],
    *,
    groups: int,
    bought: int = 0,
    others: int = 0,
) -> Iterator[Puzzle]:
    """With a Skillset that keeps `groups` free, a purse for `bought` more, and `others` besides."""
    skillset = max(0, groups - rulings.free_groups)
    for wants in goals:
        if (total := sum(needs(rulings, wants).values())) <= MAX_WANT:
            for dice in _deals(total, groups + bought, others):
                rolled = _roll(rulings, dice, skillset, wants)
                yield Puzzle(rolled, wants, bought * rulings.group_cost)


def _deals(total: int, groups: int, others: int) -> list[list[int]]:
    """Dice of which `groups` groups pass `total`, the closest first, with weaker groups besides."""
    draw = random.Random(0).random  # only random() repeats in every version of Python
    lowest = max(min(total // 4, 4), -(-total // 50))  # larger totals get higher faces
    faces = range(max(1, min(lowest, 11 - groups - others)), 11)
    spare_points: dict[tuple[int, ...], int] = {}
    for _ in range(_DEALS):
        shuffled = sorted(faces, key=lambda _: draw())
        dice = shuffled[:groups]
        while sum(dice) < total:
            dice.append(shuffled[int(draw() * groups)])
        spare, weakest = sum(dice) - total, min(face * dice.count(face) for face in dice)
        for face in shuffled[groups:][:others]:
            dice += [face] * (1 + (2 * face < weakest))
        spare_points[tuple(sorted(dice))] = spare
    closest = sorted(spare_points, key=lambda dice: (spare_points[dice], len(dice)))
    return [list(dice) for dice in closest if len(dice) <= MAX_POOL]


def _roll(rulings: Rulings, dice: Iterable[int], skillset: int, wants: Mapping[str, int]) -> Roll:
    faces, aspects = tuple(dice), tuple(name for name in wants if name != CURRENCY)
    pool = plain_pool(len(faces), skillset=skillset, rulings=rulings)
    return Roll(pool, faces, aspects, (CURRENCY,) * (CURRENCY in wants))
