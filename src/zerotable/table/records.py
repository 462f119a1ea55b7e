"""The log's events and the records that they carry. This is a stored format: only add to it.

An event carries each thing that it changed whole, as it stands afterwards. So replay judges
nothing again, and the latest event of a roll is all that anyone needs to know of it. A seat,
character, call or roll has for its id the `seq` of the event that made it.
"""

from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from zerotable.doublezero import Quality
from zerotable.limits import MAX_ASPECTS, MAX_NAME, MAX_NOTE, MAX_POOL, MAX_RANK

GM = 1  # the GM's seat, made by the first event
MAX_SEQ = 2**31 - 1  # what an integer column holds

# An imported log is not trusted to have been cleaned: no text in it may start a line of its own.
_ONE_LINE = r"^[^\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]*$"
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME, pattern=_ONE_LINE)]
Note = Annotated[str, Field(max_length=MAX_NOTE, pattern=_ONE_LINE)]
Id = Annotated[int, Field(ge=1, lt=MAX_SEQ + 1)]
Count = Annotated[int, Field(ge=0, lt=2**40)]
Coins = Annotated[int, Field(gt=-(2**40), lt=2**40)]
Faces = Annotated[tuple[Annotated[int, Field(ge=1, le=10)], ...], Field(max_length=MAX_POOL)]
Play = dict[Name, Faces]
Game = Literal["doublezero", "signal"]
Visibility = Literal["public", "private", "blind"]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Aspect(Record):
    name: Name
    decides: Note = ""


Aspects = Annotated[tuple[Aspect, ...], Field(max_length=MAX_ASPECTS)]


class Setup(Record):
    name: Name
    game: Game
    rulings: dict[str, Any]
    approval: bool = False
    typed_dice: bool = False
    practice: bool = False
    aspect_sets: dict[Name, Aspects] = Field(default_factory=dict)


class Seat(Record):
    id: Id
    name: Name
    removed: bool = False


class Sheet(Record):
    """A character at the table. One on the GM's seat is a non-player character.

    `former` maps a Reputation's old names to its present one, since rolls keep the old.
    """

    id: Id
    seat: Id
    data: dict[str, Any]
    removed: bool = False
    former: dict[Name, Name] = Field(default_factory=dict, exclude_if=lambda names: not names)

    @property
    def name(self) -> str:
        return str(self.data["name"])

    def reputation_now(self, name: str) -> str:
        return name if name in self.data["reputations"] else self.former.get(name, name)


class Entry(Record):
    """A line of a character's ledger, with the purse and marks that it leaves."""

    character: Id
    character_name: Name
    seat: Id
    amounts: dict[
        Literal["opening", "grant", "charge", "traits", "groups", "pay", "expenses", "refund"],
        Coins,
    ]
    balance: Coins
    marks: dict[str, Any]

    @property
    def change(self) -> int:
        return sum(self.amounts.values())


class Opposing(Record):
    """An opponent's trait. `seat` is the player whose consent it takes, where the GM's lacks."""

    name: Name
    rank: Annotated[int, Field(ge=1, le=MAX_RANK)]
    concealed: bool = False
    seat: Id = GM


class Call(Record):
    """A roll that is yet to be made: called by the GM, or `asked` for by its player.

    An asked call fixes the traits too, since they are what was approved.
    """

    id: Id
    seat: Id
    seat_name: Name
    status: Literal["pending", "answered", "cancelled"] = "pending"
    asked: bool = False
    waiting_for: tuple[Id, ...] = ()
    label: Note = ""
    visibility: Visibility = "public"
    character: Id | None = None
    # DoubleZero
    edge: Count | None = None
    base: Count | None = None
    skill: Name | None = None
    attribute: Name | None = None
    # Signal Zero
    use: tuple[Note, ...] = ()
    pool: Count | None = None
    skillset: Count = 0
    aspects: Aspects = ()
    standard: bool = True
    expenses: Count = 0
    against: tuple[Opposing, ...] = ()
    contest: Id | None = None


class _Roll(Record):
    id: Id
    seat: Id
    seat_name: Name
    character: Id | None = None
    character_name: Name | None = None
    label: Note = ""
    story: Note = ""
    visibility: Visibility = "public"
    status: Literal["open", "done", "voided", "undone"]
    typed: bool = False
    rulings: dict[str, Any]


class Working(Record):
    attribute: Name
    attribute_rating: Count
    skill: Name | None = None
    skill_rating: Count = 0


class DoubleZeroRoll(_Roll):
    game: Literal["doublezero"] = "doublezero"
    working: Working | None = None
    base: Count
    edge: Count
    target: Count
    roll: Annotated[int, Field(ge=1, le=100)]
    quality: Quality


class Source(Record):
    kind: Name
    name: Name
    dice: Count
    cost: Count = 0
    concealed: bool = False


class Pile(Record):
    dice: Faces
    total: Count
    tier: Coins | None


class Result(Record):
    aspects: dict[Name, Pile]
    bought_groups: Count
    spent: Count
    earned: Count
    net: Coins
    advancement_marks: Count
    reputation_marks: Count
    mark: Name | None


class SignalRoll(_Roll):
    """`revision` counts the GM's amendments. `typed_dice` are those of `dice` that were typed."""

    game: Literal["signal"] = "signal"
    sources: tuple[Source, ...]
    skillset: Count = 0
    skillset_name: Name | None = None
    free_groups: Count
    dice: Faces
    typed_dice: Faces = ()
    aspects: Aspects
    standard_aspects: tuple[Name, ...]
    expenses: Count = 0
    contest: Id | None = None
    revision: Count = 0
    result: Result | None = None

    @property
    def paid(self) -> int:
        """The ¤ already paid for extra traits."""
        return sum(source.cost for source in self.sources)


AnyRoll = Annotated[DoubleZeroRoll | SignalRoll, Field(discriminator="game")]

# Each type of event, with the part that it always carries.
EVENT_PARTS = {
    "table_created": "setup",
    "table_changed": "setup",
    "aspects_saved": "setup",
    "seat_taken": "seat",
    "seat_renamed": "seat",
    "seat_removed": "seat",
    "links_revoked": "seat",
    "character_created": "character",
    "character_edited": "character",
    "character_given": "character",
    "character_removed": "character",
    "marks_turned": "character",
    "purse_changed": "entry",
    "roll_called": "call",
    "roll_requested": "call",
    "call_approved": "call",
    "call_answered": "call",
    "call_cancelled": "call",
    "rolled": "roll",
    "roll_amended": "roll",
    "roll_confirmed": "roll",
    "roll_voided": "roll",
    "roll_undone": "roll",
    "roll_revealed": "roll",
    "story_told": "roll",
}


def _part() -> Any:
    return Field(default=None, exclude_if=lambda part: part is None)


class Event(Record):
    """`by` is the seat that acted, and `note` says what changed or why."""

    seq: Id
    type: Annotated[str, Field(json_schema_extra={"examples": list(EVENT_PARTS)})]
    at: AwareDatetime
    by: Id
    by_name: Name
    note: Note = ""
    setup: Setup | None = _part()
    seat: Seat | None = _part()
    character: Sheet | None = _part()
    entry: Entry | None = _part()
    call: Call | None = _part()
    roll: AnyRoll | None = _part()
