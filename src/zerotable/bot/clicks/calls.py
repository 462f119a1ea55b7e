"""Answering a call, agreeing to a player's request, and cancelling either."""

from zerotable import names
from zerotable.bot import typed
from zerotable.bot.clicks.click import Click
from zerotable.bot.controls import control
from zerotable.bot.message import MAX_OPTIONS, Card, Menu, Option, Question, form
from zerotable.errors import Conflict
from zerotable.signalzero import Kind
from zerotable.table import commands
from zerotable.table.records import Call, Sheet

_EXTRAS = (Kind.REPUTATION, Kind.EQUIPMENT)


async def agree(click: Click) -> None:
    await click.visit.play(click.reader, commands.Approve(call=click.control.subject))


async def cancel(click: Click) -> None:
    await click.visit.play(click.reader, commands.CancelCall(call=click.control.subject))


async def answer(click: Click) -> None:
    """Roll at once where the call leaves nothing to choose, and otherwise ask in a form."""
    reader, reply, table = click.reader, click.visit.reply, click.reader.table
    call = reader.turn.call(click.control.subject)
    reader.turn.owner_only(call.seat, "roll")
    if call.waiting_for:
        raise Conflict("That roll still waits for approval.")
    own = [s for s in reader.view.characters if s.seat == call.seat and not call.asked]
    if picked := click.chosen or next(iter(click.control.details), None):
        own = [reader.turn.own_sheet(int(picked))]
    if len(own) > 1:
        menu = Menu(
            control("answer", table, call.id),
            "Choose a character",
            [Option(sheet.name, str(sheet.id)) for sheet in own],
        )
        return await reply.private(Card("Who rolls?", rows=[menu]))
    sheet = own[0] if own else None
    signal = reader.view.setup.game == "signal"
    if click.answers is None:
        questions = [] if call.asked else _pool(sheet) if signal else _base(call, sheet)
        if reader.view.setup.typed_dice and call.visibility != "blind":
            hint = "Leave this empty to have them rolled for you."
            questions.append(
                Question("dice", "What your real dice show", required=False, hint=hint)
            )
        if questions:
            again = control("answer", table, call.id, *(sheet.id for sheet in own))
            return await reply.ask(form(again, sheet.name if sheet else "Your roll", questions))
    terms = typed.given(call=call.id, character=sheet and sheet.id, dice=click.answer("dice"))
    if signal:
        terms |= _gathered(click, sheet)
        return await click.visit.play(reader, commands.RollSignal.model_validate(terms))
    if sheet:
        terms |= typed.skill(sheet, click.answer("skill") or call.skill or "")
    terms |= typed.given(base=click.answer("base"))
    return await click.visit.play(reader, commands.RollDoubleZero.model_validate(terms))


def _base(call: Call, sheet: Sheet | None) -> list[Question]:
    if not sheet:
        return [Question("base", "Base Chance", hint="Attribute + Skill")]
    known = typed.rollable(sheet)
    if call.skill and names.matches(call.skill, known):
        return []
    options = [Option(name, name, f"Base Chance {base.value}") for name, base in known.items()]
    hint = f"You lack {call.skill}, so roll its Attribute." if call.skill else ""
    return [Question("skill", "Skill or Attribute", options, hint=hint)]


def _pool(sheet: Sheet | None) -> list[Question]:
    if not sheet:
        return [
            Question("pool", "Number of dice", hint="Your own, without the opponent's traits"),
            Question("skillset", "Rank of your Skillset", required=False),
        ]

    def options(*kinds: Kind) -> list[Option]:
        held = [(kind, *trait) for kind in kinds for trait in typed.ranks(sheet, kind).items()]
        only = len(held) == 1 and kinds[0] in (Kind.ATTRIBUTE, Kind.BEHAVIOR)
        return [
            Option(name, f"{kind}:{name}", f"{kind.title()}, Rank {rank}", only)
            for kind, name, rank in held
        ]

    extras = options(*_EXTRAS)
    cost = "Any after the first of each kind may cost ¤." if len(extras) <= MAX_OPTIONS else ""
    questions = [
        Question(Kind.ATTRIBUTE, "Attribute", options(Kind.ATTRIBUTE)),
        Question(Kind.BEHAVIOR, "Behavior", options(Kind.BEHAVIOR)),
        Question("extras", "Reputations and Equipment that apply", extras, False, True, cost),
        Question(Kind.SKILLSET, "Skillset that applies", options(Kind.SKILLSET), required=False),
    ]
    return [question for question in questions if question.options]


def _gathered(click: Click, sheet: Sheet | None) -> dict[str, object]:
    if not sheet:
        return typed.given(pool=click.answer("pool"), skillset=click.answer("skillset"))
    use: list[str] = []
    for key, given in (click.answers or {}).items():
        if isinstance(given, list):
            use += given
        elif key == "extras":
            use += typed.items(given, [name for k in _EXTRAS for name in typed.ranks(sheet, k)])
        elif key != "dice" and given.strip():
            use.append(f"{key}:{given}")
    return {"use": use}
