"""What a request for odds or advice holds: the commands' flags, under a table's names for them."""

from typing import Annotated

from pydantic import BeforeValidator, PlainValidator

from zerotable import doublezero, names, signalzero
from zerotable.dice import TypedDice, format_groups, parse_faces
from zerotable.doublezero.check import checked_base, checked_edge
from zerotable.limits import MAX_WANT
from zerotable.signalzero.pool import checked_pool_size, own_dice
from zerotable.signalzero.wants import checked_budget
from zerotable.table.fields import Name, Strict, number
from zerotable.table.signal.terms import (
    Aspects,
    Expenses,
    Rank,
    Situation,
    SkillsetRank,
    TypedPlay,
    names_of,
)


def _wants(given: object) -> object:
    """Pairs are for a language whose objects do not keep their order."""
    return given if isinstance(given, list) else list(names.mapping(given, "wants").items())


def _faces(given: object) -> object:
    return parse_faces(given) if isinstance(given, str) else given


PoolSize = Annotated[int, BeforeValidator(checked_pool_size)]
Wants = Annotated[
    tuple[tuple[Name, Annotated[int, number("A want", 0, MAX_WANT)]], ...],
    BeforeValidator(_wants, json_schema_input_type=dict[str, int] | list[tuple[str, int]]),
]
Faces = Annotated[
    tuple[Annotated[int, number("A d10's face", 0, 10)], ...],
    BeforeValidator(_faces, json_schema_input_type=list[int] | str),
]
SignalRulings = Annotated[
    signalzero.Rulings,
    PlainValidator(signalzero.Rulings.from_data, json_schema_input_type=signalzero.Rulings),
]
DoubleZeroRulings = Annotated[
    doublezero.Rulings,
    PlainValidator(doublezero.Rulings.from_data, json_schema_input_type=doublezero.Rulings),
]


class PlainPool(Strict):
    """What both of Signal Zero's requests say of a pool with no character."""

    skillset: SkillsetRank = 0
    against: dict[str, Rank] = {}
    situation: Situation | None = None
    standard: bool = True
    budget: Annotated[int, BeforeValidator(checked_budget)] = 0
    rulings: SignalRulings = signalzero.Rulings()

    @property
    def situation_pair(self) -> tuple[str, int] | None:
        return (self.situation.reason, self.situation.dice) if self.situation else None

    def gathered(self, size: int) -> signalzero.Pool:
        return signalzero.plain_pool(
            size,
            skillset=self.skillset,
            against=self.against,
            situation=self.situation_pair,
            rulings=self.rulings,
        )


class SignalOddsRequest(PlainPool):
    """`wants` maps each Aspect to its least tier, or Currency to its least ¤ of pay."""

    pool: PoolSize
    wants: Wants


class SignalAdviceRequest(PlainPool):
    """`wants` has the most important first, and `begun` is the dice that have to stay."""

    dice: Faces
    aspects: Aspects
    pool: PoolSize | None = None
    wants: Wants = ()
    begun: TypedPlay | None = None
    expenses: Expenses = 0
    mark: Name | None = None

    def rolled(self) -> signalzero.Roll:
        size = self.pool or own_dice(len(self.dice), self.against.items(), self.situation_pair)
        return signalzero.roll(
            self.gathered(size),
            names_of(self.aspects),
            dice=TypedDice(format_groups(self.dice)),
            expenses=self.expenses,
            standard=self.standard,
            mark=self.mark,
        )


class DoubleZeroOddsRequest(Strict):
    """With no `edge`, the answer has every Edge Factor."""

    base: Annotated[int, BeforeValidator(checked_base)]
    edge: Annotated[int, BeforeValidator(checked_edge)] | None = None
    rulings: DoubleZeroRulings = doublezero.Rulings()
