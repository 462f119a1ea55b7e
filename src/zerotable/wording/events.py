"""A table's events and rolls in words. Give these only what the viewer may see."""

from dataclasses import dataclass

from zerotable import doublezero, signalzero
from zerotable.dice import format_groups
from zerotable.table.records import (
    AnyRoll,
    Call,
    DoubleZeroRoll,
    Entry,
    Event,
    Result,
    SignalRoll,
)
from zerotable.wording import doublezero as dz
from zerotable.wording import signalzero as sz
from zerotable.wording.numbers import coins, count, dice

_AMOUNTS = {
    "opening": "opening purse",
    "grant": "granted",
    "charge": "charged",
    "traits": "extra traits",
    "groups": "bought groups",
}
_SENTENCES = {
    "table_created": "{by} set up the table",
    "table_changed": "{by} changed the table",
    "aspects_saved": "{by} changed a saved set of Aspects",
    "seat_taken": "{by} took a seat",
    "seat_renamed": "{subject} has a new name, and was",
    "seat_removed": "{by} removed {subject} from the table",
    "links_revoked": "{by} revoked the old links of {subject}",
    "character_created": "{by} added {subject}",
    "character_edited": "{by} edited {subject}",
    "character_given": "{by} handed {subject} to",
    "character_removed": "{by} removed {subject}",
    "marks_turned": "{by} turned marks of {subject} into Ranks",
    "purse_changed": "{by} changed the purse of {subject}",
    "roll_called": "{by} called on {subject} to roll",
    "roll_requested": "{by} asked to roll",
    "call_approved": "{by} agreed to the roll of {subject}",
    "call_answered": "{subject} answered the call",
    "call_cancelled": "{by} cancelled the call on {subject}",
    "rolled": "{by} rolled",
    "roll_amended": "{by} amended the roll of {subject}",
    "roll_confirmed": "{by} confirmed the roll of {subject}",
    "roll_voided": "{by} voided the roll of {subject}",
    "roll_undone": "{by} undid the roll of {subject}",
    "roll_revealed": "{by} revealed the roll of {subject}",
    "story_told": "{by} told what the roll of {subject} meant",
}


@dataclass(frozen=True)
class RollWords:
    """`aspects` maps each Aspect that has a result to it, and `flags` are such as "typed dice"."""

    who: str
    result: str
    working: list[str]
    aspects: dict[str, str]
    settled: list[str]
    flags: list[str]


def sentence(event: Event) -> str:
    """Who did what. A roll's own working is `roll_words`."""
    text = _SENTENCES[event.type].format(by=event.by_name, subject=_subject(event))
    if event.type in ("seat_renamed", "character_given"):
        return f"{text} {event.note}"
    details = [event.note]
    if event.type in ("roll_called", "roll_requested", "call_approved") and event.call:
        details = [event.call.label, *terms(event.call)]
    elif event.type == "purse_changed" and event.entry:
        details = [amounts(event.entry), event.note]
    elif event.roll and event.type in ("roll_voided", "roll_undone", "roll_revealed"):
        details = [event.roll.label, event.note]
    detail = " · ".join(filter(None, details))
    return f"{text}: {detail}" if detail else text


def terms(call: Call) -> list[str]:
    """What a call asks for."""
    parts = [
        call.skill or call.attribute or "",
        *(name.partition(":")[2] or name for name in call.use),
    ]
    parts += [f"Base Chance {call.base}"] if call.base else []
    parts += [f"Edge Factor {call.edge}"] if call.edge else []
    parts += [dice(call.pool)] if call.pool else []
    parts += [f"Skillset {call.skillset}"] if call.skillset else []
    parts += [f"against {trait.name} {trait.rank}" for trait in call.against]
    parts += [f"for {', '.join(aspect.name for aspect in call.aspects)}"] if call.aspects else []
    parts += [f"{coins(call.expenses)} expenses"] if call.expenses else []
    parts += [call.visibility] if call.visibility != "public" else []
    return list(filter(None, parts))


def amounts(entry: Entry) -> str:
    return ", ".join(
        f"{coins(amount, signed=True)} {_AMOUNTS.get(reason, reason)}"
        for reason, amount in entry.amounts.items()
    )


def roller(roll: AnyRoll) -> str:
    return f"{roll.character_name} ({roll.seat_name})" if roll.character_name else roll.seat_name


def roll_words(roll: AnyRoll) -> RollWords:
    flags: list[str] = [f for f in (roll.visibility, roll.status) if f not in ("public", "done")]
    flags += ["typed dice"] if roll.typed else []
    if isinstance(roll, DoubleZeroRoll):
        return RollWords(roller(roll), dz.quality(roll.quality), _check(roll), {}, [], flags)
    if not (result := roll.result):
        state = "placing dice" if roll.status == "open" else "no result"
        return RollWords(roller(roll), state, _pool(roll), {}, [], flags)
    won = sum((result.aspects[a.name].tier or 0) > 0 for a in roll.aspects)
    aspects = {
        name: sz.reading(pile.tier, pile.total, result.earned)
        for name in (*(aspect.name for aspect in roll.aspects), *roll.standard_aspects)
        if (pile := result.aspects[name]).dice or pile.tier is not None
    }
    summary = f"{won} of {count(len(roll.aspects), 'Aspect')} won"
    return RollWords(roller(roll), summary, _pool(roll), aspects, _settled(roll, result), flags)


def _check(roll: DoubleZeroRoll) -> list[str]:
    lines = [dz.target(roll.base, roll.edge)]
    if roll.working:
        lines.insert(0, dz.base_chance(doublezero.BaseChance(**roll.working.model_dump())))
    automatic = dz.automatic(roll.roll)
    return [*lines, f"rolled {dz.percentile(roll.roll)}{f' ({automatic})' if automatic else ''}"]


def _pool(roll: SignalRoll) -> list[str]:
    sources = (signalzero.Source(s.kind, s.name, s.dice, s.cost) for s in roll.sources)
    skillset = f", with {roll.skillset_name or 'Skillset'} {roll.skillset}" if roll.skillset else ""
    lines = [
        " + ".join(map(sz.source, sources)),
        f"{dice(len(roll.dice))}: {format_groups(roll.dice)}",
        f"{count(roll.free_groups, 'group')} free{skillset}",
    ]
    if result := roll.result:
        used = {face for pile in result.aspects.values() for face in pile.dice}
        kept = format_groups(face for face in roll.dice if face in used) or "none"
        bought = f" ({result.bought_groups} bought)" if result.bought_groups else ""
        dropped = format_groups(face for face in roll.dice if face not in used) or "none"
        lines.append(f"kept {kept}{bought}; discarded {dropped}")
    return lines


def _settled(roll: SignalRoll, result: Result) -> list[str]:
    return [
        sz.money(earned=result.earned, spent=result.spent, expenses=roll.expenses),
        *sz.marks(
            advancement=result.advancement_marks,
            reputation=result.reputation_marks,
            reputation_name=result.mark,
        ),
    ]


def _subject(event: Event) -> str:
    if event.roll:
        return event.roll.character_name or event.roll.seat_name
    if event.call:
        return event.call.seat_name
    if named := event.character or event.seat:
        return named.name
    return event.entry.character_name if event.entry else ""
