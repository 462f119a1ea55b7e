"""What the adviser is asked, and what it answers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from zerotable.limits import MAX_COINS, at_most, whole
from zerotable.signalzero.adviser.offers import Offer, headline, offers
from zerotable.signalzero.adviser.position import Position
from zerotable.signalzero.adviser.ranking import find, meets
from zerotable.signalzero.adviser.solver import Solver
from zerotable.signalzero.adviser.work import WORK_LIMIT, Work
from zerotable.signalzero.outcome import Outcome, Play, read
from zerotable.signalzero.rolling import Roll
from zerotable.signalzero.wants import Wants, checked_want

MAX_WANTS = 64


@dataclass(frozen=True)
class Advice:
    """The best play, and `name`, a few words on what it is best at.

    `unmet` names the Aspects whose want cannot be met together with those before it. `proven` is
    false where the work limit cut the search short, so that a better play may exist.
    """

    best: Outcome
    unmet: tuple[str, ...] = ()
    proven: bool = True
    offers: tuple[Offer, ...] = ()
    name: str = "best play"

    def as_data(self) -> dict[str, Any]:
        """The keys of `signal advise --json`."""
        return {
            **self.best.as_data(),
            "name": self.name,
            "unmet": list(self.unmet),
            "proven": self.proven,
            "offers": [{"name": offer.name, **offer.outcome.as_data()} for offer in self.offers],
        }


def best_play(
    roll: Roll, wants: Wants = (), *, budget: int = 0, begun: Play | None = None
) -> Advice:
    """The single best play for the wants, in their order, spending at most `budget` on groups.

    Dice of a `begun` play stay where they are, and the groups that it bought count toward
    the budget.
    """
    position = Position(roll, _checked_budget(budget), read(roll, begun) if begun else None)
    return _best(position, _placed(roll, wants))


def advise(roll: Roll, wants: Wants = (), *, budget: int = 0, begun: Play | None = None) -> Advice:
    """`best_play`, with a few really different plays on offer beside it."""
    budget, start = _checked_budget(budget), read(roll, begun) if begun else None
    position, asked = Position(roll, budget, start), _placed(roll, wants)
    advice = _best(position, asked)
    richer = Position(roll, position.costs[-1] + roll.rulings.group_cost, start)
    buys = richer if len(richer.keeps) > len(position.keeps) else None
    return replace(advice, offers=offers(position, buys, asked, advice.best))


def _best(position: Position, wants: list[tuple[int, int]]) -> Advice:
    work = Work(WORK_LIMIT)
    best = find(Solver(position, work), wants)
    if not wants:
        return Advice(best, (), work.proven, (), headline(best))
    names = position.names
    missed = [names[place] for place, least in wants if not meets(best, names[place], least)]
    name = "closest to your wants" if missed else "every want met"
    return Advice(best, tuple(dict.fromkeys(missed)), work.proven, (), name)


def _checked_budget(budget: object) -> int:
    return whole(budget, "The budget", 0, MAX_COINS)


def _placed(roll: Roll, wants: Wants) -> list[tuple[int, int]]:
    """Each want as the place of its Aspect and the least that it asks for."""
    if not wants:
        return []
    pairs = list(wants.items() if isinstance(wants, Mapping) else wants)
    at_most(len(pairs), MAX_WANTS, "wants")
    named = [(roll.aspect(typed), least) for typed, least in pairs]
    return [(roll.all_aspects.index(name), checked_want(name, least)) for name, least in named]
