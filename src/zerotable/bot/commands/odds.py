"""/odds. In a channel with a table, it follows that table's house rules."""

from fractions import Fraction
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range

from zerotable import doublezero, names, signalzero
from zerotable.bot import typed
from zerotable.bot.message import BLUE, Card, Field
from zerotable.bot.text import safe
from zerotable.bot.visit import Visit
from zerotable.doublezero.check import AVERAGE_EDGE, EDGES
from zerotable.limits import MAX_COINS, MAX_POOL, MAX_RANK
from zerotable.signalzero.rulings import CURRENCY
from zerotable.signalzero.wants import checked_want
from zerotable.table.records import Game
from zerotable.wording import doublezero as dz
from zerotable.wording import signalzero as sz
from zerotable.wording.numbers import count, dice, percent

group = app_commands.Group(name="odds", description="Exact chances, before you roll")


@group.command(name="doublezero")
@app_commands.describe(
    base="The Base Chance: Attribute + Skill",
    edge="The Edge Factor: 1 is hardest, 5 average (the default), 10 easiest",
)
async def of_a_check(
    interaction: discord.Interaction,
    base: Range[int, 2, 30],
    edge: Range[int, 1, 10] = AVERAGE_EDGE,
) -> None:
    """The chance of each Quality Result"""
    visit = Visit.of(interaction)
    rulings = doublezero.Rulings.from_data(await _rulings(visit, "doublezero"))

    def success(at: int) -> Fraction:
        return 1 - doublezero.odds(base, at, rulings=rulings)[doublezero.Quality.FAILURE]

    chances = doublezero.odds(base, edge, rulings=rulings)
    ranges = doublezero.quality_ranges(base * edge, rulings)
    fields = [
        Field(dz.quality(quality), f"**{percent(chance)}**\n{dz.rolls(ranges[quality])}")
        for quality, chance in chances.items()
    ]
    by_edge = " · ".join(f"{at}: **{percent(success(at))}**" for at in EDGES)
    fields.append(Field("Success at each Edge Factor", by_edge, inline=False))
    title = f"{percent(success(edge))} to succeed"
    await visit.reply.private(Card(dz.target(base, edge), title, "DoubleZero", BLUE, fields))


@group.command(name="signal")
@app_commands.describe(
    pool="The number of dice",
    want="Least tiers, as in Accuracy=2, Speed=0. 0 is not extra bad; Currency counts ¤",
    skillset="The Skillset's Rank",
    budget="The most ¤ that you would spend on groups",
)
async def of_a_goal(
    interaction: discord.Interaction,
    pool: Range[int, 1, MAX_POOL],
    want: str,
    skillset: Range[int, 0, MAX_RANK] = 0,
    budget: Range[int, 0, MAX_COINS] = 0,
) -> None:
    """The chance that some play meets all of your wants"""
    visit = Visit.of(interaction)
    rulings = signalzero.Rulings.from_data(await _rulings(visit, "signal"))
    pairs = (typed.pair(item, "Accuracy=2, Speed=0") for item in typed.items(want))
    wants = [(name, checked_want(name, least)) for name, least in pairs]
    gathered = signalzero.plain_pool(pool, skillset=skillset, rulings=rulings)
    job = partial(signalzero.odds, gathered, wants, budget=budget)
    # Queued by user, so that a hard question holds up nobody's suggestions.
    found = await visit.host.workers.run(f"odds {visit.account}", job)
    paying = {CURRENCY} & set(rulings.standard_aspects)
    goal = [sz.want(name, least, pays=bool(names.matches(name, paying))) for name, least in wants]
    text = [f"{dice(found.pool)}, keeping up to {count(found.groups, 'group')}"]
    text += [f"- {safe(line, 200)}" for line in goal]
    more = {"die": found.with_one_more_die, "group": found.with_one_more_group}
    fields = [
        Field(f"With one more {what}", percent(chance))
        for what, chance in more.items()
        if chance is not None
    ]
    title = f"{percent(found.chance)} to meet every want"
    await visit.reply.private(Card("\n".join(text), title, "Signal Zero", BLUE, fields))


async def _rulings(visit: Visit, game: Game) -> dict[str, Any]:
    if not (table := await visit.table_if_any()):
        return {}
    setup = (await visit.host.call(visit.host.service.current, table))[1].setup
    return setup.rulings if setup.game == game else {}
