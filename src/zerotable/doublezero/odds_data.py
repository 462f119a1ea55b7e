"""A check's odds as JSON, for the terminal and the HTTP API."""

from typing import Any

from zerotable.doublezero.check import EDGES, Quality
from zerotable.doublezero.rulings import Rulings
from zerotable.doublezero.tables import odds


def odds_data(base: int, edge: int | None, rulings: Rulings) -> dict[str, Any]:
    """The keys of `doublezero odds --json`. With no `edge`, those of each Edge Factor."""
    if edge is None:
        return {"base": base, "edges": [odds_data(base, each, rulings) for each in EDGES]}
    chances = odds(base, edge, rulings=rulings)
    return {
        "base": base,
        "edge": edge,
        "target": base * edge,
        "chances": {quality.value: str(chance) for quality, chance in chances.items()},
        "success": str(1 - chances[Quality.FAILURE]),
    }
