"""What the GM's Aspects are asked to reach, and the ways to share that out among them."""

from collections.abc import Iterable, Iterator, Sequence

from zerotable.signalzero.adviser.dealer import Need
from zerotable.signalzero.adviser.lattice import Layer
from zerotable.signalzero.adviser.position import Position
from zerotable.signalzero.adviser.work import Work

# The least tiers that the GM's Aspects must reach, highest first, whichever Aspect takes which.
Profile = tuple[int, ...]
# A profile, and how many tiers more the Aspects that take its highest must win between them.
Goal = tuple[Profile, int]
# A goal shared out: the sum that it takes, each of the GM's Aspects' needs, and the extra tiers.
Plan = tuple[int, list[Need], int]
# The tiers still to give out, the extra tiers still owed, and the highest tier of the profile.
_State = tuple[Profile, int, int]


def plans(position: Position, floors: list[int], goal: Goal, work: Work) -> Iterable[Plan]:
    """Each different way to share out a goal, where each Aspect also has a floor of its own.

    Extra tiers must be from Tier 2 up, where each costs the same.
    """
    profile, extra = goal
    if not position.alike or max(floors) > profile[-1]:
        return _shared(position, floors, profile, extra, work)
    cost = extra * position.rulings.tier_step
    needs: list[Need] = []
    while len(needs) < len(profile):
        tier = profile[len(needs)]
        count, lack = profile.count(tier), position.lack(0, tier)
        cost += count * lack
        needs += [2 * lack + (extra > 0 and not needs)] * count
    return [(cost, needs, extra)]


def _shared(
    position: Position, floors: list[int], profile: Profile, extra: int, work: Work
) -> Iterator[Plan]:
    rulings, top, seen = position.rulings, profile[0], set()
    stack: list[tuple[Profile, list[Need], int]] = [(profile, [], extra)]
    while stack:
        left, needs, owed = stack.pop()
        work.spend(3)
        key = (left, owed, *sorted(needs))
        if key in seen:
            continue
        seen.add(key)
        if not left:
            if not owed:
                needs = [need & ~1 if need > 0 else 0 for need in needs]
            yield sum(need >> 1 for need in needs) + owed * rulings.tier_step, needs, owed
            continue
        place = len(needs)
        for tier, rest in _choices(left, min(floors[place], top)):
            reached = max(tier, floors[place])
            if owed and tier == top:
                # Below 0 where the begun dice are already on the way to the next tier.
                lack = rulings.least_total(reached) - position.totals[place]
                stack.append((rest, [*needs, 2 * lack + 1], max(0, owed - reached + tier)))
            else:
                stack.append((rest, [*needs, 2 * position.lack(place, reached)], owed))


def layers(
    position: Position, floors: list[int], goals: list[Goal], standard: Sequence[int], work: Work
) -> list[Layer]:
    """All the plans of some goals as one graph: a layer for each Aspect, and one for the end."""
    count, reach = position.count, position.keeps[-1][0][0]
    graph: list[Layer] = [{} for _ in range(count + len(standard) + 1)]
    for place in range(count, len(graph)):
        points = standard[place - count :]
        graph[place][None] = (sum(points), [(first, None) for first in points[:1]])
    standing = list(zip(floors, position.totals, strict=False))

    def to_go(place: int, state: _State | None) -> int:
        if state and state not in graph[place]:
            (left, owed, top), floor = state, floors[place]
            choices = _choices(left, min(floor, top))
            if len(set(standing[place:])) == 1:
                del choices[1:]  # Aspects that stand alike can take their tiers in one order.
            least = reach + 1
            moves: list[tuple[int, object]] = []
            for tier, rest in choices:
                most = owed if tier == top else 0
                first = max(floor - tier, 0 if top in rest else most)
                for more in range(first, max(first, most) + 1):
                    work.spend(1)
                    points = position.lack(place, tier + more)
                    if points > reach:
                        break
                    after = (rest, max(0, owed - more), top) if rest else None
                    if (cost := points + to_go(place + 1, after)) <= reach:
                        least = min(least, cost)
                        moves.append((points, after))
            graph[place][state] = (least, moves)
        return graph[place][state][0]

    for profile, extra in goals:
        to_go(0, (profile, extra, profile[0]))
    return graph


def _choices(left: Profile, least: int) -> list[tuple[int, Profile]]:
    """Each tier from `least` up that an Aspect could take, lowest first, and what that leaves."""
    return [
        (tier, left[:index] + left[index + 1 :])
        for index, tier in enumerate(left)
        if tier >= least and (not index or tier != left[index - 1])
    ][::-1]
