"""Gathering a pool: where each die comes from, and what the extra traits cost."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from zerotable import names, notation
from zerotable.errors import CannotAfford, IllegalPlay, OutOfRange, Unreadable
from zerotable.limits import MAX_POOL, MAX_RANK, MAX_TRAITS, at_most, quote, whole
from zerotable.signalzero.character import Character, Kind, Trait
from zerotable.signalzero.rulings import DEFAULT_RULINGS, Rulings

OPPONENT = "opponent"
PLAIN = "plain"
SITUATION = "situation"
MAX_SITUATION = 20

Against = Mapping[str, int] | Iterable[tuple[str, int]]


@dataclass(frozen=True)
class Source:
    """Some of a pool's dice. `kind` is a trait's `Kind`, `"opponent"` or `"plain"`.

    Or it is `"situation"`: then `name` is the GM's reason, and `dice` below 0 are taken away.
    """

    kind: str
    name: str
    dice: int
    cost: int = 0


@dataclass(frozen=True)
class Pool:
    """Dice that are ready to roll. Make one with `gather` or `plain_pool`."""

    sources: tuple[Source, ...]
    skillset: int = 0
    skillset_name: str | None = None
    character: Character | None = None
    rulings: Rulings = DEFAULT_RULINGS

    def __post_init__(self) -> None:
        at_most(self.size, MAX_POOL, "dice in a pool")
        if self.character and self.cost > max(0, self.character.currency):
            raise CannotAfford(
                f"The extra traits cost {self.cost}¤ and "
                f"{self.character.name} has {self.character.currency}¤."
            )

    @property
    def size(self) -> int:
        """Whatever the situation takes, one die stays."""
        return max(1, sum(source.dice for source in self.sources))

    @property
    def cost(self) -> int:
        """The ¤ for extra traits, paid when the dice are rolled."""
        return sum(source.cost for source in self.sources)

    @property
    def purse(self) -> int | None:
        """The ¤ left to buy groups with, or None where there is no purse to check."""
        return self.character.currency - self.cost if self.character else None

    @property
    def free_groups(self) -> int:
        return self.rulings.free_groups + self.skillset

    def group_cost(self, groups: int) -> int:
        """The ¤ that it costs to keep this many groups."""
        return max(0, groups - self.free_groups) * self.rulings.group_cost

    @property
    def paid_groups(self) -> int:
        """The most groups that a play can keep and still be paid."""
        return 10 if self.rulings.pay_with_bought_groups else self.free_groups

    def groups_within(self, budget: int) -> int:
        """How many groups can be kept for a budget, which the purse caps."""
        if not self.rulings.group_cost:
            return 10
        coins = budget if self.purse is None else max(0, min(budget, self.purse))
        return min(10, self.free_groups + coins // self.rulings.group_cost)


def gather(
    character: Character,
    use: Iterable[str],
    *,
    partial: bool = False,
    against: Against = (),
    situation: tuple[str, int] | None = None,
    rulings: Rulings = DEFAULT_RULINGS,
) -> Pool:
    """The pool of the named traits and Skillset, and of the opponent's traits with their Ranks.

    A `partial` character, such as a guard, rolls without an Attribute or a Behavior if it has none.
    """
    typed = list(use)
    at_most(len(typed), MAX_TRAITS, "traits in a roll")
    traits = [character.trait(name) for name in typed]
    for trait in traits:
        if traits.count(trait) > 1:
            raise IllegalPlay(f"{quote(trait.name)} is used twice: a trait counts once in a roll.")
        if trait.kind is Kind.BAGGAGE:
            raise IllegalPlay(
                f"{quote(trait.name)} is {character.name}'s own Baggage, "
                "which only an opponent can use."
            )
    used = {kind: [trait for trait in traits if trait.kind is kind] for kind in Kind}
    for kind in (Kind.ATTRIBUTE, Kind.BEHAVIOR):
        if not partial or getattr(character, kind.plural):
            _exactly_one(character, kind, used[kind])
    skillsets = used.pop(Kind.SKILLSET)
    if not any(used.values()):
        raise IllegalPlay(f"A roll needs a trait of {character.name} that gives dice.")
    if len(skillsets) > 1:
        raise IllegalPlay(f"One Skillset applies to a roll, not {_listed(skillsets, 'and')}.")
    own = tuple(
        Source(kind.value, trait.name, trait.rank, rulings.extra_trait_cost if place else 0)
        for kind, of_kind in used.items()
        for place, trait in enumerate(of_kind)
    )
    rank, name = (skillsets[0].rank, skillsets[0].name) if skillsets else (0, None)
    sources = own + _opposing(against, rulings) + _situation(situation)
    return Pool(sources, rank, name, character, rulings)


def plain_pool(
    size: int,
    *,
    skillset: int = 0,
    against: Against = (),
    situation: tuple[str, int] | None = None,
    rulings: Rulings = DEFAULT_RULINGS,
) -> Pool:
    """A pool without a character: costs are reported, and no purse is checked."""
    own = Source(PLAIN, "Pool", checked_pool_size(size))
    rank = whole(skillset, "The Skillset's Rank", 0, MAX_RANK)
    return Pool((own, *_opposing(against, rulings), *_situation(situation)), rank, rulings=rulings)


def own_dice(
    rolled: int, against: Iterable[tuple[str, int]], situation: tuple[str, int] | None
) -> int:
    """The size of the plain pool that comes to `rolled` dice with the others that are given."""
    others = sum(rank for _, rank in against) + (situation[1] if situation else 0)
    if rolled <= max(0, others):
        raise Unreadable(
            f"{rolled} {'die was' if rolled == 1 else 'dice were'} given, "
            f"and the pool needs at least {max(0, others) + 1}."
        )
    return rolled - others


def checked_pool_size(size: object) -> int:
    return notation.pool_size(size, "The number of dice in a pool")


def checked_situation(reason: str, dice: object) -> tuple[str, int]:
    """The GM's reason, and the dice that it gives or, below 0, takes."""
    number = whole(dice, "The dice for the situation", -MAX_SITUATION, MAX_SITUATION)
    if not number:
        raise OutOfRange("The dice for the situation cannot be 0: give some, or take some with -.")
    return names.clean(reason, "The reason for the situation's dice"), number


def _situation(given: tuple[str, int] | None) -> tuple[Source, ...]:
    return (Source(SITUATION, *checked_situation(*given)),) if given else ()


def _opposing(against: Against, rulings: Rulings) -> tuple[Source, ...]:
    pairs = list(against.items() if isinstance(against, Mapping) else against)
    at_most(len(pairs), MAX_POOL, "opponent's traits")
    traits = names.distinct((name for name, _ in pairs), "opponent's trait")
    return tuple(
        Source(
            OPPONENT,
            name,
            whole(rank, f"The Rank of {quote(name)}", 1, MAX_RANK),
            rulings.opponent_trait_cost,
        )
        for name, (_, rank) in zip(traits, pairs, strict=True)
    )


def _exactly_one(character: Character, kind: Kind, used: Sequence[Trait]) -> None:
    rule = f"A roll uses exactly one {kind.title()}"
    if len(used) > 1:
        raise IllegalPlay(f"{rule}, not {_listed(used, 'and')}.")
    if not used:
        have = [trait for trait in character.traits if trait.kind is kind]
        if not have:
            raise IllegalPlay(f"{rule}, and {character.name} has none.")
        raise IllegalPlay(f"{rule}. Add {_listed(have[:5], 'or')}.")


def _listed(traits: Sequence[Trait], word: str) -> str:
    return f" {word} ".join(quote(trait.name) for trait in traits)
