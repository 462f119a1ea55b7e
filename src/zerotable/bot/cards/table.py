"""A table as messages: its welcome, who is at it, and its latest rolls."""

from collections.abc import Sequence

from discord import ButtonStyle

from zerotable.bot.cards.rolls import summary
from zerotable.bot.controls import control
from zerotable.bot.message import BLUE, Button, Card, Menu, Option
from zerotable.bot.text import lines, safe
from zerotable.table.records import GM, AnyRoll, Setup
from zerotable.table.turn import GAME_NAMES
from zerotable.table.views import View


def join_row(table: str) -> list[Button]:
    return [Button("Take a seat", control("join", table), ButtonStyle.primary)]


def welcome(table: str, setup: Setup) -> Card:
    text = (
        "This channel now has a table. Its public rolls show here, wherever they are made.\n"
        "1. **Take a seat.** If you have one in the browser, use `/table join link:` instead.\n"
        "2. **Bring a character** with `/character add`, or make one at `/table browser`.\n"
        f"3. **Roll** with `/{setup.game}`, or answer the GM's call."
    )
    return Card(text, safe(setup.name, 250), GAME_NAMES[setup.game], BLUE, rows=[join_row(table)])


def overview(view: View) -> Card:
    seats = []
    for seat in view.seats:
        played = ", ".join(sheet.name for sheet in view.characters if sheet.seat == seat.id)
        role = " (GM)" if seat.id == GM else ""
        seats.append(f"- **{safe(seat.name, 170)}**{role}{played and ': '}{safe(played, 300)}")
    setup = view.setup
    footer = (
        f"Players' rolls {'wait for the GM' if setup.approval else 'need no approval'} · "
        f"typed dice are {'allowed' if setup.typed_dice else 'for the GM only'}"
    )
    title = safe(setup.name, 250)
    return Card(lines(seats, 4_000), title, GAME_NAMES[setup.game], BLUE, footer=footer)


def log(table: str, rolls: Sequence[AnyRoll], *, gm: bool) -> Card:
    """`rolls` are newest first."""
    if not rolls:
        return Card("Nobody has rolled yet.")
    options = {roll.id: Option(f"#{roll.id} {summary(roll)}", str(roll.id)) for roll in rolls}
    menus = {
        "open": ("Show a roll in full", rolls),
        "reveal": ("Reveal a roll", [r for r in rolls if gm and r.visibility != "public"]),
        "undo": ("Undo a roll", [r for r in rolls if gm and r.status == "done"]),
    }
    rows = [
        Menu(control(action, table), hint, [options[roll.id] for roll in among])
        for action, (hint, among) in menus.items()
        if among
    ]
    text = lines((f"`#{roll.id}` {safe(summary(roll), 240)}" for roll in rolls), 4_000)
    return Card(text, "Latest rolls", colour=BLUE, rows=rows)
