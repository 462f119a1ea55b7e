"""A roll whose dice have landed in their Number Groups, and that waits for its play."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any, Self

from zerotable import names
from zerotable.dice import Dice, SystemDice
from zerotable.errors import Ambiguous, IllegalPlay
from zerotable.limits import MAX_ASPECTS, MAX_COINS, at_most, quote, whole
from zerotable.signalzero.character import Kind
from zerotable.signalzero.pool import Pool
from zerotable.signalzero.roll_data import roll_fields
from zerotable.signalzero.rulings import CURRENCY, EXTRA_BAD, Rulings


@dataclass(frozen=True)
class Group:
    """A Number Group: the dice that show one face."""

    count: int
    face: int


@dataclass(frozen=True)
class Roll:
    """`aspects` are the GM's, and `standard_aspects` the others on offer.

    `mark` is the Reputation that takes this roll's marks, if there is one.
    """

    pool: Pool
    dice: tuple[int, ...]
    aspects: tuple[str, ...]
    standard_aspects: tuple[str, ...] = ()
    expenses: int = 0
    mark: str | None = None

    def __post_init__(self) -> None:
        if len(self.dice) != self.pool.size:
            raise IllegalPlay(f"The pool has {self.pool.size} dice, not {len(self.dice)}.")
        vars(self).update(
            dice=tuple(sorted(whole(face, "A d10's face", 1, 10) for face in self.dice)),
            aspects=checked_aspects(self.aspects, self.standard_aspects),
            expenses=whole(self.expenses, "Expenses", 0, MAX_COINS),
            mark=_marked_reputation(self.pool, self.mark),
        )

    @property
    def rulings(self) -> Rulings:
        return self.pool.rulings

    @property
    def groups(self) -> tuple[Group, ...]:
        return tuple(Group(count, face) for face, count in Counter(self.dice).items())

    @property
    def all_aspects(self) -> tuple[str, ...]:
        return self.aspects + self.standard_aspects

    def aspect(self, typed: str) -> str:
        """The Aspect that a typed name means."""
        return names.find(typed, self.all_aspects, "Aspect", "in this roll")

    def pays(self, aspect: str) -> bool:
        """Whether an Aspect gives ¤ in place of tiers."""
        return aspect == CURRENCY and aspect in self.standard_aspects

    def tier(self, aspect: str, total: int) -> int | None:
        """What a total on an Aspect is. None: an empty standard Aspect, or Currency that pays."""
        if aspect in self.standard_aspects and not total:
            return None
        tier = self.rulings.tier(total)
        return None if self.pays(aspect) and tier != EXTRA_BAD else tier

    @classmethod
    def from_data(cls, data: object) -> Self:
        """A roll from `as_data`, from the JSON of a `signal` command, or from a table's `roll`.

        A table's roll has no `sheet`, so no purse is checked.
        """
        return cls(**roll_fields(data))

    def as_data(self) -> dict[str, Any]:
        """The inverse of `from_data`. `pool` and `free_groups` follow from the other keys."""
        pool = self.pool
        return {
            "pool": pool.size,
            "sources": [asdict(source) for source in pool.sources],
            "dice": list(self.dice),
            "skillset": pool.skillset,
            "skillset_name": pool.skillset_name,
            "free_groups": pool.free_groups,
            "aspects": list(self.aspects),
            "standard_aspects": list(self.standard_aspects),
            "expenses": self.expenses,
            "mark": self.mark,
            "rulings": self.rulings.as_data(),
            "sheet": pool.character.as_data() if pool.character else None,
        }


def roll(
    pool: Pool,
    aspects: Iterable[str],
    *,
    dice: Dice | None = None,
    expenses: int = 0,
    standard: bool = True,
    mark: str | None = None,
) -> Roll:
    """Roll a pool for the GM's Aspects, by default with the operating system's dice."""
    faces = (dice or SystemDice()).pool(pool.size)
    offered = pool.rulings.standard_aspects if standard else ()
    return Roll(pool, faces, tuple(aspects), offered, expenses, mark)


def checked_aspects(typed: Iterable[str], standard: Iterable[str]) -> tuple[str, ...]:
    """The GM's Aspects, cleaned, where none repeats another or a standard one."""
    aspects = names.distinct(typed, "Aspect")
    if not aspects:
        raise IllegalPlay("A roll needs at least one Aspect, such as Speed or Accuracy.")
    at_most(len(aspects), MAX_ASPECTS, "GM's Aspects in a roll")
    taken = set(map(names.key, standard))
    for aspect in aspects:
        if names.key(aspect) in taken:
            raise Ambiguous(f"{quote(aspect)} is a standard Aspect, so it is on offer already.")
    return aspects


def _marked_reputation(pool: Pool, typed: str | None) -> str | None:
    character = pool.character
    if typed is not None:
        if not character:
            return names.clean(typed, "The Reputation's name")
        return names.find(typed, character.reputations, "Reputation", f"on {character.name}")
    rolled = [source.name for source in pool.sources if source.kind == Kind.REPUTATION]
    if not rolled and character and len(character.reputations) == 1:
        return next(iter(character.reputations))
    return rolled[0] if rolled else None
