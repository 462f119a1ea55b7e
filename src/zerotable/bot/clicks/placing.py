"""The controls of an open Signal Zero roll. Using one twice does what using it once does."""

from collections.abc import Callable
from functools import partial

from zerotable import signalzero
from zerotable.bot.clicks.click import Click
from zerotable.bot.controls import aspects_of, packed, stamp, unpacked
from zerotable.bot.message import Option, Question, form
from zerotable.errors import Conflict, NotFound
from zerotable.signalzero.outcome import read
from zerotable.table import commands, open_rolls
from zerotable.table.records import Play, SignalRoll


async def take_play(click: Click) -> None:
    play = unpacked(await _own_roll(click), click.control.details[1])
    await _place(click, lambda _: play)


async def choose_aspect(click: Click) -> None:
    roll = await _own_roll(click)
    click.visit.host.focus[click.reader.table, roll.id] = int(click.chosen or 0)
    await _refresh(click)


async def put_die(click: Click) -> None:
    roll = await _own_roll(click)
    place, face, wanted = map(int, click.control.details[1:])
    aspect = aspects_of(roll)[place]
    click.visit.host.focus[click.reader.table, roll.id] = place

    def put(play: Play) -> Play:
        pile = play.get(aspect, ())
        return {**play, aspect: (*pile, face)} if pile.count(face) < wanted else play

    await _place(click, put)


async def take_back(click: Click) -> None:
    aspect = aspects_of(await _own_roll(click))[int(click.control.details[1])]
    await _place(click, lambda play: {**play, aspect: ()})


async def start_over(click: Click) -> None:
    await _own_roll(click)
    await _place(click, lambda _: {})


async def finish(click: Click) -> None:
    roll = await _own_roll(click)
    begun = click.reader.drafts.get(roll.id)
    job = partial(signalzero.best_play, open_rolls.rebuilt(roll, None), begun=begun)
    advice = await click.visit.host.workers.run(click.reader.table, job)
    await _place(click, lambda _: advice.best.play)


async def confirm(click: Click) -> None:
    """Only the play that was on show is ever confirmed."""
    roll = await _own_roll(click)
    play = click.reader.drafts.get(roll.id, {})
    if packed(roll, play) != click.control.details[1]:
        await _refresh(click)
        raise Conflict("The dice have moved since you looked. Look again, then confirm.")
    if click.answers is None and (questions := _before_confirming(click, roll, play)):
        return await _ask(click, "Confirm the roll", questions)
    mark = click.answer("mark")
    command = commands.Confirm(roll=roll.id, play=play, mark=mark, revision=roll.revision)
    await click.visit.submit(click.reader.table, command)
    return await _refresh(click)


async def void(click: Click) -> None:
    click.reader.turn.gm_only("void a roll")
    roll = await _own_roll(click)
    if click.answers is None:
        hint = "The roll is dropped, and what it has cost is refunded."
        return await _ask(click, "Void the roll", [Question("why", "Why", (), False, hint=hint)])
    command = commands.Void(roll=roll.id, note=click.answer("why") or "")
    await click.visit.submit(click.reader.table, command)
    return await _refresh(click)


def _before_confirming(click: Click, roll: SignalRoll, play: Play) -> list[Question]:
    if not play:
        return [Question("sure", "No dice are placed", [Option("Confirm it as it is", "yes")])]
    outcome = read(open_rolls.playable(click.reader.turn, roll.id), play)
    character = outcome.roll.pool.character
    if not (character and outcome.reputation_marks and len(character.reputations) > 1):
        return []
    options = [
        Option(name, name, chosen=name == outcome.roll.mark) for name in character.reputations
    ]
    return [Question("mark", "Which Reputation takes the marks?", options)]


async def _ask(click: Click, title: str, questions: list[Question]) -> None:
    """The form comes back to the action that asked."""
    await click.visit.reply.ask(form(click.visit.data["custom_id"], title, questions))


async def _own_roll(click: Click) -> SignalRoll:
    """The open roll, if this seat may touch it. A message that is out of date is mended."""
    turn, roll = click.reader.turn, click.control.subject
    found = await click.visit.host.call(click.reader.roll, roll)
    turn.owner_only(found.seat, "roll")
    if found.visibility != "public" and not click.visit.reply.on_private_message:
        raise NotFound("That roll is gone.")  # a restore gave its id to a private one
    try:
        opened = turn.open_roll(roll)
        if stamp(opened) != click.control.details[0]:
            raise Conflict("This roll has changed since you looked. Look it over, then go on.")
    except Conflict:
        await _refresh(click)
        raise
    return opened


async def _place(click: Click, change: Callable[[Play], Play]) -> None:
    host, who = click.visit.host, click.visit.who(click.reader.table)
    await host.call(host.service.place, who, click.control.subject, change)
    await _refresh(click)


async def _refresh(click: Click) -> None:
    """Through the click's own token, which is fresh however old the message is."""
    host, table, roll = click.visit.host, click.reader.table, click.control.subject
    async with host.lock("roll", table, roll):
        card = await host.card(await host.call(host.channels.shown, table, roll))
        await click.visit.reply.update(card)
        if message := click.visit.interaction.message:
            host.on_show[message.id] = card
