"""Every word and number on a Signal Zero sheet that depends on the character or the rulings."""

from typing import Any

from zerotable.limits import MAX_ASPECTS
from zerotable.signalzero import Character, Kind, Rulings
from zerotable.wording import signalzero as words
from zerotable.wording.numbers import coins
from zerotable.wording.rules import signalzero as rules

_TOP_TIER = 6


def content(character: Character | None, rulings: Rulings) -> dict[str, Any]:
    """The data of templates/signal.typ."""
    return {
        "name": character.name if character else "",
        "purse": coins(character.currency) if character else "",
        "advancement": f"{character.marks.advancement:,}" if character else "",
        "kinds": {kind.value: _kind(kind, character, rulings) for kind in Kind},
        "steps": rules.steps(rulings),
        "tiers": [
            {"totals": words.totals(totals), "result": words.tier(tier)}
            for totals, tier in words.tier_table(rulings, _TOP_TIER)
        ],
        "beyond": rules.further_tiers(rulings),
        "empty": rules.empty(rulings),
        "aspects": MAX_ASPECTS,
        "standard": [
            {"name": aspect, "note": rules.standard_aspect(aspect, rulings)}
            for aspect in rulings.standard_aspects
        ],
    }


def _kind(kind: Kind, character: Character | None, rulings: Rulings) -> dict[str, Any]:
    extra = rulings.extra_trait_cost
    several = f"first free, then {coins(extra)} each" if extra else "all that apply, free"
    hints = {
        Kind.REPUTATION: several,
        Kind.EQUIPMENT: several,
        Kind.BAGGAGE: "dice for your opponent",
        Kind.SKILLSET: "one a roll; a free group a Rank",
    }
    marks = character.marks.reputations if character and kind is Kind.REPUTATION else {}
    ranks = getattr(character, kind.plural) if character else {}
    return {
        "title": kind.plural.title(),
        "hint": hints.get(kind, "exactly one a roll"),
        "marked": kind is Kind.REPUTATION,
        "traits": [
            {
                "name": name,
                "rank": rank,
                "marks": f"{marks[name]:,}" if name in marks else "",
            }
            for name, rank in ranks.items()
        ],
    }
