"""The types of the commands' JSON, for the OpenAPI description. The rules make the JSON itself."""

from typing import Annotated

from pydantic import BaseModel, Field

from zerotable.doublezero import Quality
from zerotable.signalzero import AspectResult, Group, Rulings, Source
from zerotable.signalzero.amounts import Reason

Chance = Annotated[str, Field(pattern="^[0-9]+(/[0-9]+)?$", examples=["3/50"])]


class SignalOdds(BaseModel):
    """The last two are whole chances, not gains, and null where they would pass a limit."""

    pool: int
    groups: int
    chance: Chance
    with_one_more_die: Chance | None
    with_one_more_group: Chance | None


class PlayMarks(BaseModel):
    advancement: int
    reputation: int
    reputation_name: str | None


class AdvisedPlay(BaseModel):
    """A play with its roll and its working. `sheet` is null, since there is no character."""

    name: str
    pool: int
    sources: list[Source]
    dice: list[int]
    skillset: int
    skillset_name: str | None
    free_groups: int
    aspects: dict[str, AspectResult]
    standard_aspects: list[str]
    expenses: int
    mark: str | None
    rulings: Rulings
    sheet: None
    kept: list[Group]
    discarded: list[Group]
    unused: list[int]
    bought_groups: int
    amounts: dict[Reason, int]
    spent: int
    earned: int
    net: int
    marks: PlayMarks


class SignalAdvice(AdvisedPlay):
    """The best play, with the others that are worth a look in `offers`."""

    unmet: list[str]
    proven: bool
    offers: list[AdvisedPlay]


class EdgeOdds(BaseModel):
    base: int
    edge: int
    target: int
    chances: dict[Quality, Chance]
    success: Chance


class EveryEdgeOdds(BaseModel):
    base: int
    edges: list[EdgeOdds]
