"""What the adviser is asked, and what it answers."""

from dataclasses import dataclass, replace
from typing import Any

from zerotable.limits import MAX_WANTS, at_most
from zerotable.signalzero.adviser.best import best_outcome
from zerotable.signalzero.adviser.offers import Offer, offers
from zerotable.signalzero.adviser.position import Position
from zerotable.signalzero.adviser.ranking import Wanted, ranking
from zerotable.signalzero.outcome import Outcome, Play, read
from zerotable.signalzero.rolling import Roll
from zerotable.signalzero.wants import Wants, checked_budget, checked_want, want_pairs

WORK_LIMIT = 1_500_000


@dataclass(frozen=True)
class Advice:
    """The best play for the `wants`. `wording/advice.py` names it and the offers.

    `unmet` names the Aspects whose want cannot be met together with those before it. `proven` is
    false where the work limit cut the search short, so that a better play may exist.
    """

    best: Outcome
    unmet: tuple[str, ...] = ()
    proven: bool = True
    offers: tuple[Offer, ...] = ()
    wants: tuple[Wanted, ...] = ()

    def as_data(self) -> dict[str, Any]:
        """The keys of `signal advise --json`, less the plays' names."""
        return {
            **self.best.as_data(),
            "unmet": list(self.unmet),
            "proven": self.proven,
            "offers": [offer.outcome.as_data() for offer in self.offers],
        }


def best_play(
    roll: Roll, wants: Wants = (), *, budget: int = 0, begun: Play | None = None
) -> Advice:
    """The single best play for the wants, in their order, spending at most `budget` on groups.

    Dice of a `begun` play stay where they are, and the groups that it bought count toward
    the budget.
    """
    return _advice(*_checked(roll, wants, budget, begun))


def advise(roll: Roll, wants: Wants = (), *, budget: int = 0, begun: Play | None = None) -> Advice:
    """`best_play`, with a few really different plays on offer beside it."""
    position, wanted = _checked(roll, wants, budget, begun)
    advice = _advice(position, wanted)
    return replace(advice, offers=tuple(offers(position, wanted, advice.best)))


def _advice(position: Position, wants: list[Wanted]) -> Advice:
    best, proven = best_outcome(position, ranking(wants), WORK_LIMIT)
    unmet = tuple(dict.fromkeys(want.aspect for want in wants if not want(best)))
    return Advice(best, unmet, proven, wants=tuple(wants))


def _checked(
    roll: Roll, wants: Wants, budget: int, begun: Play | None
) -> tuple[Position, list[Wanted]]:
    position = Position.of(roll, checked_budget(budget), read(roll, begun) if begun else None)
    pairs = want_pairs(wants)
    at_most(len(pairs), MAX_WANTS, "wants")
    named = [(roll.aspect(typed), least) for typed, least in pairs]
    return position, [Wanted(name, checked_want(name, least)) for name, least in named]
