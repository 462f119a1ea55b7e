"""What a button, menu or form says about itself, so that it outlives the process that made it.

Messages keep their controls for good, so this is a stored format: only add to it.
"""

import json
import zlib
from typing import NamedTuple

from zerotable.table.records import Play, SignalRoll

_UNPLACED = "-"


class Control(NamedTuple):
    """`subject` is the id of a roll or a call. The longest `custom_id` is under 100 characters."""

    action: str
    table: str
    subject: int
    details: list[str]

    @classmethod
    def read(cls, custom_id: str) -> "Control":
        action, table, subject, *details = custom_id.split(":")
        return cls(action, table, int(subject), details)


def control(action: str, table: str, subject: int = 0, *details: object) -> str:
    return ":".join(map(str, (action, table, subject, *details)))


def stamp(roll: SignalRoll) -> str:
    """Changes when the GM amends a roll, or when a restore gives its id to another."""
    return f"{zlib.crc32(json.dumps([roll.revision, roll.dice, aspects_of(roll)]).encode()):08x}"


def aspects_of(roll: SignalRoll) -> list[str]:
    """A control names an Aspect by its place here, which holds as long as the stamp does."""
    return [*(aspect.name for aspect in roll.aspects), *roll.standard_aspects]


def packed(roll: SignalRoll, play: Play) -> str:
    """A character for each die: the place of its Aspect, of which there are at most 16."""
    places: dict[int, list[str]] = {face: [] for face in roll.dice}
    for place, aspect in enumerate(aspects_of(roll)):
        for face in play.get(aspect, ()):
            places[face].append(f"{place:x}")
    return "".join(places[face].pop() if places[face] else _UNPLACED for face in roll.dice)


def unpacked(roll: SignalRoll, code: str) -> Play:
    aspects = aspects_of(roll)
    play: Play = {}
    for face, place in zip(roll.dice, code, strict=True):
        if place != _UNPLACED:
            aspect = aspects[int(place, 16)]
            play[aspect] = (face, *play.get(aspect, ()))
    return play
