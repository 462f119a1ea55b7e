"""Signal Zero's worked example: the published scene and dice, played under the rulings in force."""

from zerotable.dice import TypedDice
from zerotable.lesson import puzzles
from zerotable.lesson.gathering import HUSBANDS_BAGGAGE, detective
from zerotable.rulebook.blocks import Block, Dice, Pile, Table, Tables, Text
from zerotable.signalzero import Kind, Outcome, Roll, Rulings, best_play, gather, roll
from zerotable.signalzero.rulings import CURRENCY
from zerotable.wording import signalzero as sz
from zerotable.wording.numbers import coins, count, dice, listed, sentences

_THROWN = "2x1 3x3 2x4 2x6 1x7 2x9"
_EXPENSES = 4


def example(rulings: Rulings) -> list[Block]:
    rolled, gathered = _published(rulings)
    most_wins = best_play(rolled).best
    if not _won(most_wins) and (larger := puzzles.whole_roll(rolled.pool)):
        pool = larger.roll.pool
        rolled = Roll(pool, larger.roll.dice, rolled.aspects, rulings.standard_aspects, _EXPENSES)
        gathered = f"A detective watches a husband, with traits that come to {dice(pool.size)}."
        most_wins = best_play(rolled).best
    played = _with_pay(rolled) or most_wins
    return [
        Text(
            f"{gathered} The GM names {listed(rolled.aspects)} as the Aspects, and "
            f"{coins(_EXPENSES)} of expenses. The dice fall into these groups."
        ),
        Dice(_piles(played)),
        Text(_keeping(played)),
        Tables([Table("", ["Aspect", "Dice", "Total", "Result"], _rows(played))]),
        Text(_ending(played, most_wins)),
    ]


def _published(rulings: Rulings) -> tuple[Roll, str]:
    own = detective()
    use = [trait.name for trait in own.traits if trait.kind != Kind.BAGGAGE]
    pool = gather(own, use, against=[HUSBANDS_BAGGAGE], rulings=rulings)
    rolled = roll(pool, puzzles.aspect_names(rulings), dice=TypedDice(_THROWN), expenses=_EXPENSES)
    *traits, baggage = pool.sources
    price = f" Using that costs {coins(baggage.cost)}." * bool(baggage.cost)
    return rolled, (
        f"A detective watches a husband, with {listed(list(map(sz.source, traits)))}. The "
        f"husband's Baggage, {baggage.name} {baggage.dice}, can be used against him.{price} "
        f"That makes {dice(pool.size)}."
    )


def _with_pay(rolled: Roll) -> Outcome | None:
    """As the published player chose: two good wins and some pay, and no harm on the first."""
    first, *others = rolled.aspects
    wants = {first: 0, **dict.fromkeys(others, 2), CURRENCY: 1}
    if not rolled.pays(CURRENCY):
        return None
    played = best_play(rolled, wants).best
    return played if _won(played) else None


def _won(played: Outcome) -> list[str]:
    return [name for name in played.roll.aspects if (played.aspects[name].tier or 0) > 0]


def _piles(played: Outcome) -> list[Pile]:
    piles = []
    for group in reversed(played.roll.groups):
        discarded = group in played.discarded
        faces = [str(group.face)] * group.count
        piles.append(Pile(faces, "discarded" if discarded else "kept", discarded))
    return piles


def _keeping(played: Outcome) -> str:
    pool = played.roll.pool
    if not pool.rulings.group_cost:
        return "Groups cost nothing, so the player uses any of them."
    return (
        f"With a Skillset of Rank {pool.skillset}, the player keeps up to "
        f"{count(pool.free_groups, 'group')} free, and shares their dice out."
    )


def _rows(played: Outcome) -> list[list[str]]:
    rolled = played.roll
    return [
        [
            name,
            " + ".join(map(str, result.dice)) or "none",
            str(result.total),
            sz.result(rolled, name, result.total),
        ]
        for name, result in played.aspects.items()
        if result.dice or name in rolled.aspects
    ]


def _ending(played: Outcome, most_wins: Outcome) -> str:
    gains, unused = sz.gains(played), len(played.unused)
    return sentences(
        unused and f"The player leaves {dice(unused)} of those groups unused.",
        f"The money comes to {gains['Money']}.",
        "Marks" in gains and f"The sheet gets {gains['Marks']}.",
        len(_won(most_wins)) > len(_won(played))
        and f"Shared out another way, the same dice could have won {listed(_won(most_wins))}. "
        "That choice is the player's.",
    )
