"""A practice table's opening: an example character, and a roll that has been called for."""

from typing import Any

from pydantic import TypeAdapter

from zerotable.table import seating
from zerotable.table.commands import Command
from zerotable.table.decide import decide
from zerotable.table.records import GM, Event, Game
from zerotable.table.state import State
from zerotable.table.turn import Turn

_PLAYER = 2

_AGENT = {
    "name": "The Agent",
    "attributes": {
        "Strength": 7,
        "Dexterity": 9,
        "Willpower": 8,
        "Perception": 11,
        "Intelligence": 10,
    },
    "skills": {
        "Driving": {"attribute": "Dexterity", "rating": 5},
        "Lockpicking": {"attribute": "Dexterity", "rating": 8},
        "Surveillance": {"attribute": "Perception", "rating": 12},
    },
}
_DETECTIVE = {
    "name": "The Detective",
    "currency": 5,
    "attributes": {"Cunning": 3},
    "behaviors": {"Wealth": 1},
    "reputations": {"Seattle's Greatest Detective": 4},
    "equipment": {"Binoculars": 2},
    "baggage": {"Alcoholic": 3},
    "skillsets": {"Detective": 3},
}
_OPENINGS: dict[Game, list[dict[str, Any]]] = {
    "doublezero": [
        {"type": "create_character", "seat": _PLAYER, "sheet": _AGENT},
        {"type": "doublezero_call", "seats": [_PLAYER], "label": "Lose the car on your tail"},
    ],
    "signal": [
        {"type": "create_character", "seat": _PLAYER, "sheet": _DETECTIVE},
        {
            "type": "signal_call",
            "label": "Watch the husband",
            "rollers": [{"seat": _PLAYER, "against": [{"name": "Adulatory", "rank": 2}]}],
            "aspects": [
                {"name": "Speed", "decides": "how soon you learn something"},
                {"name": "Accuracy", "decides": "how true it is"},
                {"name": "Size", "decides": "how much you learn"},
            ],
            "expenses": 4,
        },
    ],
}


def lesson(game: Game) -> tuple[list[Event], State, int]:
    """The opening events, the state after them, and the learner's seat."""
    made = seating.create("Practice", game, "GM", practice=True)
    joined = seating.join(made.state, "You")
    turn = Turn(joined.state, joined.state.seats[GM], events=made.events + joined.events)
    for command in TypeAdapter(list[Command]).validate_python(_OPENINGS[game]):
        decide(turn, command)
    return turn.events, turn.state, _PLAYER
