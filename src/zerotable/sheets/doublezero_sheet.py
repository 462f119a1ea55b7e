"""Every word and number on a DoubleZero sheet that depends on the character or the rulings."""

from typing import Any

from zerotable.doublezero import Character, Rulings, band
from zerotable.doublezero.character import DEFAULT_ATTRIBUTES
from zerotable.sheets import fonts
from zerotable.wording import doublezero as words
from zerotable.wording.rules import doublezero as rules

_LETTERS = "ABCDE"
_SHORT_NAME = 14


def content(character: Character | None, rulings: Rulings) -> dict[str, Any]:
    """The data of templates/doublezero.typ."""
    return {
        **(_filled(character) if character else _blank()),
        "steps": rules.steps(rulings),
        "targets": words.target_rows(),
        "qualities": list(map(words.quality, words.SUCCESSES)),
        "ranges": words.quality_rows(rulings),
        "bands": f"{rules.bands(rulings)} {rules.success(rulings)} {rules.AUTOMATIC}",
    }


def _blank() -> dict[str, Any]:
    return {"name": "", "attributes": list(map(_unrated, DEFAULT_ATTRIBUTES)), "skills": []}


def _unrated(name: str) -> dict[str, Any]:
    return {"name": name, "rating": "", "band": ""}


def _filled(character: Character) -> dict[str, Any]:
    shown = short = {attribute: attribute for attribute in character.attributes}
    # A long name would swell every Skill's row, and names that may print as boxes look alike.
    if max(map(len, shown), default=0) > _SHORT_NAME or not all(map(fonts.packaged, shown)):
        short = dict(zip(shown, _LETTERS, strict=False))
        shown = {attribute: f"{short[attribute]}: {attribute}" for attribute in shown}
    return {
        "name": character.name,
        "attributes": [
            {"name": shown[attribute], "rating": rating, "band": band(rating)}
            for attribute, rating in character.attributes.items()
        ]
        + [_unrated("")] * (len(DEFAULT_ATTRIBUTES) - len(shown)),
        "skills": [
            {
                "name": title,
                "attribute": short[skill.attribute],
                "rating": skill.rating,
                "base": character.base_chance(skill=title).value,
            }
            for title, skill in character.skills.items()
        ],
    }
