"""From a pool and a player's wants to the odds, with what one more die or group would add."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from zerotable import names
from zerotable.errors import IllegalPlay, OverLimit, Unreadable
from zerotable.limits import MAX_ASPECTS, MAX_COINS, MAX_POOL, at_most, quote, whole
from zerotable.signalzero.goal_odds.counting import counter, diagram_for
from zerotable.signalzero.goal_odds.diagram import FACES
from zerotable.signalzero.pool import Pool
from zerotable.signalzero.rulings import REPUTATION
from zerotable.signalzero.wants import Wants, checked_want, needed_total


@dataclass(frozen=True)
class Odds:
    """The chance of a goal with `pool` dice, keeping at most `groups` groups.

    The other two are whole chances, not gains, and None where they would pass a limit.
    """

    pool: int
    groups: int
    chance: Fraction
    with_one_more_die: Fraction | None
    with_one_more_group: Fraction | None

    def as_data(self) -> dict[str, Any]:
        """The keys of `signal odds --json`."""
        return {
            key: str(value) if isinstance(value, Fraction) else value
            for key, value in vars(self).items()
        }


def odds(pool: Pool, wants: Wants, *, budget: int = 0, standard: bool = True) -> Odds:
    """The chance that some legal play meets every want, spending at most `budget` on groups."""
    return odds_by_pool(pool, [pool.size], wants, budget=budget, standard=standard)[0]


def odds_by_pool(
    pool: Pool, sizes: Iterable[int], wants: Wants, *, budget: int = 0, standard: bool = True
) -> tuple[Odds, ...]:
    """`odds` at each of `sizes`, with this pool's Skillset, purse and rulings."""
    checked = [whole(size, "The number of dice in a pool", 1, MAX_POOL) for size in sizes]
    needs = _needs(pool, wants, standard)
    groups = pool.groups_within(whole(budget, "The budget", 0, MAX_COINS))
    if not checked:
        return ()
    with diagram_for(needs, max(checked)) as diagram:
        by_size = counter(diagram)
        plain = by_size(groups)
        try:
            wider = by_size(groups + 1) if groups < FACES else plain
        except OverLimit:
            wider = []
    return tuple(
        Odds(size, groups, plain[size], _at(plain, size + 1), _at(wider, size)) for size in checked
    )


def _at(by_size: list[Fraction], size: int) -> Fraction | None:
    return by_size[size] if size < len(by_size) else None


def _needs(pool: Pool, wants: Wants, standard: bool) -> list[int]:
    """The total that each want needs."""
    pairs = list(wants.items() if isinstance(wants, Mapping) else wants)
    if not pairs:
        raise IllegalPlay("The odds need at least one want, such as Accuracy=2.")
    for pair in pairs:
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            given = wants if isinstance(wants, str) else pair
            raise Unreadable(f"A want is an Aspect and its least tier, not {quote(given)}.")
    offered = pool.rulings.standard_aspects if standard else ()
    typed = names.distinct((name for name, _ in pairs), "wanted Aspect")
    aspects = names.distinct(
        (names.find(n, offered, "Aspect") if names.matches(n, offered) else n for n in typed),
        "wanted Aspect",
    )
    at_most(sum(name not in offered for name in aspects), MAX_ASPECTS, "GM's Aspects in a roll")
    needs = []
    for aspect, (_, typed_least) in zip(aspects, pairs, strict=True):
        least = checked_want(aspect, typed_least)
        marks = least and aspect == REPUTATION and aspect in offered
        if marks and pool.character and not pool.character.reputations:
            raise IllegalPlay(f"{pool.character.name} has no Reputation to win a mark for.")
        needs.append(needed_total(pool.rulings, aspect, least, standard=aspect in offered))
    return needs
