"""The best play under a ranking, from one search or, where a begun play did harm, from several."""

from collections.abc import Sequence

from zerotable.errors import IllegalPlay
from zerotable.signalzero.adviser.position import Position
from zerotable.signalzero.adviser.ranking import Criterion, Wanted, fewest_extra_bad, rank
from zerotable.signalzero.adviser.search import Search
from zerotable.signalzero.adviser.solver import Solver
from zerotable.signalzero.outcome import Outcome
from zerotable.signalzero.rulings import CURRENCY, EXTRA_BAD


def best_outcome(
    position: Position, criteria: Sequence[Criterion], steps: int
) -> tuple[Outcome, bool]:
    """The best play that `steps` of work can find, and whether it is proven the best."""
    solver = Solver(position, steps)
    harmed = _harmed(position.begun) if position.begun else []
    if not harmed:
        return Search(solver).run(criteria), solver.proven
    # `Search` saves only the GM's Aspects from extra bad, so it gets the standard ones as wants.
    cut, found = criteria.index(fewest_extra_bad), []
    for saved in _rescues(harmed):
        try:
            found.append(Search(solver).run([*criteria[:cut], *saved, *criteria[cut:]]))
        except IllegalPlay:
            # Saving Reputation can win a mark that has no Reputation to go to.
            if not saved:
                raise
            solver.proven = False
        if len(found) == 1 and not fewest_extra_bad(found[0]):
            break
    return max(found, key=lambda play: (rank(play, criteria), _marks(play))), solver.proven


def _harmed(begun: Outcome) -> list[str]:
    """The standard Aspects that are extra bad, the nearest to safe first."""
    names = [name for name in begun.roll.standard_aspects if begun.aspects[name].tier == EXTRA_BAD]
    return sorted(names, key=lambda name: -begun.aspects[name].total)


def _rescues(harmed: list[str]) -> list[list[Wanted]]:
    """The choices of Aspects to save, all of them first. Only Currency's rescue can pay."""
    others = [Wanted(name, 0) for name in harmed if name != CURRENCY]
    choices = [others[:saved] for saved in range(len(others), -1, -1)]
    if CURRENCY in harmed:
        return [[Wanted(CURRENCY, 0), *choice] for choice in choices] + choices
    return choices


def _marks(play: Outcome) -> list[int]:
    return [play.aspects[name].tier or 0 for name in play.roll.standard_aspects if name != CURRENCY]
