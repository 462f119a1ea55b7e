"""What a designer wants of the rules: that some roll has some chance."""

import re
from dataclasses import dataclass, fields
from fractions import Fraction
from typing import Any, Self

from zerotable import names
from zerotable.errors import Ambiguous, OutOfRange, Unreadable
from zerotable.limits import MAX_ASPECTS, MAX_NAME, MAX_NOTE, MAX_WANT, plain_signs, quote, whole
from zerotable.signalzero import Rulings, plain_pool
from zerotable.signalzero.rulings import CURRENCY
from zerotable.signalzero.wants import OUT_OF_REACH, checked_budget, needed_total
from zerotable.wording.numbers import coins, count, dice, percent

_EXAMPLE = "pool=12,skillset=3,aspects=3,chance=90%"
_REQUIRED = ("pool", "aspects", "chance")


@dataclass(frozen=True, kw_only=True)
class Aim:
    """The `chance` that each of the GM's Aspects reaches `tier`, with at least `pay` ¤ of pay."""

    pool: int
    skillset: int = 0
    aspects: int
    tier: int = 1
    pay: int = 0
    budget: int = 0
    chance: Fraction

    def __post_init__(self) -> None:
        pool = plain_pool(self.pool, skillset=self.skillset)
        vars(self).update(
            pool=pool.size,
            skillset=pool.skillset,
            aspects=whole(self.aspects, "The number of Aspects", 1, MAX_ASPECTS),
            tier=whole(self.tier, "The tier", 0, MAX_WANT),
            pay=whole(self.pay, "The pay", 0, MAX_WANT),
            budget=checked_budget(self.budget),
            chance=_chance(self.chance),
        )

    @classmethod
    def read(cls, text: str, *, labelled: bool = False) -> Self:
        """From `pool=12,skillset=3,aspects=3,chance=90%`. `labelled` text comes from a form."""
        line = plain_signs(names.one_line(text, "An aim", MAX_NOTE)).strip(",; ")
        pairs = [it.split("=") for it in re.split(r"[,; ]+(?=[^\W\d]+ ?=)", line)]
        if any(len(pair) != 2 for pair in pairs):
            if labelled:
                raise Unreadable("Each of its boxes takes one number.")
            raise Unreadable(f"Cannot read the aim {quote(text)}. Write it like {_EXAMPLE}.")
        names.distinct((key for key, _ in pairs), "aim's key")
        keys, where = [it.name for it in fields(cls)], f"the aim {quote(text)}"
        given = names.fields(dict(pairs), keys, where, () if labelled else _REQUIRED)
        # What a form lacks is an empty box, which is refused in words.
        values: dict[str, Any] = dict.fromkeys(_REQUIRED, "") | given
        return cls(**values)

    def demand(self, rulings: Rulings) -> tuple[tuple[int, ...], int]:
        """All that its odds take from the rulings: the totals to reach, and the groups to keep."""
        need = needed_total(rulings, "Aspect", self.tier, standard=False)
        pool = plain_pool(self.pool, skillset=self.skillset, rulings=rulings)
        needs, groups = (need,) * self.aspects, pool.groups_within(self.budget)
        if not self.pay:
            return needs, groups
        return (*needs, total_for_pay(rulings, self.pay)), min(groups, pool.paid_groups)

    @property
    def words(self) -> str:
        tier = f"Tier {self.tier}" if self.tier else "nothing extra bad"
        pay = f" and {coins(self.pay)} of pay" if self.pay else ""
        budget = f" and {coins(self.budget)} to spend" if self.budget else ""
        return (
            f"{percent(self.chance)} for {tier} on {count(self.aspects, 'Aspect')}{pay}, with "
            f"{dice(self.pool)}, Skillset {self.skillset}{budget}"
        )


def total_for_pay(rulings: Rulings, pay: int) -> int:
    """The least total on Currency that pays this much. Without Currency, no total does."""
    if pay and CURRENCY not in rulings.standard_aspects:
        return OUT_OF_REACH
    return needed_total(rulings, CURRENCY, pay, standard=True)


def _chance(value: object) -> Fraction:
    """From `90%`, `0.9` or `9/10`."""
    text = plain_signs(str(value)).replace(",", ".")
    found = re.fullmatch(r"(\d*\.?\d+|\d+/[1-9]\d*) ?(%?)", text) if len(text) <= MAX_NAME else None
    if not found:
        raise Unreadable(f"A chance is written like 90% or 0.9, not {quote(value)}.")
    chance = Fraction(found[1]) / (100 if found[2] else 1)
    if isinstance(value, str) and not found[2] and 1 <= chance <= 100:
        raise Ambiguous(
            f"The chance {quote(value)} needs its sign: write {found[1]}%, or 100% for a certainty."
        )
    if chance > 1:
        raise OutOfRange(f"A chance must be from 0% to 100%, not {quote(value)}.")
    return chance
