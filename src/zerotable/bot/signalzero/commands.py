"""/signal, /odds signal and /gm purse."""

from functools import partial
from typing import Literal

from discord.app_commands import Range

from zerotable import notation, signalzero
from zerotable.bot import completion, slash, typed
from zerotable.bot.context import Context
from zerotable.bot.message import Card
from zerotable.bot.signalzero import traits
from zerotable.bot.text import safe
from zerotable.errors import IllegalPlay
from zerotable.limits import MAX_COINS, MAX_POOL, MAX_RANK
from zerotable.signalzero import Kind
from zerotable.table.signal.commands.ending import Void
from zerotable.table.signal.commands.gathering import MAX_OPEN_FOR_GM, RollSignal
from zerotable.table.signal.commands.rewards import ChangePurse
from zerotable.wording import signalzero as sz
from zerotable.wording.numbers import coins, percent


@slash.command(
    None,
    "signal",
    aspects=("What the GM says is at stake, with commas: Speed, Size", traits.aspect_sets),
    pool="The number of dice, if you roll without a character",
    attribute=("Your character's Attribute", traits.of_kind(Kind.ATTRIBUTE)),
    behavior=("Your character's Behavior", traits.of_kind(Kind.BEHAVIOR)),
    reputation=("Reputations that apply, with commas", traits.of_kind(Kind.REPUTATION)),
    equipment=("Equipment that applies, with commas", traits.of_kind(Kind.EQUIPMENT)),
    skillset=("The Skillset that applies or, with pool, its Rank", traits.of_kind(Kind.SKILLSET)),
    against=("The opponent's traits: pick them, or type Adulatory=2", traits.opposing),
    expenses="The ¤ that the GM charges for this roll",
    situation="For the GM: dice given or taken, and why, as in Heavy rain=-2",
    visibility="Private: only you and the GM see it",
    standard="Whether Currency, Reputation and Advancement are on offer (they are by default)",
    dice="What your real dice show, such as 2x9 6 0",
    **slash.ROLLING,
)
async def roll(
    ctx: Context,
    aspects: str | None = None,
    pool: Range[int, 1, MAX_POOL] | None = None,
    attribute: str | None = None,
    behavior: str | None = None,
    reputation: str | None = None,
    equipment: str | None = None,
    skillset: str | None = None,
    against: str | None = None,
    expenses: Range[int, 0, MAX_COINS] | None = None,
    label: str | None = None,
    visibility: Literal["public", "private"] | None = None,
    character: str | None = None,
    standard: bool | None = None,
    dice: str | None = None,
    call: str | None = None,
    situation: str | None = None,
) -> None:
    """Roll Signal Zero, from your traits or a number of dice"""
    terms = typed.given(expenses=expenses, label=label, visibility=visibility, standard=standard)
    terms |= typed.given(situation=situation)
    if call is not None:
        typed.refuse("the call decides that", aspects=aspects, **terms)
    elif not notation.names_in(aspects or ""):
        raise IllegalPlay("Name the roll's Aspects, as in aspects:Speed, Accuracy.")
    terms |= typed.given(pool=pool, dice=dice, call=typed.call(call))
    own = {
        "attribute": attribute,
        "behavior": behavior,
        "reputation": reputation,
        "equipment": equipment,
    }
    table = await ctx.table_if_any() or ""
    if pool is not None:
        typed.refuse("pool is for a roll without a character", character=character, **own)
        terms |= typed.given(skillset=skillset)
    elif not table:
        raise IllegalPlay("This channel has no table, so give a number of dice, as in pool:12.")
    place = table or await ctx.call(ctx.channels.tray, ctx.account, ctx.name, "signal")
    reader = await ctx.reader(place)
    reader.check_may_send(RollSignal)
    terms["aspects"] = traits.aspects_in(reader.view, aspects)
    terms["against"] = traits.opposition(reader.view, against)
    called = reader.call(number) if (number := typed.call(call)) else None
    if pool is None and not (called and called.asked):
        sheet = typed.character(reader.view, character, called.seat if called else None)
        texts = {Kind(kind): text for kind, text in {**own, "skillset": skillset}.items()}
        terms |= {"character": sheet.id, "use": traits.used(sheet, texts)}
    command = RollSignal.model_validate(terms)
    if table:
        return await ctx.play(reader, command)
    if len(reader.view.open_rolls) >= MAX_OPEN_FOR_GM:  # in a tray, the oldest makes room
        oldest = Void(roll=reader.view.open_rolls[0].id)
        await ctx.call(ctx.runtime.service.submit, ctx.who(place), oldest)
    rolled = await ctx.submit(reader, command)
    assert rolled
    public = visibility != "private"
    reader = await (ctx.runtime.onlooker if public else ctx.reader)(place)
    return await ctx.reply.send(await ctx.runtime.roll_card(reader, rolled.seq), public=public)


@slash.command(
    slash.ODDS_GROUP,
    "signal",
    pool="The number of dice",
    want="Least tiers, as in Accuracy=2, Speed=0. 0 is not extra bad; Currency counts ¤",
    skillset="The Skillset's Rank",
    budget="The most ¤ that you would spend on groups",
)
async def odds(
    ctx: Context,
    pool: Range[int, 1, MAX_POOL],
    want: str,
    skillset: Range[int, 0, MAX_RANK] = 0,
    budget: Range[int, 0, MAX_COINS] = 0,
) -> Card:
    """The chance that some play meets all of your wants"""
    rulings = await ctx.rulings(signalzero.Rulings())
    wants = notation.wants_in(want)
    gathered = signalzero.plain_pool(pool, skillset=skillset, rulings=rulings)
    job = partial(signalzero.odds, gathered, wants, budget=budget)
    # Queued by user, so that a hard question holds up nobody's suggestions.
    found = await ctx.runtime.workers.run(f"odds {ctx.account}", job)
    goal = sz.goal(wants, rulings.standard_aspects)
    text = "\n".join([sz.reach(found.pool, found.groups), *(f"- {safe(g, 200)}" for g in goal)])
    more = {"die": found.with_one_more_die, "group": found.with_one_more_group}
    columns = [(f"With one more {what}", percent(c)) for what, c in more.items() if c is not None]
    return Card(text, f"{percent(found.chance)} to meet every want", "Signal Zero", columns=columns)


@slash.command(
    slash.GM_GROUP,
    character=("Whose purse", completion.character),
    amount="Above 0 grants, and below 0 charges",
    note="What it is for",
)
async def purse(
    ctx: Context, character: str, amount: Range[int, -MAX_COINS, MAX_COINS], note: str = ""
) -> Card:
    """Grant or charge ¤ in Signal Zero"""
    reader = await ctx.reader()
    reader.check_may_send(ChangePurse)
    sheet = typed.character(reader.view, character)
    event = await ctx.submit(reader, ChangePurse(character=sheet.id, amount=amount, note=note))
    assert event and event.entry
    return Card(f"{safe(event.text)}\nIt now holds **{coins(event.entry.balance)}**.")
