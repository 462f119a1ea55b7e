"""The tables at which the browser that shows the lab has a seat."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from zerotable.games import Game
from zerotable.service import Reader


@dataclass(frozen=True)
class LabTable:
    """With `gm`, the lab offers to change its rulings."""

    id: str
    name: str
    game: Game
    rulings: Mapping[str, Any]
    gm: bool


def lab_tables(seats: Iterable[Reader]) -> list[LabTable]:
    tables = []
    for seat in seats:
        setup = seat.view.setup.model_dump(mode="json", include={"name", "game", "rulings"})
        tables.append(LabTable(id=seat.table, gm=seat.is_gm, **setup))
    return tables
