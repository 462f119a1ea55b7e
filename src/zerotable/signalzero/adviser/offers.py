"""The plays worth showing beside the best one, each named by what it trades for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import ge

from zerotable.errors import IllegalPlay
from zerotable.signalzero.adviser.position import Position
from zerotable.signalzero.adviser.ranking import (
    Trade,
    extra_bad,
    find,
    gain,
    meets,
    successes,
    tiers,
)
from zerotable.signalzero.adviser.solver import Solver
from zerotable.signalzero.adviser.work import Work
from zerotable.signalzero.outcome import Outcome
from zerotable.signalzero.rulings import EXTRA_BAD

MAX_OFFERS = 5
OFFER_LIMIT = 40_000  # steps for each play that is tried


@dataclass(frozen=True)
class Offer:
    """A play that no other beats on every count, and the name of its trade.

    "Highest" and "most" are among the plays within the budget with the fewest extra bad Aspects.
    """

    name: str
    outcome: Outcome


def offers(
    position: Position,
    richer: Position | None,
    wants: Sequence[tuple[int, int]],
    best: Outcome,
) -> tuple[Offer, ...]:
    """`richer` is the same position with one more group, where the purse can buy it."""
    # Where nothing tells the GM's Aspects apart, to swap their piles is no new play.
    swappable = position.count if position.alike and not wants else 0

    def gist(outcome: Outcome) -> list[int]:
        counts = _counts(outcome)
        return sorted(counts[:swappable]) + counts[swappable:]

    found: list[Offer] = []
    shown = [gist(best)]
    for offer in _candidates(position, richer, wants, best):
        if gist(offer.outcome) not in shown:
            shown.append(gist(offer.outcome))
            found.append(offer)
            if len(found) == MAX_OFFERS:
                break
    return tuple(found)


def headline(outcome: Outcome) -> str:
    """The name of a play that was ranked with no wants."""
    won = successes(outcome)
    if won == len(outcome.roll.aspects):
        return "every Aspect succeeds"
    if extra_bad(outcome):
        return "least harm"
    return "most successes without harm" if won else "nothing extra bad"


def _candidates(
    position: Position,
    richer: Position | None,
    wants: Sequence[tuple[int, int]],
    best: Outcome,
) -> Iterator[Offer]:
    """The most useful first."""
    names = position.names

    def traded(name: str, trade: Trade) -> Iterator[Offer]:
        outcome, aspect = _proven(position, (), trade), names[trade.place]
        floor = best.net if trade.place == position.currency else max(0, gain(best, aspect))
        if outcome and gain(outcome, aspect) > floor:
            yield Offer(name.format(aspect, _successes(successes(outcome))), outcome)

    if wants and (plain := _proven(position)):
        yield Offer(headline(plain), plain)
    if richer and (outcome := _proven(richer, wants)):
        more = outcome.spent - best.spent
        bought = more > 0 and _bought(best, outcome, wants)
        # A want of pay is before costs, so it can call for a group that only pays for itself.
        for_pay = any(place == position.currency for place, _ in wants)
        if bought and not (for_pay and _matched(position, outcome)):
            yield Offer(f"{more}¤ more {bought}", outcome)
    wanted = [place for place, _ in wants if place < position.count]
    first, *later = dict.fromkeys([*wanted, *range(position.count)])
    marked = position.marked
    yield from traded("highest {}", Trade(first))
    if position.currency is not None:
        yield from traded("most ¤", Trade(position.currency))
    for place in marked[:1]:
        yield from traded("most {}", Trade(place))
    if position.currency is not None:
        yield from traded("most ¤ with {1}", Trade(position.currency, after_successes=True))
    for place in marked[1:3]:
        yield from traded("most {}", Trade(place))
    for place in later[:2]:
        yield from traded("highest {}", Trade(place))


def _proven(
    position: Position, wants: Sequence[tuple[int, int]] = (), trade: Trade | None = None
) -> Outcome | None:
    """An unproven play might not live up to its name, so it is not offered."""
    work = Work(OFFER_LIMIT)
    try:
        outcome = find(Solver(position, work), wants, trade)
    except IllegalPlay:  # a wanted mark on Reputation, with none named to take it
        return None
    return outcome if work.proven else None


def _matched(position: Position, outcome: Outcome) -> bool:
    """Whether a play within the budget may be as good on every count."""
    held = [
        (place, 0 if place == position.currency else result.tier or 0)
        for place, result in enumerate(outcome.aspects.values())
        if result.tier != EXTRA_BAD
    ]
    trade = None if position.currency is None else Trade(position.currency)
    rival = _proven(position, held, trade)
    return not rival or all(map(ge, _counts(rival), _counts(outcome)))


def _bought(best: Outcome, outcome: Outcome, wants: Sequence[tuple[int, int]]) -> str | None:
    """The first line of the ranking that the extra group improves, in words."""
    roll = best.roll
    for place, least in wants:
        aspect = roll.all_aspects[place]
        if meets(outcome, aspect, least) and not meets(best, aspect, least):
            if not least:
                return f"saves {aspect} from extra bad"
            if roll.pays(aspect):
                return f"buys {outcome.earned}¤ of pay"
            return f"buys Tier {gain(outcome, aspect)} on {aspect}"
    if extra_bad(outcome) < extra_bad(best):
        saved = extra_bad(best) - extra_bad(outcome)
        return f"saves {'an Aspect' if saved == 1 else f'{saved} Aspects'} from extra bad"
    if successes(outcome) > successes(best):
        if successes(outcome) == len(roll.aspects):
            return "buys success on every Aspect"
        return f"buys {'a success' if successes(outcome) == 1 else _successes(successes(outcome))}"
    for aspect, old, new in zip(roll.aspects, tiers(best), tiers(outcome), strict=True):
        if new > max(0, old):
            return f"buys Tier {new} on {aspect}"
    return f"buys {outcome.earned}¤ of pay" if outcome.net > best.net else None


def _successes(count: int) -> str:
    return f"{count} success{'es' * (count != 1)}"


def _counts(outcome: Outcome) -> list[int]:
    return [gain(outcome, aspect) for aspect in outcome.aspects]
