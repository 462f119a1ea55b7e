"""/help."""

import discord
from discord import app_commands

from zerotable.bot.message import BLUE, Card, Field
from zerotable.bot.visit import Visit

_TOPICS = {
    "DoubleZero": (
        "`/doublezero base:14 edge:5`\n"
        "Attribute + Skill is the Base Chance. Times the GM's Edge Factor, it is the Target. "
        "Two d10 read 01 to 00, and the further below the Target, the better the result."
    ),
    "Signal Zero": (
        "`/signal pool:12 skillset:3 aspects:Speed, Accuracy`\n"
        "Dice with the same face form a group: `2×9` is two nines. You keep a few groups, and "
        "share their dice among the Aspects. The roll's message shows what each total comes to, "
        "and suggests plays."
    ),
    "Odds": "`/odds doublezero base:14`\n`/odds signal pool:12 want:Accuracy=2, Speed=0`",
    "At a table": (
        "`/table join` takes a seat, and `/character add` brings your character. "
        "Then roll by its Skills and traits, or press **Roll** on the GM's call.\n"
        "`/table waiting` finds your open roll and your calls, private ones too.\n"
        "`/table log`, `/table show` and `/character show` answer you alone.\n"
        "`/table browser` opens the same seat in the browser."
    ),
    "For the GM": (
        "`/table create` or `/table link` gives this channel a table; `/table unlink` frees it.\n"
        "`/gm call`, `/gm purse`, `/gm seat`, `/gm remove` and `/gm settings` run it.\n"
        "`/table log` shows private and blind rolls, and reveals or undoes a roll."
    ),
}


@app_commands.command()
async def help(interaction: discord.Interaction) -> None:
    """How to roll both games, and how to play at a table"""
    fields = [Field(topic, text, inline=False) for topic, text in _TOPICS.items()]
    text = "Roll in any channel with no set-up, or give a channel a table for a whole campaign."
    await Visit.of(interaction).reply.private(Card(text, "zerotable", colour=BLUE, fields=fields))
