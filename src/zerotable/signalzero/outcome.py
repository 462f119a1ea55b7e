"""Reading a play: whether it is legal, what each Aspect comes to, and what it costs and earns."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from zerotable import names
from zerotable.errors import CannotAfford, IllegalPlay
from zerotable.limits import whole
from zerotable.signalzero import amounts as money
from zerotable.signalzero.character import Character, Marks
from zerotable.signalzero.rolling import Group, Roll
from zerotable.signalzero.rulings import ADVANCEMENT, CURRENCY, REPUTATION

Play = Mapping[str, Iterable[int]]

_ORDINALS = {2: "a second", 3: "a third", 4: "a fourth", 5: "a fifth", 6: "a sixth"}


@dataclass(frozen=True)
class AspectResult:
    """One Aspect's dice, highest first. `tier` is as in `Roll.tier`."""

    dice: tuple[int, ...]
    total: int
    tier: int | None


UNREAD = AspectResult((), 0, None)  # an empty standard Aspect, or any before there is a play


@dataclass(frozen=True)
class Outcome:
    """A legal play with all of its working. Make one with `resolve`."""

    roll: Roll
    aspects: Mapping[str, AspectResult]

    @property
    def play(self) -> dict[str, tuple[int, ...]]:
        """The dice on each Aspect that has any."""
        return {name: result.dice for name, result in self.aspects.items() if result.dice}

    @property
    def kept(self) -> tuple[Group, ...]:
        """A group is kept when one of its dice is assigned."""
        used = self._used()
        return tuple(group for group in self.roll.groups if group.face in used)

    @property
    def discarded(self) -> tuple[Group, ...]:
        used = self._used()
        return tuple(group for group in self.roll.groups if group.face not in used)

    @property
    def unplaced(self) -> Counter[int]:
        """How many dice of each face are on no Aspect."""
        return Counter(self.roll.dice) - self._used()

    @property
    def unused(self) -> tuple[int, ...]:
        """The dice of kept groups that are on no Aspect."""
        used = self._used()
        return tuple(face for face in self.unplaced.elements() if face in used)

    @property
    def bought_groups(self) -> int:
        return max(0, self._groups() - self.roll.pool.free_groups)

    @property
    def group_cost(self) -> int:
        return self.roll.pool.group_cost(self._groups())

    @property
    def pay(self) -> int:
        """What the dice on Currency earn."""
        if not self.roll.pays(CURRENCY):
            return 0
        return self.roll.rulings.pay(self.aspects[CURRENCY].total, bought=self.bought_groups > 0)

    @property
    def amounts(self) -> tuple[money.Amount, ...]:
        """Each thing that the whole roll does to the purse."""
        return money.merged(self._unmerged())

    @property
    def spent(self) -> int:
        return money.spent(self.amounts)

    @property
    def earned(self) -> int:
        return money.earned(self.amounts)

    @property
    def net(self) -> int:
        return money.net(self._unmerged())

    @property
    def advancement_marks(self) -> int:
        return self._marks(ADVANCEMENT)

    @property
    def reputation_marks(self) -> int:
        """These go to `roll.mark`."""
        return self._marks(REPUTATION)

    def as_data(self) -> dict[str, Any]:
        """The keys of `signal roll --json`: the roll's own, with a result on each Aspect."""
        return {
            **self.roll.as_data(),
            "kept": [asdict(group) for group in self.kept],
            "discarded": [asdict(group) for group in self.discarded],
            "unused": list(self.unused),
            "aspects": {
                name: {"dice": list(result.dice), "total": result.total, "tier": result.tier}
                for name, result in self.aspects.items()
            },
            "bought_groups": self.bought_groups,
            "amounts": dict(self.amounts),
            "spent": self.spent,
            "earned": self.earned,
            "net": self.net,
            "marks": {
                "advancement": self.advancement_marks,
                "reputation": self.reputation_marks,
                "reputation_name": self.roll.mark,
            },
        }

    def _used(self) -> Counter[int]:
        return Counter(face for result in self.aspects.values() for face in result.dice)

    def _unmerged(self) -> money.Amounts:
        """The searches ask for `net` of many plays, and it needs no merging."""
        roll, groups = self.roll, self._groups()
        bought = groups > roll.pool.free_groups
        found = [*money.for_traits(roll.pool.sources), *money.for_keeping(roll, groups)]
        for name, result in self.aspects.items():
            found += money.for_aspect(roll, name, result.total, result.tier, bought=bought)
        return found

    def _groups(self) -> int:
        return len({face for result in self.aspects.values() for face in result.dice})

    def _marks(self, aspect: str) -> int:
        if aspect not in self.roll.standard_aspects:
            return 0
        return max(0, self.aspects[aspect].tier or 0)


def resolve(roll: Roll, play: Play) -> Outcome:
    """Check and read a play: Aspect → the faces put on it. Aspects left out are empty."""
    outcome = read(roll, play)
    character = roll.pool.character
    if character and outcome.reputation_marks and roll.mark is None:
        way_out = "name the one to mark" if character.reputations else "there is none to mark"
        raise IllegalPlay(
            f"{character.name} rolled no Reputation, and Reputation won a mark: {way_out}."
        )
    return outcome


def read(roll: Roll, play: Play) -> Outcome:
    """`resolve` for a play in progress, whose marks need no Reputation yet."""
    rolled = Counter(roll.dice)
    used: Counter[int] = Counter()
    piles: dict[str, list[int]] = {aspect: [] for aspect in roll.all_aspects}
    for typed, faces in play.items():
        aspect = roll.aspect(typed)
        for given in faces:
            face = whole(given, "A d10's face", 0, 10) or 10
            used[face] += 1
            if used[face] > rolled[face]:
                raise IllegalPlay(_not_rolled(aspect, face, rolled[face]))
            piles[aspect].append(face)
    pool = roll.pool
    cost = pool.group_cost(len(used))
    if pool.character and pool.purse is not None and cost > max(0, pool.purse):
        raise CannotAfford(
            f"Keeping {len(used)} group{'s' * (len(used) != 1)} costs {cost}¤ "
            f"({pool.free_groups} {'is' if pool.free_groups == 1 else 'are'} free) "
            f"and {pool.character.name} has {pool.purse}¤{' left' if pool.cost else ''}."
        )
    return Outcome(
        roll,
        {
            name: AspectResult(
                tuple(sorted(pile, reverse=True)), sum(pile), roll.tier(name, sum(pile))
            )
            for name, pile in piles.items()
        },
    )


def settle(character: Character, outcome: Outcome) -> Character:
    """The character with the roll's costs, pay, expenses and marks applied."""
    # Only what the player chose to buy has to be affordable. Expenses can leave a debt.
    price = outcome.roll.pool.cost + outcome.group_cost
    if price > max(0, character.currency):
        raise CannotAfford(
            f"This roll costs {price}¤ and {character.name} has {character.currency}¤."
        )
    reputations = dict(character.marks.reputations)
    if outcome.reputation_marks:
        where = f"to mark on {character.name}"
        name = names.find(outcome.roll.mark or "", character.reputations, "Reputation", where)
        reputations[name] = reputations.get(name, 0) + outcome.reputation_marks
    marks = Marks(character.marks.advancement + outcome.advancement_marks, reputations)
    return replace(character, currency=character.currency + outcome.net, marks=marks)


def _not_rolled(aspect: str, face: int, count: int) -> str:
    if not count:
        return (
            f"Cannot put {'an' if face == 8 else 'a'} {face} on {aspect}: the roll has no {face}s."
        )
    which = _ORDINALS.get(count + 1, "another")
    return f"Cannot put {which} {face} on {aspect}: the roll has {count}×{face}."
