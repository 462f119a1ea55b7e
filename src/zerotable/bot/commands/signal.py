"""/signal."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from zerotable.bot import completion, typed
from zerotable.bot.visit import Visit
from zerotable.errors import IllegalPlay
from zerotable.limits import MAX_COINS, MAX_POOL
from zerotable.signalzero import Kind
from zerotable.table import commands


@app_commands.command()
@app_commands.describe(
    aspects="What the GM says is at stake, with commas: Speed, Accuracy, Size",
    pool="The number of dice, if you roll without a character",
    attribute="Your character's Attribute",
    behavior="Your character's Behavior",
    reputation="Reputations that apply, with commas",
    equipment="Equipment that applies, with commas",
    skillset="The Skillset that applies or, with pool, its Rank",
    against="The opponent's traits: pick them, or type Adulatory=2",
    expenses="The ¤ that the GM charges for this roll",
    label="What the roll is for",
    visibility="Private: only you and the GM see it",
    character="Who rolls, if you have several characters",
    standard="Whether Currency, Reputation and Advancement are on offer (they are by default)",
    dice="What your real dice show, such as 2x9 6 0",
    call="The GM's call that this answers",
)
@app_commands.autocomplete(
    aspects=completion.aspect_set,
    attribute=completion.trait(Kind.ATTRIBUTE),
    behavior=completion.trait(Kind.BEHAVIOR),
    reputation=completion.trait(Kind.REPUTATION),
    equipment=completion.trait(Kind.EQUIPMENT),
    skillset=completion.trait(Kind.SKILLSET),
    against=completion.against,
    character=completion.character,
    call=completion.call,
)
async def signal(
    interaction: discord.Interaction,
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
) -> None:
    """Roll Signal Zero, from your traits or a number of dice"""
    visit = Visit.of(interaction)
    terms = typed.given(expenses=expenses, label=label, visibility=visibility, standard=standard)
    if call is not None:
        typed.refuse("the call decides that", aspects=aspects, **terms)
    elif not typed.items(aspects):
        raise IllegalPlay("Name the roll's Aspects, as in aspects:Speed, Accuracy.")
    terms |= typed.given(pool=pool, dice=dice, call=typed.call(call))
    own = {
        Kind.ATTRIBUTE: attribute,
        Kind.BEHAVIOR: behavior,
        Kind.REPUTATION: reputation,
        Kind.EQUIPMENT: equipment,
    }
    traits = {kind.value: text for kind, text in own.items()}
    table = await visit.table_if_any()
    if pool is not None:
        typed.refuse("pool is for a roll without a character", character=character, **traits)
        terms |= typed.given(skillset=skillset)
    elif not table:
        raise IllegalPlay("This channel has no table, so give a number of dice, as in pool:12.")
    tray = (
        None
        if table
        else await visit.host.call(visit.host.channels.tray, visit.account, visit.name)
    )
    reader = await visit.reader(tray.table if tray else table)
    terms["aspects"] = typed.aspects(reader.view, aspects)
    terms["against"] = typed.against(reader.view, against, concealed=False)
    command = commands.RollSignal.model_validate(terms)
    called = reader.turn.call(command.call) if command.call else None
    if pool is None and not (called and called.asked):
        reader.turn.game_only("signal")
        sheet = typed.character(reader.view, character, called.seat if called else None)
        use = typed.traits(sheet, {**own, Kind.SKILLSET: skillset})
        command = commands.RollSignal.model_validate({**terms, "character": sheet.id, "use": use})
    if table:
        return await visit.play(reader, command)
    rolled = (await visit.submit(reader.table, command))[-1]
    card = await visit.host.card(
        await visit.host.call(visit.host.channels.shown, reader.table, rolled.seq)
    )
    return await (visit.reply.private if visibility == "private" else visit.reply.public)(card)
