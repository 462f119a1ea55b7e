"""The simulated players. They work in plain numbers, since a report has them play a great deal."""

from collections import Counter
from collections.abc import Iterable, Sequence

from zerotable.signalzero import EXTRA_BAD, Pool
from zerotable.signalzero.adviser import Priority, Standing, standing
from zerotable.signalzero.rulings import CURRENCY

BEST, BY_TOTAL, BY_COUNT = "Best play", "Hurried, by total", "Hurried, by count"
SAVER, SPENDER = "Never buys", "Buys for tiers"
PROFITEER, FIXER = "Buys for Currency", "Buys for both"
EARNER, MERCENARY = "Most pay, all won", "Most pay, no extra bad"
CAMPAIGNERS = (SAVER, SPENDER, PROFITEER, FIXER, EARNER, MERCENARY)

_PRIORITIES = {EARNER: Priority.SUCCESSES, MERCENARY: Priority.NO_HARM}

Groups = Sequence[tuple[int, int, int]]
"""A roll's Number Groups as total, count and face, the highest total first."""


def grouped(faces: Iterable[int]) -> Groups:
    return sorted([(n * face, n, face) for face, n in Counter(faces).items()], reverse=True)


def by_count(groups: Groups) -> Groups:
    return sorted(groups, key=lambda group: group[1:], reverse=True)


def hurried(groups: Groups, pool: Pool, aspects: int) -> list[int]:
    """Each Aspect's total, from keeping the first groups and placing dice from the highest down.

    Each goes on the first Aspect that has not succeeded, and after that on the lowest total.
    """
    dice: list[int] = []
    for _, count, face in groups[: pool.groups_within(0)]:
        dice += [face] * count
    totals, short, enough = [0] * aspects, 0, pool.rulings.success_total
    for face in sorted(dice, reverse=True):
        if short < aspects:
            totals[short] += face
            short += totals[short] >= enough
        else:
            totals[totals.index(min(totals))] += face
    return totals


def rank(tiers: Sequence[int]) -> tuple[int, int, int]:
    """The first lines of the ranking of plays: less harm, more successes, higher tiers."""
    won = [tier for tier in tiers if tier > 0]
    return -tiers.count(EXTRA_BAD), len(won), sum(won)


def profiteer(played: Standing, groups: Groups, pool: Pool, purse: int) -> int:
    """The highest net from adding discarded groups to Currency, bought if need be."""
    most, kept = played.net, len(played.kept)
    if CURRENCY not in pool.rulings.standard_aspects:
        return most
    fixed = played.net - played.earned + played.spent
    points = sum([total for total, _, face in groups if face in played.kept]) - played.placed
    for total, _, face in groups:
        if face not in played.kept:
            kept, points = kept + 1, points + total
            cost = pool.group_cost(kept)
            if cost > max(0, purse):
                break
            most = max(
                most, fixed + pool.rulings.pay(points, bought=kept > pool.free_groups) - cost
            )
    return most


def campaigners(
    faces: Sequence[int], pool: Pool, aspects: int, purses: dict[str, int], budget: int
) -> dict[str, tuple[Standing, int]]:
    """Each one's play of a roll, and what it does to their purse before expenses."""
    free, groups = standing(faces, pool, aspects), grouped(faces)
    plays = {}
    for player, purse in purses.items():
        play = free
        if player in _PRIORITIES:
            allowed = min(budget, max(0, purse))
            play = standing(faces, pool, aspects, budget=allowed, priority=_PRIORITIES[player])
        elif purse > 0 and (player == SPENDER or (player == FIXER and free.successes < aspects)):
            play = standing(faces, pool, aspects, budget=purse)
        buys = player in (PROFITEER, FIXER)
        plays[player] = play, profiteer(play, groups, pool, purse) if buys else play.net
    return plays
