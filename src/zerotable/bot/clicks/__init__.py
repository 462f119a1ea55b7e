"""Buttons, menus and forms. Each says what it is for, and is authorised afresh on every use."""

from collections.abc import Awaitable, Callable

from zerotable.bot.clicks import browsing, calls, placing
from zerotable.bot.clicks.click import Click
from zerotable.bot.controls import Control
from zerotable.bot.visit import Standing, Visit
from zerotable.errors import NotAllowed, NotFound
from zerotable.service.channels import TRAY_DAYS

_ACTIONS: dict[str, Callable[[Click], Awaitable[None]]] = {
    "play": placing.take_play,
    "aspect": placing.choose_aspect,
    "put": placing.put_die,
    "back": placing.take_back,
    "clear": placing.start_over,
    "finish": placing.finish,
    "ok": placing.confirm,
    "void": placing.void,
    "answer": calls.answer,
    "agree": calls.agree,
    "cancel": calls.cancel,
    "open": browsing.open_one,
    "reveal": browsing.reveal,
    "undo": browsing.undo,
}


async def handle(visit: Visit) -> None:
    control = Control.read(visit.data["custom_id"])
    here = await visit.table_if_any() == control.table
    if not (here or await visit.host.call(visit.host.channels.store.is_tray, control.table)):
        raise NotFound(
            "That message's table has left this channel, or it had none and is "
            f"over {TRAY_DAYS} days old."
        )
    if here and control.action == "join":
        return await browsing.take_seat(visit, control.table, None)
    try:
        reader = await visit.reader(control.table)
    except Standing:
        if here:
            raise
        raise NotAllowed("That is another player's roll.") from None
    return await _ACTIONS[control.action](Click(visit, reader, control))
