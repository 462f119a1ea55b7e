"""The parts of a rulebook. No string holds markup, so users' text stays text in every format."""

from collections.abc import Sequence
from dataclasses import dataclass

from zerotable.games import Game


@dataclass(frozen=True)
class Text:
    text: str
    kind: str = "text"


@dataclass(frozen=True)
class Terms:
    """Each term with its sentences. Steps are `numbered`."""

    terms: Sequence[tuple[str, str]]
    numbered: bool = False
    kind: str = "terms"


@dataclass(frozen=True)
class Table:
    """A row's first cell names it. The columns of `figures` are centred, and never wrap."""

    caption: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    figures: bool = False


@dataclass(frozen=True)
class Tables:
    """Side by side, where there is room."""

    tables: Sequence[Table]
    title: str = ""
    kind: str = "tables"


@dataclass(frozen=True)
class Pile:
    """Dice that lie together, over a caption."""

    faces: Sequence[str]
    caption: str
    discarded: bool = False


@dataclass(frozen=True)
class Dice:
    piles: Sequence[Pile]
    kind: str = "dice"


Block = Text | Terms | Tables | Dice


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True, kw_only=True)
class Booklet:
    """`name` is the game's. `title`, `by` and the lines of `notes` are the edition's."""

    game: Game
    name: str
    title: str
    subtitle: str
    by: str
    notes: Sequence[str]
    sections: Sequence[Section]
    reference: Section
    credit: str
