"""/table baggage asks to use the opponent's Baggage on a called roll, and /gm baggage answers."""

from zerotable.bot import completion, slash, typed
from zerotable.bot.context import Context
from zerotable.bot.signalzero import traits
from zerotable.errors import Ambiguous, IllegalPlay, NotFound
from zerotable.table.audience import GM
from zerotable.table.signal.commands.baggage import AnswerBaggage, AskBaggage
from zerotable.table.signal.views import SignalCallView

_CALL = ("Which call, if there are several", completion.call)


def _meant(text: str | None, calls: list[int], otherwise: str) -> int:
    if number := typed.call(text):
        return number
    if not calls:
        raise NotFound(otherwise)
    if len(calls) > 1:
        raise Ambiguous("Several calls are waiting. Pick one with call:.")
    return calls[0]


@slash.command(
    slash.TABLE_GROUP,
    "baggage",
    note="What you have in mind",
    against=("The trait, if you know it. Left out, the GM picks", traits.opposing),
    call=_CALL,
)
async def ask(
    ctx: Context, note: str = "", against: str | None = None, call: str | None = None
) -> None:
    """Ask to use the opponent's Baggage on a called Signal Zero roll"""
    reader = await ctx.reader()
    reader.check_may_send(AskBaggage)
    own = [one.id for one in reader.view.calls if one.seat == reader.seat and not one.asked]
    wanted = traits.opposition(reader.view, against)
    if len(wanted) > 1:
        raise IllegalPlay(f"Ask for one trait at a time, not {len(wanted)}.")
    number = _meant(call, own, "The GM has not called on you to roll.")
    await ctx.play(reader, AskBaggage(call=number, note=note, against=next(iter(wanted), None)))


@slash.command(
    slash.GM_GROUP,
    "baggage",
    against=("The trait, if none was named. Pick it, or type Adulatory=2", traits.opposing),
    conceal="Hide its name. Left out, a non-player character's is hidden",
    agree="False says no",
    call=_CALL,
)
async def answer(
    ctx: Context,
    against: str | None = None,
    conceal: bool | None = None,
    agree: bool = True,
    call: str | None = None,
) -> None:
    """Answer a player who asks for the opponent's Baggage"""
    reader = await ctx.reader()
    reader.check_may_send(AnswerBaggage)
    calls = [one for one in reader.view.calls if isinstance(one, SignalCallView)]
    asking = [one.id for one in calls if one.baggage and one.baggage.status == "waiting"]
    number = _meant(call, asking, "Nobody is asking for Baggage.")
    secret = {sheet.id for sheet in reader.view.characters if sheet.seat == GM}
    given = tuple(
        trait.but(concealed=trait.character in secret if conceal is None else conceal)
        for trait in traits.opposition(reader.view, against)
    )
    await ctx.play(reader, AnswerBaggage(call=number, agree=agree, against=given))
