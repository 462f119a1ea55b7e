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
    ranking,
)
from zerotable.signalzero.outcome import Outcome
from zerotable.signalzero.rulings import CURRENCY, EXTRA_BAD

MAX_OFFERS = 5
OFFER_LIMIT = 40_000  # steps for each play that is tried


@dataclass(frozen=True)
class Offer:
    """A play that no other beats on every count. This kind is the best play without the wants."""

    outcome: Outcome


@dataclass(frozen=True)
class WithOneMoreGroup(Offer):
    """`criterion` is the ranking's first on which the group beats the best play."""

    criterion: Criterion


@dataclass(frozen=True)
class Favouring(Offer):
    """The best play with no wants, where `criterion` comes straight after `after`."""

    criterion: Criterion
    after: Criterion


def offers(position: Position, wants: Sequence[Wanted], best: Outcome) -> Iterator[Offer]:
    """Up to `MAX_OFFERS` plays that differ from the best and from each other."""
    swappable = position.count if _interchangeable(position, wants) else 0

    def results(outcome: Outcome) -> list[int]:
        gains = _gains(outcome)
        return sorted(gains[:swappable]) + gains[swappable:]

    shown = [results(best)]
    for offer in _candidates(position, wants, best):
        if (new := results(offer.outcome)) not in shown:
            shown.append(new)
            yield offer
            if len(shown) > MAX_OFFERS:
                return


def _interchangeable(position: Position, wants: Sequence[Wanted]) -> bool:
    """Where nothing tells the GM's Aspects apart, to swap their piles is no new play."""
    return position.alike and not wants


def _candidates(position: Position, wants: Sequence[Wanted], best: Outcome) -> Iterator[Offer]:
    """The most useful first."""
    if wants and (outcome := _proven(position, ranking())):
        yield Offer(outcome)
    if bought := _with_one_more_group(position, wants, best):
        yield bought
    roll = position.roll
    wanted = [want.aspect for want in wants if want.aspect in roll.aspects]
    named = [*dict.fromkeys([*wanted, *roll.aspects])]
    aspects = _higher(named[: 1 if _interchangeable(position, wants) else 3], best)
    marks = _higher(position.marked[:3], best)
    money: list[Highest | Richest] = [Richest(best.net)] if roll.pays(CURRENCY) else []
    favoured = [
        (aspects[:1] + money + marks[:1], fewest_extra_bad),
        (money, most_successes),
        (marks[1:] + aspects[1:], fewest_extra_bad),
    ]
    for criteria, after in favoured:
        for criterion in criteria:
            outcome = _proven(position, inserted(ranking(), criterion, after))
            # To spend less for the same profit is not worth an offer.
            if (
                outcome
                and (criterion(outcome) if isinstance(criterion, Highest) else outcome.net)
                > criterion.above
            ):
                yield Favouring(outcome, criterion, after)


def _higher(aspects: list[str], best: Outcome) -> list[Highest | Richest]:
    return [Highest(name, Highest(name)(best)) for name in aspects]


def _with_one_more_group(
    position: Position, wants: Sequence[Wanted], best: Outcome
) -> WithOneMoreGroup | None:
    roll, criteria = position.roll, ranking(wants)
    richer = Position.of(roll, position.costs[-1] + roll.rulings.group_cost, position.begun)
    outcome = _proven(richer, criteria) if len(richer.costs) > len(position.costs) else None
    if not outcome or outcome.group_cost <= best.group_cost:
        return None
    # A want of pay is before costs, so it can call for a group that only pays for itself.
    if any(roll.pays(want.aspect) for want in wants) and _matched(position, outcome):
        return None
    gained = (criterion for criterion in criteria if criterion(outcome) > criterion(best))
    return next((WithOneMoreGroup(outcome, criterion) for criterion in gained), None)


def _matched(position: Position, outcome: Outcome) -> bool:
    """Whether a play within the budget may be as good on every count."""
    results = outcome.aspects.items()
    held = [Wanted(name, result.tier or 0) for name, result in results if result.tier != EXTRA_BAD]
    rival = _proven(position, inserted(ranking(held), most_money, fewest_extra_bad))
    return not rival or all(map(ge, _gains(rival), _gains(outcome)))


def _proven(position: Position, criteria: Sequence[Criterion]) -> Outcome | None:
    """An unproven play might not live up to its name, so it is not offered."""
    try:
        outcome, proven = best_outcome(position, criteria, OFFER_LIMIT)
    except IllegalPlay:  # a wanted mark on Reputation, with none named to take it
        return None
    return outcome if proven else None


def _gains(outcome: Outcome) -> list[int]:
    """Each Aspect's tier, and for Currency what the roll does to the purse."""
    pays = outcome.roll.pays
    return [outcome.net if pays(name) else it.tier or 0 for name, it in outcome.aspects.items()]
