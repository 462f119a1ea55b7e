"""A roll that is yet to be made, as a message. Give this only what its readers may see."""

from collections.abc import Mapping

from discord import ButtonStyle

from zerotable.bot.controls import control
from zerotable.bot.message import AMBER, GREY, Button, Card
from zerotable.bot.text import safe
from zerotable.table.records import GM, Call, Seat
from zerotable.wording.events import terms


def card(table: str, call: Call, seats: Mapping[int, Seat]) -> Card:
    lines = [f"**{safe(call.label, 300)}**"] if call.label else []
    lines.append(safe(" · ".join(terms(call)), 1_500))
    lines += [
        f"- **{safe(aspect.name, 100)}**: {safe(aspect.decides, 120)}"
        for aspect in call.aspects
        if aspect.decides
    ]
    text = "\n".join(filter(None, lines))
    if call.status != "pending":
        return Card(text, f"Call {call.status}", call.seat_name, GREY)
    if call.waiting_for:
        title = "Asks to roll"
        waited = (seats[s].name if s != GM and s in seats else "the GM" for s in call.waiting_for)
        footer = f"Waiting for {' and '.join(dict.fromkeys(waited))}"
        go = Button("Agree", control("agree", table, call.id), ButtonStyle.success)
    else:
        title = "Agreed: roll when ready" if call.asked else "The GM calls for a roll"
        footer = "opposed roll" if call.contest else ""
        go = Button("Roll", control("answer", table, call.id), ButtonStyle.primary)
    cancel = Button("Decline" if call.waiting_for else "Cancel", control("cancel", table, call.id))
    return Card(text, title, call.seat_name, AMBER, footer=footer, rows=[[go, cancel]])
