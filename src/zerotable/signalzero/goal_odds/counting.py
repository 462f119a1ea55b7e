"""Counting the rolls that can meet a goal, with a shared decision diagram."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import factorial

from zerotable.errors import OverLimit

MAX_STEPS = 2_000_000


def chances(needs: Sequence[int], groups: int, most_dice: int) -> list[Fraction]:
    """For each pool size up to `most_dice`, the chance that piles can reach all of `needs`."""
    nodes = [(0, 0, 0), (0, 1, 1)]
    steps = 0

    @cache
    def node(face: int, none: int, more: int) -> int:
        if none == more:
            return none
        nodes.append((face, none, more))
        return len(nodes) - 1

    def either(a: int, b: int) -> int:
        a, b = min(a, b), max(a, b)
        return b if a in (0, b) else 1 if a == 1 else union(a, b)

    @cache
    def union(a: int, b: int) -> int:
        nonlocal steps
        steps += 1
        if steps > MAX_STEPS:
            raise OverLimit(f"The limit is {MAX_STEPS:,} steps of work for exact odds.")
        face = max(nodes[a][0], nodes[b][0])
        a0, a1 = nodes[a][1:] if nodes[a][0] == face else (a, a)
        b0, b1 = nodes[b][1:] if nodes[b][0] == face else (b, b)
        return node(face, either(a0, b0), either(a1, b1))

    @cache
    def wins(face: int, left: int, short: tuple[int, ...], kept: bool) -> int:
        nonlocal steps
        steps += 1
        if not short:
            return 1
        if not face or not (left or kept) or sum(-(-n // face) for n in short) > most_dice:
            return 0
        if steps > MAX_STEPS:
            raise OverLimit(f"The limit is {MAX_STEPS:,} steps of work for exact odds.")
        more = none = wins(face - 1, min(left, face - 1), short, False)
        for i, need in enumerate(short):
            rest = short[:i] + short[i + 1 :] + ((need - face,) if need > face else ())
            more = either(more, wins(face, left - (not kept), tuple(sorted(rest)), True))
        return node(face, none, more)

    root = wins(10, min(groups, 10), tuple(sorted(need for need in needs if need)), False)
    scale = factorial(most_dice)
    width = scale.bit_length() + 15
    mask = (1 << width * (most_dice + 1)) - 1
    level = {root: scale}
    for face in range(10, 0, -1):
        below: dict[int, int] = {}
        for at, ways in level.items():
            for count in range(1, most_dice + 2):
                none, at = nodes[at][1:] if nodes[at][0] == face else (at, at)
                below[none] = below.get(none, 0) + ways
                ways = (ways << width & mask) // count
        level = below
    won = level.get(1, 0)
    return [
        Fraction((won >> width * size) % (1 << width) * factorial(size), scale * 10**size)
        for size in range(most_dice + 1)
    ]
