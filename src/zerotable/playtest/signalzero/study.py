"""What a Signal Zero report looks at."""

from dataclasses import dataclass, replace
from typing import Self

from zerotable.limits import MAX_POOL
from zerotable.signalzero import Character, Kind, Pool, Rulings, gather, plain_pool
from zerotable.wording.numbers import count, dice

SKILLSETS = range(6)
ASPECT_COUNTS = range(1, 6)
CAMPAIGN_ROLLS = 40

_SIMULATED_POOLS = (4, 6, 8, 10, 12, 16, 20, 24)
_ROLLS_PER_CAMPAIGN = 20
_FEWEST_CAMPAIGNS = 30  # below this, a normal interval for a mean is too narrow


@dataclass(frozen=True, kw_only=True)
class Study:
    """The size of the simulations, and the reference roll: by default the published example's."""

    seed: int
    rolls: int
    pool: int = 12
    skillset: int = 3
    aspects: int = 3
    purse: int = 5
    expenses: int = 0
    character: Character | None = None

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
    def pools(self) -> list[int]:
        """The pool sizes that are simulated."""
        return sorted({*_SIMULATED_POOLS, self.pool})

    @property
    def skillsets(self) -> list[int]:
        return sorted({*SKILLSETS, self.skillset})

    @property
    def campaigns(self) -> int:
        return max(_FEWEST_CAMPAIGNS, self.rolls // _ROLLS_PER_CAMPAIGN)

    @property
    def setting(self) -> str:
        return f"{dice(self.pool)}, Skillset {self.skillset} and {count(self.aspects, 'Aspect')}"

    def gathered(self, size: int, rulings: Rulings) -> Pool:
        return plain_pool(size, skillset=self.skillset, rulings=rulings)


def best_traits(character: Character) -> list[tuple[str, int]]:
    """The highest-ranked trait of each kind that adds dice, with its Rank."""
    kinds = character.attributes, character.behaviors, character.reputations, character.equipment
    return [max(ranks.items(), key=lambda trait: trait[1]) for ranks in kinds if ranks]
