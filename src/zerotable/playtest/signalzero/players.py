"""Ways to play a roll other than the adviser's. Each is read by the rules, as any play is."""

from collections.abc import Callable

from zerotable.signalzero import EXTRA_BAD, Group, Outcome, Roll, resolve
from zerotable.signalzero.rulings import CURRENCY


def aspect_names(count: int) -> tuple[str, ...]:
    """Names for the GM's Aspects."""
    return tuple(f"GM's Aspect {number + 1}" for number in range(count))


def successes(outcome: Outcome) -> int:
    return sum(tier > 0 for tier in _tiers(outcome))


def standing(outcome: Outcome) -> tuple[int, int, int]:
    """The first lines of the ranking of plays: less harm, more successes, higher tiers."""
    tiers = _tiers(outcome)
    return -tiers.count(EXTRA_BAD), successes(outcome), sum(tier for tier in tiers if tier > 0)


def _tiers(outcome: Outcome) -> list[int]:
    return [outcome.aspects[aspect].tier or 0 for aspect in outcome.roll.aspects]


def by_total(group: Group) -> tuple[int, int]:
    return group.count * group.face, group.count


def by_count(group: Group) -> tuple[int, int]:
    return group.count, group.face


def hurried(roll: Roll, size: Callable[[Group], tuple[int, int]]) -> Outcome:
    """Keep the biggest free groups, and place their dice from the highest down.

    Each goes on the first Aspect that has not succeeded, and after that on the lowest total.
    """
    kept = sorted(roll.groups, key=size, reverse=True)[: roll.pool.groups_within(0)]
    piles: list[list[int]] = [[] for _ in roll.aspects]
    for face in sorted((group.face for group in kept for _ in range(group.count)), reverse=True):
        short = (pile for pile in piles if sum(pile) < roll.rulings.success_total)
        next(short, min(piles, key=sum)).append(face)
    return resolve(roll, dict(zip(roll.aspects, piles, strict=True)))


def profiteer(played: Outcome, purse: int) -> Outcome:
    """A play with the discarded groups that profit most added to Currency, bought if need be."""
    roll = played.roll
    if not roll.pays(CURRENCY):
        return played
    pile, best = [*played.aspects[CURRENCY].dice, *played.unused], []
    most, kept = played.earned - played.group_cost, len(played.kept)
    for group in sorted(played.discarded, key=by_total, reverse=True):
        kept += 1
        cost = roll.pool.group_cost(kept)
        if cost > max(0, purse):
            break
        pile += [group.face] * group.count
        if (net := roll.rulings.pay(sum(pile)) - cost) > most:
            most, best = net, list(pile)
    return resolve(roll, {**played.play, CURRENCY: best}) if best else played
