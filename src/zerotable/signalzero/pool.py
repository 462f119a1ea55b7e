"""Gathering a pool: where each die comes from, and what the extra traits cost."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from zerotable import names
from zerotable.errors import CannotAfford, IllegalPlay
from zerotable.limits import MAX_POOL, MAX_RANK, MAX_TRAITS, at_most, quote, whole
from zerotable.signalzero.character import Character, Kind, Trait
from zerotable.signalzero.rulings import DEFAULT_RULINGS, Rulings

OPPONENT = "opponent"
PLAIN = "plain"

Against = Mapping[str, int] | Iterable[tuple[str, int]]


@dataclass(frozen=True)
class Source:
    """Some of a pool's dice. `kind` is a trait's `Kind`, `"opponent"` or `"plain"`."""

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
        return sum(source.dice for source in self.sources)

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
    against: Against = (),
    rulings: Rulings = DEFAULT_RULINGS,
) -> Pool:
    """The pool of the named traits and Skillset, and of the opponent's traits with their Ranks."""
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
        _exactly_one(character, kind, used[kind])
    skillsets = used.pop(Kind.SKILLSET)
    if len(skillsets) > 1:
        raise IllegalPlay(f"One Skillset applies to a roll, not {_listed(skillsets, 'and')}.")
    own = tuple(
        Source(kind.value, trait.name, trait.rank, rulings.extra_trait_cost if place else 0)
        for kind, of_kind in used.items()
        for place, trait in enumerate(of_kind)
    )
    rank, name = (skillsets[0].rank, skillsets[0].name) if skillsets else (0, None)
    return Pool(own + _opposing(against, rulings), rank, name, character, rulings)


def plain_pool(
    size: int, *, skillset: int = 0, against: Against = (), rulings: Rulings = DEFAULT_RULINGS
) -> Pool:
    """A pool without a character: costs are reported, and no purse is checked."""
    own = Source(PLAIN, "Pool", whole(size, "The number of dice in a pool", 1, MAX_POOL))
    rank = whole(skillset, "The Skillset's Rank", 0, MAX_RANK)
    return Pool((own, *_opposing(against, rulings)), rank, rulings=rulings)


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
