"""Everything that a seat can ask of a table. docs/api.md describes each command."""

from typing import Annotated, Literal

from pydantic import Field

from zerotable.limits import MAX_POOL
from zerotable.table import fields
from zerotable.table.fields import Id, Label, Name, Note
from zerotable.table.records import Record, Visibility

MAX_SEATS = 50


class Against(Record):
    """An opponent's trait: from a `character`'s sheet, or typed with its `rank`."""

    name: Note
    character: Id | None = None
    rank: fields.Rank | None = None
    concealed: bool = False


Opposition = Annotated[tuple[Against, ...], Field(max_length=MAX_POOL)]


class ChangeTable(Record):
    type: Literal["change_table"] = "change_table"
    name: Name | None = None
    approval: bool | None = None
    typed_dice: bool | None = None
    rulings: fields.Data | None = None


class SaveAspects(Record):
    type: Literal["save_aspects"] = "save_aspects"
    name: Name
    aspects: fields.Aspects


class RenameSeat(Record):
    type: Literal["rename_seat"] = "rename_seat"
    seat: Id
    name: Name


class RemoveSeat(Record):
    type: Literal["remove_seat"] = "remove_seat"
    seat: Id


class RevokeLinks(Record):
    type: Literal["revoke_links"] = "revoke_links"
    seat: Id


class CreateCharacter(Record):
    type: Literal["create_character"] = "create_character"
    sheet: fields.Data
    seat: Id | None = None


class EditCharacter(Record):
    """Only what changed, so that two edits at once both hold. A null removes a trait."""

    type: Literal["edit_character"] = "edit_character"
    character: Id
    renames: dict[str, dict[Name, Name]] = Field(default_factory=dict)
    changes: fields.Data = Field(default_factory=dict)


class GiveCharacter(Record):
    type: Literal["give_character"] = "give_character"
    character: Id
    seat: Id


class RemoveCharacter(Record):
    type: Literal["remove_character"] = "remove_character"
    character: Id


class ChangePurse(Record):
    type: Literal["change_purse"] = "change_purse"
    character: Id
    amount: fields.Amount
    note: Note = ""


class TurnMarks(Record):
    """The marks of a `reputation`, or else of Advancement, become Ranks of a `trait`."""

    type: Literal["turn_marks"] = "turn_marks"
    character: Id
    marks: fields.MarkCount
    reputation: Name | None = None
    trait: Note | None = None
    ranks: fields.Rank = 1


class CallDoubleZero(Record):
    type: Literal["doublezero_call"] = "doublezero_call"
    seats: Annotated[tuple[Id, ...], Field(max_length=MAX_SEATS)]
    edge: fields.Edge = 5
    skill: Name | None = None
    label: Label = ""
    visibility: Visibility = "public"


class Roller(Record):
    seat: Id
    against: Opposition = ()


class CallSignal(Record):
    type: Literal["signal_call"] = "signal_call"
    rollers: Annotated[tuple[Roller, ...], Field(max_length=MAX_SEATS)]
    aspects: fields.Aspects
    standard: bool = True
    expenses: fields.Expenses = 0
    opposed: bool = False
    label: Label = ""
    visibility: Visibility = "public"


class Approve(Record):
    type: Literal["approve"] = "approve"
    call: Id
    edge: fields.Edge | None = None
    aspects: fields.Aspects | None = None
    expenses: fields.Expenses | None = None


class CancelCall(Record):
    type: Literal["cancel_call"] = "cancel_call"
    call: Id


class _Rolling(Record):
    call: Id | None = None
    character: Id | None = None
    label: Label = ""
    visibility: Visibility = "public"
    dice: fields.TypedFaces | None = None


class RollDoubleZero(_Rolling):
    type: Literal["doublezero_roll"] = "doublezero_roll"
    base: fields.Base | None = None
    skill: Name | None = None
    attribute: Name | None = None
    edge: fields.Edge = 5


class RollSignal(_Rolling):
    type: Literal["signal_roll"] = "signal_roll"
    use: fields.Traits = ()
    pool: fields.PoolSize | None = None
    skillset: fields.SkillsetRank = 0
    aspects: fields.Aspects = ()
    standard: bool = True
    expenses: fields.Expenses = 0
    against: Opposition = ()
    opposes: Id | None = None


class OnRoll(Record):
    roll: Id


class Confirm(OnRoll):
    """With `revision`, a play made before the GM's amendment is refused."""

    type: Literal["confirm"] = "confirm"
    play: fields.Play
    mark: Name | None = None
    revision: int | None = None


class Amend(OnRoll):
    type: Literal["amend"] = "amend"
    aspects: fields.Aspects | None = None
    expenses: fields.Expenses | None = None


class AddTrait(OnRoll):
    type: Literal["add_trait"] = "add_trait"
    trait: Note | None = None
    against: Against | None = None
    dice: fields.TypedFaces | None = None


class Void(OnRoll):
    type: Literal["void"] = "void"
    note: Note = ""


class Undo(OnRoll):
    type: Literal["undo"] = "undo"
    note: Note = ""


class Reveal(OnRoll):
    """With `traits`, the names of its concealed traits come out too."""

    type: Literal["reveal"] = "reveal"
    traits: bool = False


class TellStory(OnRoll):
    type: Literal["tell_story"] = "tell_story"
    story: Note


Command = Annotated[
    RollDoubleZero
    | RollSignal
    | Confirm
    | CallDoubleZero
    | CallSignal
    | Approve
    | CancelCall
    | Amend
    | AddTrait
    | Void
    | Undo
    | Reveal
    | TellStory
    | CreateCharacter
    | EditCharacter
    | GiveCharacter
    | RemoveCharacter
    | ChangePurse
    | TurnMarks
    | ChangeTable
    | SaveAspects
    | RenameSeat
    | RemoveSeat
    | RevokeLinks,
    Field(discriminator="type"),
]
