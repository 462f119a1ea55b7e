"""Taking a seat, and the menus of the log and of what is waiting."""

from zerotable.bot.cards import calls
from zerotable.bot.clicks.click import Click
from zerotable.bot.message import Card
from zerotable.bot.text import safe
from zerotable.bot.visit import Visit
from zerotable.errors import Conflict
from zerotable.service import Reader
from zerotable.table import commands


async def take_seat(visit: Visit, table: str, name: str | None) -> None:
    channels = visit.host.channels
    try:
        seat = await visit.host.call(channels.join, table, visit.account, name or visit.name)
    except Conflict as error:
        raise Conflict(f"{error} /table join takes a name or a link.") from error
    text = (
        f"You sit as **{safe(seat.name)}**. Bring a character with `/character add`, "
        "or make one at `/table browser`."
    )
    await visit.reply.next_step(Card(text))


async def show(visit: Visit, reader: Reader, subject: int) -> None:
    """A private copy of a call or a roll, with its controls."""
    if call := next((call for call in reader.view.calls if call.id == subject), None):
        card = calls.card(reader.table, call, reader.turn.state.seats)
    else:
        await visit.host.call(reader.roll, subject)  # refuses one that this seat may not see
        card = await visit.private_roll(reader, subject)
    await visit.reply.private(card)


async def open_one(click: Click) -> None:
    await show(click.visit, click.reader, _subject(click))


async def reveal(click: Click) -> None:
    await click.visit.play(click.reader, commands.Reveal(roll=_subject(click)))


async def undo(click: Click) -> None:
    await click.visit.play(click.reader, commands.Undo(roll=_subject(click)))


def _subject(click: Click) -> int:
    return int(click.chosen or click.control.subject)
