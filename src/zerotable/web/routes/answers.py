"""What the page asks so that it need hold no rule: previews, look-ups, odds and advice."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Body
from pydantic import Field

from zerotable import doublezero, signalzero
from zerotable.doublezero.check import EDGES
from zerotable.errors import OverLimit
from zerotable.limits import MAX_POOL
from zerotable.signalzero.adviser import advise
from zerotable.signalzero.goal_odds import odds
from zerotable.table import checks, commands, fields, gathering, open_rolls
from zerotable.table.records import Record
from zerotable.web.hosting import Reading, TheHost
from zerotable.wording import doublezero as dz
from zerotable.wording import numbers
from zerotable.wording import signalzero as sz

router = APIRouter(prefix="/t/{table}")

Json = dict[str, Any]


class Question(Record):
    wants: Annotated[tuple[tuple[fields.Name, int], ...], Field(max_length=MAX_POOL)] = ()
    budget: fields.Budget = 0
    begun: fields.Play | None = None
    mark: fields.Name | None = None


@router.post("/check")
def preview_check(body: Annotated[commands.RollDoubleZero, Body()], reader: Reading) -> Json:
    """Every Edge Factor at once, so that changing it needs no request."""
    ready = checks.prepare(reader.turn, body)
    edges = {}
    for edge in EDGES:
        chances = doublezero.odds(ready.base, edge, rulings=ready.rulings)
        ranges = doublezero.quality_ranges(ready.base * edge, ready.rulings)
        edges[edge] = {
            "target": ready.base * edge,
            "success": numbers.percent(1 - chances[doublezero.Quality.FAILURE]),
            "qualities": [
                {
                    "quality": quality,
                    "name": dz.quality(quality),
                    "rolls": dz.rolls(ranges[quality]),
                    "chance": numbers.percent(chance),
                    "share": float(chance),
                }
                for quality, chance in chances.items()
            ],
        }
    working = dz.base_chance(ready.working) if ready.working else None
    return {"base": ready.base, "working": working, "edges": edges}


@router.post("/pool")
def preview_pool(body: Annotated[commands.RollSignal, Body()], reader: Reading) -> Json:
    ready = gathering.prepare(reader.turn, body)
    pool = ready.pool
    return {
        "size": pool.size,
        "cost": pool.cost,
        "free_groups": pool.free_groups,
        "needs_approval": bool(gathering.approvers(reader.turn, ready)),
    }


@router.post("/odds")
async def preview_odds(
    body: Annotated[commands.RollSignal, Body()], host: TheHost, reader: Reading
) -> Json:
    ready = gathering.prepare(reader.turn, body)
    goals = []
    for goal, tier in (("Every Aspect succeeds", 1), ("Nothing is extra bad", 0)):
        wants = {aspect.name: tier for aspect in ready.terms.aspects}
        job = partial(odds, ready.pool, wants, standard=ready.terms.standard)
        try:
            found = await host.workers.run(reader.table, job)
        except OverLimit:
            goals.append({"goal": goal, "chance": "too hard to work out", "share": 0})
            continue
        more = {"die": found.with_one_more_die, "group": found.with_one_more_group}
        goals.append(
            {
                "goal": goal,
                "chance": numbers.percent(found.chance),
                "share": float(found.chance),
                **{key: numbers.percent(value) for key, value in more.items() if value is not None},
            }
        )
    return {"goals": goals}


@router.get("/rolls/{roll}/lookups")
def lookups(roll: fields.Id, reader: Reading) -> Json:
    """What each total on each Aspect comes to, and what each number of groups costs."""
    record = reader.turn.open_roll(roll)
    rules_roll = open_rolls.rebuilt(record, None)
    # The GM's Aspects all read alike, so they share the first one's look-up.
    read_as = dict.fromkeys(rules_roll.aspects, rules_roll.aspects[0])
    read_as |= {name: name for name in rules_roll.standard_aspects}
    return {
        "revision": record.revision,
        "read_as": read_as,
        "totals": {name: _totals(rules_roll, name) for name in set(read_as.values())},
        "group_costs": [rules_roll.pool.group_cost(groups) for groups in range(11)],
        "meanings": {name: sz.STANDARD_MEANINGS.get(name, "") for name in record.standard_aspects},
        "mark": _default_mark(reader, roll),
        **_scale(rules_roll.rulings),
    }


@router.post("/rolls/{roll}/advice")
async def suggest(roll: fields.Id, body: Question, host: TheHost, reader: Reading) -> Json:
    rules_roll = open_rolls.playable(reader.turn, roll, body.mark)
    job = partial(advise, rules_roll, body.wants, budget=body.budget, begun=body.begun)
    advice = await host.workers.run(reader.table, job)
    plays = [(advice.name, advice.best), *((offer.name, offer.outcome) for offer in advice.offers)]
    return {
        "unmet": advice.unmet,
        "proven": advice.proven,
        "plays": [{"name": name, "play": found.play} for name, found in plays],
    }


def _default_mark(reader: Reading, roll: int) -> str | None:
    own = reader.turn.is_gm or reader.turn.open_roll(roll).seat == reader.seat
    return open_rolls.playable(reader.turn, roll).mark if own else None


def _scale(rulings: signalzero.Rulings) -> Json:
    """How a total is read, for someone who has not read the rules."""
    aim = f"{rulings.success_total} or more wins an Aspect."
    steps = sz.tier_table(rulings)
    if steps[0][1] == signalzero.EXTRA_BAD:
        aim += f" Under {rulings.extra_bad_below} is extra bad."
    return {
        "aim": aim,
        "winning_total": rulings.success_total,
        "scale": [
            {
                "totals": f"{totals[0]}–{totals[-1]}" if len(totals) > 1 else str(totals[0]),
                "tier": tier,
                "result": sz.tier(tier),
            }
            for totals, tier in steps
        ],
    }


def _totals(roll: signalzero.Roll, aspect: str) -> list[Json]:
    return [
        {
            "tier": roll.tier(aspect, total),
            "result": sz.result(roll, aspect, total),
            "next": sz.next_step(roll, aspect, total),
            "pay": roll.rulings.pay(total) if roll.pays(aspect) else 0,
        }
        for total in range(sum(roll.dice) + 1)
    ]
