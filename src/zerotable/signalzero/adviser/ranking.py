"""The order in which the lines of the ranking are settled, and how two plays compare."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from zerotable.signalzero.adviser.dealer import Dealer, OutOfWork
from zerotable.signalzero.adviser.position import Position
from zerotable.signalzero.adviser.search import Search
from zerotable.signalzero.outcome import Outcome
from zerotable.signalzero.rulings import EXTRA_BAD


class Trade(NamedTuple):
    """An Aspect to put first, as soon as harm is avoided or else once the successes are won."""

    place: int
    after_successes: bool = False


def find(
    position: Position,
    dealer: Dealer,
    wants: Sequence[tuple[int, int]] = (),
    trade: Trade | None = None,
) -> Outcome:
    """The best play that the dealer's steps are enough to find."""
    if position.fresh or not position.harmed:
        return _settled(position, dealer, wants, trade)
    # Dice begun on a standard Aspect may be extra bad. Each choice of those to save is searched.
    others = [place for place in position.harmed if place != position.currency]
    choices = [others[:saved] for saved in range(len(others), -1, -1)]
    if position.currency in position.harmed:
        choices = [[position.currency, *choice] for choice in choices] + choices
    found = []
    for choice in choices:
        found.append(_settled(position, dealer, [*wants, *((p, 0) for p in choice)], trade))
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
    return sum(result.tier == EXTRA_BAD for result in outcome.aspects.values())


def successes(outcome: Outcome) -> int:
    return sum(tier > 0 for tier in tiers(outcome))


def gain(outcome: Outcome, aspect: str) -> int:
    """An Aspect's tier, or on Currency what the roll does to the purse."""
    return outcome.net if outcome.roll.pays(aspect) else outcome.aspects[aspect].tier or 0


def _settled(
    position: Position, dealer: Dealer, wants: Sequence[tuple[int, int]], trade: Trade | None
) -> Outcome:
    search = Search(position, dealer)
    with suppress(OutOfWork):
        for place, least in wants:
            search.want(place, least)
        search.fewest_extra_bad()
        if trade:
            if trade.after_successes:
                search.most_successes()
            if trade.place == position.currency:
                search.most_money()
            else:
                search.highest(trade.place)
        search.most_successes()
        search.most_tiers()
        search.most_money()
        search.even_tiers()
        search.most_marks()
    return position.outcome(search.play())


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
