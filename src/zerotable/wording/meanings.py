"""What the games' words mean, what a result means in the scene, and a sheet's numbers in dice.

The games' descriptions name the results and leave their meaning to the table. These lines are ours.
"""

from zerotable import doublezero, signalzero
from zerotable.doublezero import Quality
from zerotable.doublezero.character import MAX_RATING
from zerotable.doublezero.check import AVERAGE_EDGE
from zerotable.games import Game
from zerotable.signalzero import EXTRA_BAD, Kind
from zerotable.signalzero.rulings import FAILURE
from zerotable.wording import doublezero as dz
from zerotable.wording import signalzero as sz
from zerotable.wording.numbers import coins, count, percent

OURS = "The lines on results are ours, not the author's. Your table has the last word."

GLOSSARY: dict[Game, dict[str, str]] = {
    "doublezero": {
        "Base Chance": "How good you are at it: a Skill added to its Attribute.",
        "Edge Factor": "How easy the GM says it is. Higher is easier.",
        "Target": "The Base Chance times the Edge Factor. "
        "Low rolls are good, and one above the Target fails.",
        "Quality Result": "How well a success went: Average, Good, Very Good or Excellent, "
        "the further under the Target you roll.",
    },
    "signal": {
        "Aspect": "One part of the outcome. "
        "Each is won or lost by the total of the dice that you put on it.",
        "Tier": "How big a win is. A higher total reaches a higher Tier.",
        "Group": "Dice that show the same number. You may share them among Aspects. "
        "You may use only so many different numbers for free, and a Skillset adds more.",
        "Rewards": "The standard Aspects, which earn money or marks from spare dice. "
        "They are safe to leave empty.",
        "Rank": "The number beside a trait. It is how many dice the trait adds, "
        "or how many different numbers a Skillset does.",
        "¤": "Money, kept in your purse. It buys further traits and unlocks further numbers, "
        "and dice on Currency earn it.",
        "Mark": "What a win on Reputation or Advancement leaves on your sheet. "
        "The GM turns marks into Ranks.",
    },
}

_QUALITIES = {
    Quality.EXCELLENT: "It could not have gone better. Tell the moment that people will remember.",
    Quality.VERY_GOOD: "You do it with room to spare: faster, quieter or more fully than needed.",
    Quality.GOOD: "You do it cleanly, the way that you meant to.",
    Quality.AVERAGE: "You get it done, and no more. It may not be quick or pretty.",
    Quality.FAILURE: "It does not work. Tell what stops you, and where that leaves you.",
}
_TIERS = {
    EXTRA_BAD: "Worse than missing out: this part goes wrong, and brings trouble of its own.",
    FAILURE: "You miss out on this part, and nothing worse. The other Aspects stand by themselves.",
    1: "This part goes your way. You get what you were after.",
    2: "This part goes well. You get more than you were after.",
    3: "This part is a triumph, and each further Tier makes it a greater one.",
}
# For each result as a roll has it, its name and its line. Higher Tiers share the last line.
RESULTS: dict[Game, dict[str, tuple[str, str]]] = {
    "doublezero": {str(q): (dz.quality(q), line) for q, line in _QUALITIES.items()},
    "signal": {
        str(tier): (sz.tier(tier).capitalize() + " and up" * (tier == max(_TIERS)), line)
        for tier, line in _TIERS.items()
    },
}


def ranks(rulings: doublezero.Rulings | signalzero.Rulings) -> dict[str, str]:
    """For each section of a sheet, what its numbers come to under these rulings."""
    return _ratings(rulings) if isinstance(rulings, doublezero.Rulings) else _ranks(rulings)


def _ratings(rulings: doublezero.Rulings) -> dict[str, str]:
    def chance(base: int) -> str:
        return percent(1 - doublezero.odds(base, AVERAGE_EDGE, rulings=rulings)[Quality.FAILURE])

    return {
        "attributes": f"1 to {MAX_RATING}, and 6 to 10 is average. "
        f"An 8 alone succeeds {chance(8)} of the time at Edge Factor {AVERAGE_EDGE}.",
        "skills": f"1 to {MAX_RATING}, added to its Attribute. "
        f"A 5 on top of that 8 makes it {chance(8 + 5)}.",
    }


def _ranks(rulings: signalzero.Rulings) -> dict[str, str]:
    extra, opposing = rulings.extra_trait_cost, rulings.opponent_trait_cost
    one = "Each Rank is a die, and a roll uses one"
    several = "Each Rank is a die, where it applies."
    several += f" The first in a roll is free, then {coins(extra)} each." if extra else ""
    price = f", who pays {coins(opposing)} to use it" if opposing else ""
    lines = {
        Kind.ATTRIBUTE: f"{one} Attribute. A total of {rulings.success_total} wins an Aspect.",
        Kind.BEHAVIOR: f"{one} Behavior.",
        Kind.REPUTATION: several,
        Kind.EQUIPMENT: several,
        Kind.BAGGAGE: f"Each Rank is a die for your opponent{price}.",
        Kind.SKILLSET: f"No dice. You keep {count(rulings.free_groups, 'group')} of matching dice "
        "free, and one more for each Rank.",
    }
    return {kind.plural: line for kind, line in lines.items()}
