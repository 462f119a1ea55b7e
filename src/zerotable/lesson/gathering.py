"""The step that gathers a pool, judged by the real rule for every choice of traits."""

from dataclasses import replace

from zerotable import examples
from zerotable.errors import IllegalPlay
from zerotable.lesson.steps import Step, replies
from zerotable.limits import MAX_COINS
from zerotable.signalzero import Character, Kind, Pool, Rulings, gather
from zerotable.wording import signalzero as sz
from zerotable.wording.numbers import coins, dice, sentences
from zerotable.wording.rules import signalzero as rules

HUSBANDS_BAGGAGE = "Adulatory", 2
_SECOND_ITEM = {"Camera": 1}  # the published detective has no trait that costs anything


def detective() -> Character:
    """The published example's, who can afford anything."""
    return Character.from_data(examples.sheet("signal") | {"currency": MAX_COINS})


def gathering(rulings: Rulings) -> tuple[Step, Pool]:
    """The step, and the pool that solves it."""
    own = detective()
    own = replace(own, equipment={**own.equipment, **_SECOND_ITEM})
    choices = [(f"Your {it.kind.title()}", it.name, it.rank) for it in own.traits]
    choices.append(("The husband's Baggage", *HUSBANDS_BAGGAGE))

    def picked(answer: int) -> list[str]:
        return [name for bit, (_, name, _) in enumerate(choices) if answer >> bit & 1]

    def pool_of(answer: int) -> Pool | str:
        use = [name for name in picked(answer) if name != HUSBANDS_BAGGAGE[0]]
        against = [HUSBANDS_BAGGAGE] * (HUSBANDS_BAGGAGE[0] in picked(answer))
        try:
            return gather(own, use, against=against, rulings=rulings)
        except IllegalPlay as refusal:
            return str(refusal)

    pools = [pool_of(answer) for answer in range(2 ** len(choices))]
    free = [pool for pool in pools if isinstance(pool, Pool) and not pool.cost]
    best = max(free, key=lambda pool: (pool.size, pool.skillset))
    sources = (it for pool in pools if isinstance(pool, Pool) for it in pool.sources)
    dice_of = {source.name: source.dice for source in sources}
    limited = rules.limits_groups(rulings)
    step = Step(
        idea="gather",
        kind="pick",
        title="Gather a pool",
        teaches=sentences("A trait's number is its Rank.", rules.POOL, rules.trait_costs(rulings)),
        goal="As a detective who spies on a husband, pick the most free dice"
        + (", and a Skillset." if limited else "."),
        hint="Your own Baggage gives you no dice, but an opponent's does. "
        "A Skillset gives no dice, and keeps more groups.",
        done=sentences(
            f"That is {dice(best.size)}.",
            "Your own Baggage gives none.",
            limited
            and f"A Skillset adds its Rank to your free groups: {rulings.free_groups} + "
            f"{best.skillset} lets you keep {best.free_groups}.",
        ),
        task={
            "traits": [{"kind": kind, "name": name, "rank": n} for kind, name, n in choices],
            "solution": picked(pools.index(best)),
        },
        lookups=replies(_why(pool, best, limited) for pool in pools) | {"dice_of": dice_of},
    )
    return step, best


def _why(pool: Pool | str, best: Pool, limited: bool) -> str:
    if isinstance(pool, str):
        return pool
    if paid := next((source for source in pool.sources if source.cost), None):
        second = ", as your second item" * (paid.kind == Kind.EQUIPMENT)
        return f"{paid.name} costs {coins(paid.cost)}{second}. This pool has to be free."
    if pool.size < best.size:
        left = next(source for source in best.sources if source not in pool.sources)
        return f"That is {dice(pool.size)}, and more are free. Try {sz.source(left)}."
    if limited and not pool.skillset:
        return "Those are all the free dice. Add the Skillset, which lets you keep more groups."
    return ""
