"""The order in which the lines of the ranking are settled, and how two plays compare."""

from collections.abc import Sequence
from typing import NamedTuple

from zerotable.errors import IllegalPlay
from zerotable.signalzero.adviser.search import Search
from zerotable.signalzero.adviser.solver import Solver
from zerotable.signalzero.adviser.work import OutOfWork
from zerotable.signalzero.outcome import Outcome
from zerotable.signalzero.rulings import EXTRA_BAD


class Trade(NamedTuple):
    """An Aspect to put first, as soon as harm is avoided or else once the successes are won."""

    place: int
    after_successes: bool = False


def find(
    solver: Solver,
    wants: Sequence[tuple[int, int]] = (),
    trade: Trade | None = None,
) -> Outcome:
    """The best play that the solver's steps are enough to find."""
    position = solver.position
    if position.fresh or not position.harmed:
        return _settled(solver, wants, trade)
    # Dice begun on a standard Aspect may be extra bad. Each choice of those to save is searched.
    others = [place for place in position.harmed if place != position.currency]
    choices = [others[:saved] for saved in range(len(others), -1, -1)]
    if position.currency in position.harmed:
        choices = [[position.currency, *choice] for choice in choices] + choices
    found = []
    for choice in choices:
        try:
            found.append(_settled(solver, [*wants, *((place, 0) for place in choice)], trade))
        except IllegalPlay:
            # Saving Reputation can win a mark that has no Reputation to go to.
            if not choice:
                raise
            solver.work.proven = False
        if len(found) == 1 and not extra_bad(found[0]):
            break
    return max(found, key=lambda outcome: _standing(outcome, wants, trade))


def meets(outcome: Outcome, aspect: str, least: int) -> bool:
    tier = outcome.aspects[aspect].tier or 0
    return tier != EXTRA_BAD and (outcome.earned if outcome.roll.pays(aspect) else tier) >= least


def tiers(outcome: Outcome) -> list[int]:
    """The tiers of the GM's Aspects."""
    return [outcome.aspects[name].tier or 0 for name in outcome.roll.aspects]


def extra_bad(outcome: Outcome) -> int:
    return [result.tier for result in outcome.aspects.values()].count(EXTRA_BAD)


def successes(outcome: Outcome) -> int:
    return len([tier for tier in tiers(outcome) if tier > 0])


def gain(outcome: Outcome, aspect: str) -> int:
    """An Aspect's tier, or on Currency what the roll does to the purse."""
    return outcome.net if outcome.roll.pays(aspect) else outcome.aspects[aspect].tier or 0


def _settled(solver: Solver, wants: Sequence[tuple[int, int]], trade: Trade | None) -> Outcome:
    search = Search(solver)
    try:
        for place, least in wants:
            search.want(place, least)
        if trade or not search.every_success():
            search.fewest_extra_bad()
            if trade:
                _trade(search, trade)
            search.most_successes()
        search.most_tiers()
        search.most_money()
        search.even_tiers()
        search.earlier_aspects()
        search.most_marks()
    except OutOfWork:
        solver.work.proven = False
    return solver.position.outcome(search.piles)


def _trade(search: Search, trade: Trade) -> None:
    if trade.after_successes:
        search.most_successes()
    if trade.place == search.position.currency:
        search.most_money()
    else:
        search.highest(trade.place)


def _standing(
    outcome: Outcome, wants: Sequence[tuple[int, int]], trade: Trade | None
) -> tuple[object, ...]:
    names, reached = outcome.roll.all_aspects, tiers(outcome)
    return (
        [meets(outcome, names[place], least) for place, least in wants],
        -extra_bad(outcome),
        trade and (trade.after_successes and successes(outcome), gain(outcome, names[trade.place])),
        successes(outcome),
        sum(tier for tier in reached if tier > 0),
        outcome.net,
        -outcome.spent,
        sorted(reached),
        reached,
        [gain(outcome, name) for name in outcome.roll.standard_aspects],
    )
