"""/gm. The table refuses each of these to a player."""

import discord
from discord import app_commands
from discord.app_commands import Range

from zerotable.bot import completion, typed
from zerotable.bot.cards.table import overview
from zerotable.bot.message import Card
from zerotable.bot.text import safe
from zerotable.bot.visit import Visit
from zerotable.limits import MAX_COINS
from zerotable.table import commands
from zerotable.table.records import Visibility
from zerotable.wording.events import sentence
from zerotable.wording.numbers import coins

group = app_commands.Group(name="gm", description="Run this channel's table", guild_only=True)


@group.command()
@app_commands.describe(
    players="Who rolls, with commas. Left out, every player does",
    label="What the roll is for",
    skill="DoubleZero: the Skill or Attribute",
    edge="DoubleZero: the Edge Factor, from 1 (hardest) to 10 (easiest). The default is 5",
    aspects="Signal Zero: the Aspects, with commas, or a saved set",
    against="Signal Zero: the opponent's traits. Pick them, or type Adulatory=2",
    conceal="Signal Zero: hide the names of the opponent's traits",
    expenses="Signal Zero: the ¤ that the roll costs",
    visibility="Private: the roller and you see it. Blind (DoubleZero): only you do",
)
@app_commands.autocomplete(
    players=completion.players,
    skill=completion.any_skill,
    aspects=completion.aspect_set,
    against=completion.against,
)
async def call(
    interaction: discord.Interaction,
    players: str | None = None,
    label: str | None = None,
    skill: str | None = None,
    edge: Range[int, 1, 10] | None = None,
    aspects: str | None = None,
    against: str | None = None,
    conceal: bool | None = None,
    expenses: Range[int, 0, MAX_COINS] | None = None,
    visibility: Visibility = "public",
) -> None:
    """Call on players to roll, on your terms"""
    visit = Visit.of(interaction)
    reader = await visit.reader()
    reader.turn.gm_only("call for a roll")
    view, everyone = reader.view, typed.players(reader.view)
    seats = [typed.player(view, name) for name in typed.items(players, everyone) or everyone]
    terms = typed.given(label=label, visibility=visibility)
    if view.setup.game == "doublezero":
        stray = {"aspects": aspects, "against": against, "conceal": conceal, "expenses": expenses}
        typed.refuse("this table plays DoubleZero", **stray)
        terms |= typed.given(seats=seats, skill=skill, edge=edge)
        return await visit.play(reader, commands.CallDoubleZero.model_validate(terms))
    typed.refuse("this table plays Signal Zero", skill=skill, edge=edge)
    opposing = tuple(typed.against(view, against, concealed=bool(conceal)))
    rollers = [commands.Roller(seat=seat, against=opposing) for seat in seats]
    terms |= typed.given(rollers=rollers, aspects=typed.aspects(view, aspects), expenses=expenses)
    return await visit.play(reader, commands.CallSignal.model_validate(terms))


@group.command()
@app_commands.describe(
    character="Whose purse", amount="Above 0 grants, and below 0 charges", note="What it is for"
)
@app_commands.autocomplete(character=completion.character)
async def purse(
    interaction: discord.Interaction,
    character: str,
    amount: Range[int, -MAX_COINS, MAX_COINS],
    note: str = "",
) -> None:
    """Grant or charge ¤ in Signal Zero"""
    visit = Visit.of(interaction)
    reader = await visit.reader()
    reader.turn.gm_only("grant or charge ¤")
    sheet = typed.character(reader.view, character)
    command = commands.ChangePurse(character=sheet.id, amount=amount, note=note)
    event = (await visit.submit(reader.table, command))[-1]
    assert event.entry
    balance = coins(event.entry.balance)
    await visit.reply.private(Card(f"{safe(sentence(event))}\nIt now holds **{balance}**."))


@group.command()
@app_commands.describe(
    member="Who sits down, even if you removed them before",
    player="A seat that exists, such as theirs in the browser. Left out, they get a new one",
)
@app_commands.autocomplete(player=completion.player)
async def seat(
    interaction: discord.Interaction, member: discord.User, player: str | None = None
) -> None:
    """Put a member of this server in a seat"""
    visit = Visit.of(interaction)
    reader = await visit.reader()
    chosen = None if player is None else typed.player(reader.view, player)
    gm, name = visit.who(reader.table), member.display_name
    taken = await visit.host.call(visit.host.channels.assign, gm, str(member.id), chosen, name)
    await visit.reply.private(Card(f"**{safe(name)}** sits as **{safe(taken.name)}**."))


@group.command()
@app_commands.describe(player="Who leaves. Their characters stay")
@app_commands.autocomplete(player=completion.player)
async def remove(interaction: discord.Interaction, player: str) -> None:
    """Remove a player, who cannot come back until you seat them"""
    visit = Visit.of(interaction)
    reader = await visit.reader()
    command = commands.RemoveSeat(seat=typed.player(reader.view, player))
    await visit.reply.private(Card(safe(sentence((await visit.submit(reader.table, command))[-1]))))


@group.command()
@app_commands.describe(
    approval="Whether the rolls that players start wait for you to agree",
    typed_dice="Whether players may type in what their real dice show",
)
async def settings(
    interaction: discord.Interaction, approval: bool | None = None, typed_dice: bool | None = None
) -> None:
    """Change the table's settings"""
    visit = Visit.of(interaction)
    table = (await visit.reader()).table
    if approval is not None or typed_dice is not None:
        await visit.submit(table, commands.ChangeTable(approval=approval, typed_dice=typed_dice))
    await visit.reply.private(overview((await visit.reader(table)).view))
