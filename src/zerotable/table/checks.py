"""DoubleZero rolls at a table."""

from dataclasses import asdict, dataclass

from zerotable import doublezero
from zerotable.errors import IllegalPlay
from zerotable.table import calls, commands
from zerotable.table.records import GM, Call, DoubleZeroRoll, Sheet, Working
from zerotable.table.turn import Turn

_SET_BY_GM = {"edge", "label", "visibility"}
_CHOSEN = {"character", "base", "skill", "attribute"}


@dataclass(frozen=True)
class Prepared:
    """A check that is ready for its dice. `terms` is the command, overruled by its call."""

    terms: commands.RollDoubleZero
    call: Call | None
    sheet: Sheet | None
    base: int
    working: doublezero.BaseChance | None
    rulings: doublezero.Rulings


def prepare(turn: Turn, terms: commands.RollDoubleZero) -> Prepared:
    turn.game_only("doublezero")
    if call := calls.to_answer(turn, terms.call):
        fixed = _SET_BY_GM | _CHOSEN if call.asked else _SET_BY_GM
        if (terms.base, terms.skill, terms.attribute) == (None, None, None):
            fixed = fixed | {"skill"}
        terms = terms.model_copy(update={key: getattr(call, key) for key in fixed})
    sheet = None if terms.character is None else turn.own_sheet(terms.character)
    rulings = doublezero.Rulings.from_data(turn.state.setup.rulings)
    if (terms.base is None) == (terms.skill is None and terms.attribute is None):
        raise IllegalPlay("A roll takes either a Base Chance, or a character's Skill or Attribute.")
    if terms.base is not None:
        return Prepared(terms, call, sheet, terms.base, None, rulings)
    if not sheet:
        raise IllegalPlay("A Skill or an Attribute needs its character.")
    character = doublezero.Character.from_data(sheet.data)
    working = character.base_chance(skill=terms.skill, attribute=terms.attribute)
    return Prepared(terms, call, sheet, working.value, working, rulings)


def roll(turn: Turn, command: commands.RollDoubleZero) -> None:
    ready = prepare(turn, command)
    terms, typed = ready.terms, command.dice is not None
    if turn.state.setup.approval and not (ready.call or turn.is_gm):
        if typed:
            raise IllegalPlay("This roll waits for the GM. Throw your dice once it is approved.")
        return calls.request(turn, [GM], terms.model_dump(include=_SET_BY_GM | _CHOSEN))
    if typed and terms.visibility == "blind" and not turn.is_gm:
        raise IllegalPlay("A blind roll cannot use typed dice: you have seen them.")
    dice = turn.dice_for(command.dice)
    if ready.call:
        calls.answer(turn, ready.call)
    check = doublezero.roll(ready.base, terms.edge, dice=dice, rulings=ready.rulings)
    rolled = DoubleZeroRoll(
        id=turn.next_id,
        **calls.roller(turn, ready.sheet, ready.call),
        label=terms.label,
        visibility=terms.visibility,
        status="done",
        typed=typed,
        rulings=turn.state.setup.rulings,
        working=Working(**asdict(ready.working)) if ready.working else None,
        **asdict(check),
    )
    return turn.record("rolled", roll=rolled)
