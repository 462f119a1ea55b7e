"""The plays worth showing beside the best one. Each is the best under a changed ranking."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import ge

from zerotable.errors import IllegalPlay
from zerotable.signalzero.adviser.best import best_outcome
from zerotable.signalzero.adviser.position import Position
from zerotable.signalzero.adviser.ranking import (
    Criterion,
    Highest,
    Richest,
    Wanted,
    fewest_extra_bad,
    inserted,
    most_money,
    most_successes,
    rank,
    ranking,
)
from zerotable.signalzero.outcome import Outcome
from zerotable.signalzero.rulings import ADVANCEMENT, EXTRA_BAD, REPUTATION

MAX_OFFERS = 4
OFFER_LIMIT = 40_000  # steps for each play that is tried


@dataclass(frozen=True)
class Offer:
    """A play that no other beats on every count: each Aspect, the net, and the ¤ spent."""

    outcome: Outcome


def offers(position: Position, wants: Sequence[Wanted], best: Outcome) -> list[Offer]:
    """Up to `MAX_OFFERS` plays that differ from the best and from each other, most wins first."""
    found = sorted(
        filter(None, _candidates(position, wants, best)), key=most_successes, reverse=True
    )
    if any(map(most_successes, [best, *found])):
        found = list(filter(most_successes, found))
    # Where no dice are on the GM's Aspects yet, to swap their piles is no new play.
    swappable = position.count if position.alike else 0

    def counts(outcome: Outcome) -> list[int]:
        gains = _gains(outcome)
        gains[:swappable] = sorted(gains[:swappable])
        return [*gains, fewest_extra_bad(outcome), -outcome.group_cost]

    shown, offered = [counts(best)], []
    for outcome in found:
        new = counts(outcome)
        if not any(all(map(ge, old, new)) for old in shown):
            shown.append(new)
            offered.append(Offer(outcome))
    return offered[:MAX_OFFERS]


def _candidates(
    position: Position, wants: Sequence[Wanted], best: Outcome
) -> Iterator[Outcome | None]:
    """The most useful first, and None for each that the dice do not allow.

    `usual` is the best play of a player with no wants.
    """
    usual = (_proven(position, ranking()) if wants else None) or best
    yield usual
    yield _with_more_wins(position, usual)
    # A group's own standard Aspects give no marks, so they come last.
    marked = sorted(position.marked, key=lambda name: name not in (ADVANCEMENT, REPUTATION))
    marks = [Highest(name, Highest(name)(usual)) for name in marked[:3]]
    fewer = _all_wins_but_one(best, wants)
    rewards: list[Highest | Richest] = [Richest(usual.net), *marks[:1]]
    for reward in rewards:
        outcome = _rewarded(position, wants, reward, [most_successes])
        if not outcome and fewer:
            outcome = _rewarded(position, wants, reward, fewer)
        yield outcome
    yield _with_one_more_group(position, wants, best)
    for reward in marks[1:]:
        yield _rewarded(position, wants, reward, [most_successes])


def _with_more_wins(position: Position, usual: Outcome) -> Outcome | None:
    """The most wins that can be had, where the ranking passed them up to avoid extra bad."""
    won = most_successes(usual)
    if won >= min(position.count, position.most_successes):
        return None
    nearest = sorted(range(position.count), key=lambda place: -position.totals[place])
    outcome = _proven(position, ranking(Wanted(position.names[place], 1) for place in nearest))
    return outcome if outcome and most_successes(outcome) > won else None


def _all_wins_but_one(best: Outcome, wants: Sequence[Wanted]) -> list[Wanted]:
    """The win that is left out is the last that the player did not ask for."""
    won = [name for name in best.roll.aspects if Highest(name)(best)]
    wanted = {want.aspect for want in wants if want.least}
    won.sort(key=lambda name: name not in wanted)
    return [Wanted(name, 1) for name in won[:-1]]


def _rewarded(
    position: Position,
    wants: Sequence[Wanted],
    reward: Highest | Richest,
    wins: Sequence[Criterion],
) -> Outcome | None:
    """The most of a reward that these `wins` leave, if it is more than the usual play's."""
    first = [fewest_extra_bad, *wins, reward, *wants]
    outcome = _proven(position, [*first, *(it for it in ranking() if it not in first)])
    if not outcome:
        return None
    # To spend less for the same profit is not worth an offer.
    reached = reward(outcome) if isinstance(reward, Highest) else outcome.net
    return outcome if reached > reward.above else None


def _with_one_more_group(
    position: Position, wants: Sequence[Wanted], best: Outcome
) -> Outcome | None:
    roll, criteria = position.roll, ranking(wants)
    richer = Position.of(roll, position.costs[-1] + roll.rulings.group_cost, position.begun)
    outcome = _proven(richer, criteria) if len(richer.costs) > len(position.costs) else None
    if not outcome or outcome.group_cost <= best.group_cost:
        return None
    # A want of pay is before costs, so it can call for a group that only pays for itself.
    if any(roll.pays(want.aspect) for want in wants) and _matched(position, outcome):
        return None
    return outcome if rank(outcome, criteria) > rank(best, criteria) else None


def _matched(position: Position, outcome: Outcome) -> bool:
    """Whether a play within the budget may be as good on every count."""
    results = outcome.aspects.items()
    held = [Wanted(name, result.tier or 0) for name, result in results if result.tier != EXTRA_BAD]
    rival = _proven(position, inserted(ranking(held), most_money, fewest_extra_bad))
    return not rival or all(map(ge, _gains(rival), _gains(outcome)))


def _proven(position: Position, criteria: Sequence[Criterion]) -> Outcome | None:
    """An unproven play might be beaten on every count, so it is not offered."""
    try:
        outcome, proven = best_outcome(position, criteria, OFFER_LIMIT)
    except IllegalPlay:  # a wanted mark on Reputation, with none named to take it
        return None
    return outcome if proven else None


def _gains(outcome: Outcome) -> list[int]:
    """Each Aspect's tier, and for Currency what the roll does to the purse."""
    pays = outcome.roll.pays
    return [outcome.net if pays(name) else it.tier or 0 for name, it in outcome.aspects.items()]
