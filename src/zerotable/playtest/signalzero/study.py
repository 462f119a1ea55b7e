"""What Signal Zero's questions are asked about."""

from dataclasses import dataclass, field, replace
from typing import Self

from zerotable.limits import MAX_ASPECTS, MAX_COINS, MAX_POOL, MAX_RANK, MAX_RULING, MAX_WANT
from zerotable.playtest.evidence import Evidence
from zerotable.ruling import declare
from zerotable.signalzero import Character, Kind, Pool, Rulings, gather, plain_pool
from zerotable.signalzero.rulings import DEFAULT_RULINGS
from zerotable.wording.numbers import coins, count, dice

SKILLSETS = range(6)

_ASPECT_COUNTS = range(1, 6)
_PLOTTED = 30
_SIMULATED_POOLS = (4, 6, 8, 10, 12, 16, 20, 24)


@dataclass(frozen=True, kw_only=True)
class Situation:
    """The reference roll: by default the published example's."""

    pool: int = declare(12, "Dice", "The size of the pool.", least=1, most=MAX_POOL)
    skillset: int = declare(3, "Skillset", "Each Rank keeps one more group.", most=MAX_RANK)
    aspects: int = declare(3, "Aspects", "How many the GM names.", least=1, most=MAX_ASPECTS)
    pay: int = declare(0, "Pay wanted", "The least ¤ that a roll has to pay too.", most=MAX_WANT)
    budget: int = declare(0, "Budget", "The ¤ that a roll may spend on groups.", most=MAX_COINS)
    expenses: int = declare(0, "Expenses", "The ¤ that the GM charges a roll.", most=MAX_RULING)
    purse: int = declare(5, "Purse", "The ¤ that a campaign starts with.", most=MAX_RULING)


@dataclass(frozen=True, kw_only=True)
class Study(Situation):
    """A situation under some rulings, with the evidence so far."""

    rulings: Rulings = DEFAULT_RULINGS
    evidence: Evidence = field(default_factory=Evidence)
    character: Character | None = None
    thorough: bool = False

    def of(self, character: Character) -> Self:
        """This study, with the character's best roll without a fee as its reference roll."""
        # Refuses a character who lacks an Attribute or a Behavior, in the words of any roll.
        needed = (character.attributes, Kind.ATTRIBUTE), (character.behaviors, Kind.BEHAVIOR)
        gather(character, [f"{kind}:{next(iter(ranks))}" for ranks, kind in needed if ranks])
        return replace(
            self,
            pool=min(MAX_POOL, sum(rank for _, rank in best_traits(character))),
            skillset=max(character.skillsets.values(), default=0),
            purse=character.currency,
            character=character,
        )

    @property
    def plotted(self) -> range:
        """The pool sizes on a chart of exact odds."""
        return range(1, max(_PLOTTED, self.pool) + 1)

    @property
    def pools(self) -> list[int]:
        """The pool sizes that are simulated."""
        return sorted({*_SIMULATED_POOLS, self.pool})

    @property
    def skillsets(self) -> list[int]:
        return sorted({*SKILLSETS, self.skillset})

    @property
    def aspect_counts(self) -> list[int]:
        return sorted({*_ASPECT_COUNTS, self.aspects})

    @property
    def surveyed(self) -> list[int]:
        """The numbers of Aspects for a question that is not about their number."""
        return self.aspect_counts if self.thorough else [self.aspects]

    @property
    def named_aspects(self) -> str:
        return count(self.aspects, "Aspect")

    @property
    def setting(self) -> str:
        budget = f", a budget of {coins(self.budget)}" if self.budget else ""
        return f"{dice(self.pool)}, Skillset {self.skillset}{budget} and {self.named_aspects}"

    @property
    def paid(self) -> str:
        """What follows a goal that has to pay too."""
        return f" with {coins(self.pay)} of pay" if self.pay else ""

    @property
    def introduction(self) -> str:
        whose = "the published example's"
        if self.character:
            whose = f"the best that {self.character.name} can gather without a fee"
        return (
            "A player rolls a pool of d10, keeps a few groups of matching dice, and shares them "
            "among the GM's Aspects. To succeed everywhere is to reach Tier 1 or better on all of "
            f"those. Unless a figure says otherwise, the roll is {whose}: {self.setting}."
        )

    @property
    def settings(self) -> dict[str, int]:
        """The flags that make its report again."""
        return {"seed": self.evidence.seed, "rolls": self.evidence.rolls, "expenses": self.expenses}

    def gathered(self, size: int) -> Pool:
        return plain_pool(size, skillset=self.skillset, rulings=self.rulings)


def aspect_heads(counts: list[int]) -> list[str]:
    return [count(aspects, "Aspect") for aspects in counts]


def best_traits(character: Character) -> list[tuple[str, int]]:
    """The highest-ranked trait of each kind that adds dice, with its Rank."""
    kinds = character.attributes, character.behaviors, character.reputations, character.equipment
    return [max(ranks.items(), key=lambda trait: trait[1]) for ranks in kinds if ranks]
