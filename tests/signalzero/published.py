"""Signal Zero's published example."""

from zerotable import signalzero
from zerotable.dice import TypedDice
from zerotable.signalzero import Character, Rulings

FAME = "Seattle's Greatest Detective"
DETECTIVE = Character(
    "The Detective",
    5,
    attributes={"Cunning": 3},
    behaviors={"Wealth": 1},
    reputations={FAME: 4},
    equipment={"Binoculars": 2},
    baggage={"Alcoholic": 3},
    skillsets={"Detective": 3},
)
USE = ["Cunning", "Wealth", FAME, "Binoculars", "Detective"]
DICE = "2x1 3x3 2x4 2x6 1x7 2x9"
PLAY = {"Accuracy": [9, 4, 3], "Size": [9, 4, 3], "Speed": [6], "Currency": [6]}


def stakeout(character=DETECTIVE, expenses=0, **rulings):
    pool = signalzero.gather(character, USE, against={"Adulatory": 2}, rulings=Rulings(**rulings))
    aspects = ["Speed", "Accuracy", "Size"]
    return signalzero.roll(pool, aspects, dice=TypedDice(DICE), expenses=expenses)
