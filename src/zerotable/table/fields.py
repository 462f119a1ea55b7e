"""Fields of a request, read as people type them and refused in the game's words."""

from functools import partial
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationError

from zerotable import names
from zerotable.doublezero.check import checked_base, checked_edge
from zerotable.errors import Unreadable
from zerotable.limits import MAX_COINS, MAX_NOTE, MAX_POOL, MAX_RANK, MAX_TRAITS, quote, whole
from zerotable.table.records import MAX_SEQ, Record


def _number(what: str, low: int, high: int) -> BeforeValidator:
    return BeforeValidator(partial(whole, what=what, low=low, high=high))


def _note(what: str) -> BeforeValidator:
    return BeforeValidator(partial(names.one_line, what=what, limit=MAX_NOTE))


def _shallow(value: object, depth: int = 4) -> object:
    if isinstance(value, dict | list):
        if not depth:
            raise Unreadable("A value is nested more deeply than any sheet or ruling is.")
        for item in value.values() if isinstance(value, dict) else value:
            _shallow(item, depth - 1)
    return value


Data = Annotated[dict[str, Any], BeforeValidator(_shallow)]
Id = Annotated[int, _number("An id", 1, MAX_SEQ)]
Name = Annotated[str, BeforeValidator(partial(names.clean, what="A name"))]
Note = Annotated[str, _note("A note")]
Label = Annotated[str, _note("A label")]
TypedFaces = Annotated[str, _note("The dice")]
Base = Annotated[int, BeforeValidator(checked_base)]
Edge = Annotated[int, BeforeValidator(checked_edge)]
PoolSize = Annotated[int, _number("The number of dice in a pool", 1, MAX_POOL)]
Rank = Annotated[int, _number("A Rank", 1, MAX_RANK)]
SkillsetRank = Annotated[int, _number("The Skillset's Rank", 0, MAX_RANK)]
Expenses = Annotated[int, _number("Expenses", 0, MAX_COINS)]
Amount = Annotated[int, _number("The amount", -MAX_COINS, MAX_COINS)]
Budget = Annotated[int, _number("The budget", 0, MAX_COINS)]
MarkCount = Annotated[int, _number("The number of marks", 1, MAX_COINS)]
Face = Annotated[int, _number("A d10's face", 0, 10)]
Traits = Annotated[tuple[Note, ...], Field(max_length=MAX_TRAITS)]
Play = Annotated[
    dict[Name, Annotated[tuple[Face, ...], Field(max_length=MAX_POOL)]], Field(max_length=MAX_POOL)
]


class NamedAspect(Record):
    name: Name
    decides: Note = ""


def _aspect(given: object) -> object:
    return {"name": given} if isinstance(given, str) else given


Aspects = Annotated[
    tuple[
        Annotated[NamedAspect, BeforeValidator(_aspect, json_schema_input_type=NamedAspect | str)],
        ...,
    ],
    Field(max_length=MAX_POOL),
]


# Where pydantic speaks of Python's types, and the sender wrote JSON.
_COMPLAINTS = {
    "missing": "it is missing",
    "extra_forbidden": "there is no such field",
    "string_pattern_mismatch": "it holds a character that it may not",
    "tuple_type": "it should be a list",
    **dict.fromkeys(
        ("dict_type", "model_type", "model_attributes_type"), "it should be a JSON object"
    ),
}


def refusal(errors: ValidationError | list[Any], what: str) -> Unreadable:
    """The first of pydantic's complaints, as one line."""
    first = (errors.errors() if isinstance(errors, ValidationError) else errors)[0]
    path = [] if first["type"] == "json_invalid" else first["loc"]
    place = ".".join(str(part) for part in path if part not in ("body", "query", "path", "header"))
    said = _COMPLAINTS.get(first["type"], first["msg"]).replace("Input should", "it should")
    if first["type"] == "union_tag_invalid":
        tags = [tag.strip("' ") for tag in first["ctx"]["expected_tags"].split(",")]
        said = f"{quote(first['ctx']['tag'])} is none of {', '.join(tags)}"
    elif first["type"] == "union_tag_not_found":
        said = f"it lacks its {first['ctx']['discriminator']}".replace("'", '"')
    message = "".join(filter(str.isprintable, said))[:600].replace("Tuple should", "it should")
    return Unreadable(f"Cannot read {what}{f' at {quote(place)}' if place else ''}: {message}.")
