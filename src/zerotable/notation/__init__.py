"""Dice, sums, lists, wants and plays as people type them, for every front end.

A single whole number is `limits.whole`, and a single name is `names`.
"""

from zerotable.notation.faces import parse_faces, percentile_in
from zerotable.notation.lists import names_in, quoted
from zerotable.notation.pairs import pile_in, ranks_in, situation_in, wants_in
from zerotable.notation.sums import pool_size, span_in, total

__all__ = [
    "names_in",
    "parse_faces",
    "percentile_in",
    "pile_in",
    "pool_size",
    "quoted",
    "ranks_in",
    "situation_in",
    "span_in",
    "total",
    "wants_in",
]
