"""Dice packed into one integer, and the choices of groups that are worth keeping."""

from collections.abc import Collection, Iterable
from functools import lru_cache

# Six bits count each face, from the 1s up. Hands add, subtract and hash as plain integers.
Hand = int
# The choices of some number of groups, each as its sum and its dice, best first.
Choices = list[tuple[int, Hand]]

BITS = 6
FULL = (1 << BITS) - 1
SHIFT = (0, *range(0, 10 * BITS, BITS))
DIE = (0, *(1 << shift for shift in SHIFT[1:]))


def packed(dice: Iterable[int]) -> Hand:
    return sum(map(DIE.__getitem__, dice))


@lru_cache(4096)  # the same few piles come up in every search
def faces(hand: Hand) -> tuple[int, ...]:
    """A hand's dice, highest first."""
    dice: list[int] = []
    while hand:
        face = (hand.bit_length() + BITS - 1) // BITS
        dice.append(face)
        hand -= DIE[face]
    return tuple(dice)


def total_of(hand: Hand) -> int:
    return sum(faces(hand))


def size_of(hand: Hand) -> int:
    return hand % FULL  # casting out 63s adds up the counts


def keeps(hand: Hand, kept: Collection[int], most: int) -> list[Choices]:
    """The choices of 0 to `most` groups besides the faces `kept`.

    A choice is left out if it passes over a higher face with as many dice as one that it
    keeps, since that face could stand in die for die.
    """
    start = sum([hand & FULL << SHIFT[face] for face in kept])
    choices = [[(total_of(start), start)]]
    higher: list[tuple[int, Hand]] = []
    for face in range(10, 0, -1):
        if face in kept or not (count := hand >> SHIFT[face] & FULL):
            continue
        group, better, rivals = count * DIE[face], 0, 0
        for other, dice in higher:
            if other >= count:
                better, rivals = better + dice, rivals + 1
        higher.append((count, group))
        if len(choices) <= most:
            choices.append([])
        for size in range(len(choices) - 1, rivals, -1):
            for total, dice in choices[size - 1]:
                if dice & better == better:
                    choices[size].append((total + count * face, dice + group))
    return [sorted(of_size, reverse=True) for of_size in choices]
