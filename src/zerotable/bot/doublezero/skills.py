"""Choosing a Skill or an Attribute, in a command or in the form that answers a call."""

from collections.abc import Iterable
from typing import Any

from zerotable import doublezero, names
from zerotable.bot import typed
from zerotable.bot.completion import completer
from zerotable.bot.context import Context
from zerotable.bot.message import Items, option, question
from zerotable.table.audience import GM
from zerotable.table.catalog import AnySheetView
from zerotable.table.doublezero.commands import RollDoubleZero
from zerotable.table.doublezero.views import DoubleZeroCallView
from zerotable.table.viewing import TableView


def _rollable(sheet: AnySheetView) -> dict[str, doublezero.BaseChance]:
    """Every Skill and Attribute, under a name that tells them apart."""
    found = sheet.data
    assert isinstance(found, doublezero.Character)
    chances = {name: found.base_chance(skill=name) for name in found.skills}
    for name in found.attributes:
        clash = names.matches(name, found.skills)
        chances[f"{name} (Attribute)" if clash else name] = found.base_chance(attribute=name)
    return chances


def chosen(sheet: AnySheetView, text: str) -> dict[str, str]:
    """A roll's `skill` or its `attribute`."""
    known = _rollable(sheet)
    found = known[names.find(text, known, "Skill or Attribute", f"on {sheet.data.name}")]
    return {"skill": found.skill} if found.skill else {"attribute": found.attribute}


def questions(call: DoubleZeroCallView, sheet: AnySheetView | None) -> Items:
    if not sheet:
        return [question("base", "Base Chance", hint="Attribute + Skill")]
    known = _rollable(sheet)
    if call.skill and names.matches(call.skill, known):
        return []
    options = [option(name, name, f"Base Chance {base.value}") for name, base in known.items()]
    hint = f"You lack {call.skill}, so roll its Attribute." if call.skill else ""
    return [question("skill", "Skill or Attribute", options, hint=hint)]


def answer(
    ctx: Context, call: DoubleZeroCallView, sheet: AnySheetView | None, terms: dict[str, Any]
) -> RollDoubleZero:
    skill = chosen(sheet, ctx.answer("skill") or call.skill or "") if sheet else {}
    return RollDoubleZero.model_validate({**terms, **skill, "base": ctx.answer("base")})


def _own(view: TableView, character: str | None) -> dict[str, int]:
    return {name: base.value for name, base in _rollable(typed.character(view, character)).items()}


def _of_all_players(view: TableView, _: object) -> Iterable[str]:
    sheets = (sheet for sheet in typed.playable(view).values() if sheet.seat != GM)
    return dict.fromkeys(name for sheet in sheets for name in _rollable(sheet))


of_the_roller = completer(_own, "doublezero", number="Base Chance")
of_any_player = completer(_of_all_players, "doublezero")
