"""Dice packed into one integer, and the choices of groups that are worth keeping."""

from collections.abc import Collection, Iterable

# Six bits count each face, from the 1s up. Hands add, subtract and hash as plain integers.
Hand = int

BITS = 6
FULL = (1 << BITS) - 1
SHIFT = (0, *range(0, 10 * BITS, BITS))
DIE = (0, *(1 << shift for shift in SHIFT[1:]))


def packed(dice: Iterable[int]) -> Hand:
    return sum(map(DIE.__getitem__, dice))


def faces(hand: Hand) -> list[int]:
    """A hand's dice, highest first."""
    dice: list[int] = []
    while hand:
        face = (hand.bit_length() + BITS - 1) // BITS
        dice.append(face)
        hand -= DIE[face]
    return dice


def total_of(hand: Hand) -> int:
    return sum(faces(hand))


def keeps(hand: Hand, kept: Collection[int], most: int) -> list[list[tuple[int, Hand]]]:
    """For 0 to `most` groups besides the faces already `kept`: each choice's sum and dice.

    A choice is left out if it passes over a higher face with as many dice as one that it
    keeps, since that face could stand in die for die.
    """
    total = start = 0
    groups = []
    while hand:
        face = (hand.bit_length() + BITS - 1) // BITS
        count = hand >> SHIFT[face]
        group = count << SHIFT[face]
        hand -= group
        if face in kept:
            total += count * face
            start += group
        else:
            groups.append((count, face, group))
    if most > len(groups):
        most = len(groups)
    choices = [[(total, start)]] + [[] for _ in range(most)]
    for place, (count, face, group) in enumerate(groups):
        better = rivals = 0
        for other, _, dice in groups[:place]:
            if other >= count:
                better |= dice
                rivals += 1
        for size in range(place if place < most else most - 1, rivals - 1, -1):
            for total, dice in choices[size]:
                if dice & better == better:
                    choices[size + 1].append((total + count * face, dice + group))
    return choices
