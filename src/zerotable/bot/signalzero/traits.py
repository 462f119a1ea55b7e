"""Choosing traits and Aspects, in a command or in the form that answers a call."""

from collections.abc import Mapping
from typing import Any

from discord import SelectOption

from zerotable import names, notation
from zerotable.bot import typed
from zerotable.bot.completion import LONGEST, Completer, completer
from zerotable.bot.context import Context
from zerotable.bot.message import Items, option, question
from zerotable.bot.text import size
from zerotable.errors import Ambiguous
from zerotable.limits import quote
from zerotable.signalzero import Kind
from zerotable.table.audience import GM
from zerotable.table.catalog import AnySheetView
from zerotable.table.signal.commands.calling import CallSignal
from zerotable.table.signal.commands.gathering import RollSignal
from zerotable.table.signal.terms import Against, Roller
from zerotable.table.signal.views import SignalCallView
from zerotable.table.viewing import TableView

_NEEDED = (Kind.ATTRIBUTE, Kind.BEHAVIOR)
_EXTRAS = (Kind.REPUTATION, Kind.EQUIPMENT)


def _ranks(sheet: AnySheetView, kind: Kind) -> Mapping[str, int]:
    found: Mapping[str, int] = getattr(sheet.data, kind.plural)
    return found


def used(sheet: AnySheetView, texts: Mapping[Kind, str | None]) -> list[str]:
    """A roll's `use`. An only Attribute or Behavior need not be named."""
    use = []
    for kind, text in texts.items():
        known = _ranks(sheet, kind)
        only = known if kind in _NEEDED and len(known) == 1 else ()
        use += [f"{kind}:{name}" for name in notation.names_in(text or "", known) or only]
    return use


def _opposable(view: TableView) -> dict[str, tuple[int, Kind, str]]:
    """The traits that could be used against their characters, as "Adulatory (The Husband)"."""
    others = typed.named(s for s in view.characters if view.you == GM or s.seat != view.you)
    return {
        f"{trait} ({name})": (sheet.id, kind, trait)
        for name, sheet in others.items()
        for kind in (Kind.REPUTATION, Kind.BAGGAGE)
        for trait in _ranks(sheet, kind)
    }


def opposition(view: TableView, text: str | None, concealed: bool = False) -> list[Against]:
    known, found = _opposable(view), []
    for item in notation.names_in(text or "", known):
        by_trait = [key for key, (*_, trait) in known.items() if names.matches(item, [trait])]
        match names.matches(item, known) or by_trait:
            case [key]:
                owner, kind, trait = known[key]
                found.append(Against(name=f"{kind}:{trait}", character=owner, concealed=concealed))
            case [first, *_]:
                raise Ambiguous(f"Several characters have {quote(item)}. Write {quote(first)}.")
            case _:
                ranks = notation.ranks_in(notation.quoted(item))
                found += [Against(name=n, rank=rank, concealed=concealed) for n, rank in ranks]
    return found


def _saved(view: TableView, _: object = None) -> Mapping[str, Any]:
    return view.setup.aspect_sets if view.setup.game == "signal" else {}


def aspects_in(view: TableView, text: str | None) -> object:
    """A list of Aspects, or the name of a set that the GM has saved."""
    saved = _saved(view)
    if found := names.matches(text or "", saved):
        return [dict(aspect) for aspect in saved[found[0]]]
    return text or ""


def call(
    view: TableView, seats: list[int], against: str = "", conceal: bool = False, **terms: Any
) -> CallSignal:
    opposed_by = tuple(opposition(view, against, conceal))
    terms["aspects"] = aspects_in(view, terms.get("aspects"))
    return CallSignal(rollers=tuple(Roller(seat=s, against=opposed_by) for s in seats), **terms)


def questions(_: SignalCallView, sheet: AnySheetView | None) -> Items:
    if not sheet:
        return [
            question("pool", "Number of dice", hint="Your own, without the opponent's traits"),
            question("skillset", "Rank of your Skillset", required=False),
        ]

    def options(*kinds: Kind) -> list[SelectOption]:
        held = [(kind, *trait) for kind in kinds for trait in _ranks(sheet, kind).items()]
        only = len(held) == 1 and kinds != _EXTRAS
        return [
            option(name, f"{kind}:{name}", f"{kind.title()}, Rank {rank}", only)
            for kind, name, rank in held
        ]

    asked = [question(kind, kind.title(), held) for kind in _NEEDED if (held := options(kind))]
    if held := options(*_EXTRAS):
        label = "Reputations and Equipment that apply"
        hint = "Any after the first of each kind may cost ¤."
        asked.append(question("extras", label, held, required=False, several=True, hint=hint))
    if held := options(Kind.SKILLSET):
        asked.append(question(Kind.SKILLSET, "Skillset that applies", held, required=False))
    return asked


def answer(
    ctx: Context, _: SignalCallView, sheet: AnySheetView | None, terms: dict[str, Any]
) -> RollSignal:
    if not sheet:
        plain = typed.given(pool=ctx.answer("pool"), skillset=ctx.answer("skillset"))
        return RollSignal.model_validate(terms | plain)
    use: list[str] = []
    for key, given in ctx.answers.items():
        if isinstance(given, list):
            use += given
        elif key == "extras":
            use += notation.names_in(given, [name for k in _EXTRAS for name in _ranks(sheet, k)])
        elif key != "dice" and given.strip():
            use.append(f"{key}:{given}")
    return RollSignal(use=tuple(use), **terms)


def of_kind(kind: Kind) -> Completer:
    def held(view: TableView, character: str | None) -> Mapping[str, int]:
        return _ranks(typed.character(view, character), kind)

    return completer(held, "signal", several=kind in _EXTRAS, number="Rank")


def _opposing(view: TableView, _: object) -> list[str]:
    known = _opposable(view).items()
    return list(dict.fromkeys(key if size(key) <= LONGEST else name for key, (*_, name) in known))


aspect_sets = completer(_saved, "signal")
opposing = completer(_opposing, "signal", several=True)
