"""DoubleZero's lesson: find a Target, see which rolls succeed, and read a whole roll."""

from functools import cache

from zerotable import examples
from zerotable.doublezero import (
    BaseChance,
    Character,
    Quality,
    Rulings,
    quality_ranges,
    quality_table,
    target_table,
)
from zerotable.doublezero.check import ROLLS
from zerotable.lesson.steps import Lesson, Step, replies
from zerotable.wording import doublezero as dz
from zerotable.wording import meanings
from zerotable.wording.rules import doublezero as rules

EDGE = 4  # its Target is no multiple of ten, so the two kinds of quality bands differ


def driving() -> BaseChance:
    """The example character's."""
    return Character.from_data(examples.sheet("doublezero")).base_chance(skill="Driving")


@cache
def lesson(rulings: Rulings) -> Lesson:
    base = driving()
    target = base.value * EDGE
    lookups = {
        "targets": target_table(),
        "qualities": [[key, *words] for key, words in meanings.RESULTS["doublezero"].items()],
        "bands": {
            row: [[span.stop - 1, dz.rolls(span)] for span in ranges.values()]
            for row, ranges in quality_table(rulings).items()
        },
        "usual": {"base": base.value, "edge": EDGE},
    }
    return Lesson([_target(base), _success(target, rulings), _whole_roll(target, rulings)], lookups)


def _target(base: BaseChance) -> Step:
    add = f"Add {dz.base_chance(base)} first, and then multiply."
    whys = {
        base.value: "That is the Base Chance. It still has to be multiplied by the Edge Factor.",
        base.value + EDGE: "The Edge Factor multiplies the Base Chance. It is not added.",
        base.skill_rating * EDGE: f"That leaves out the Attribute. {add}",
        base.attribute_rating * EDGE: f"That leaves out the Skill. {add}",
        base.value * EDGE: "",
        base.value * 10: f"That would be Edge Factor 10, the easiest. This one is {EDGE}.",
    }
    return Step(
        idea="target",
        kind="choose",
        title="Find the Target",
        teaches="A Skill added to its Attribute is your Base Chance. The GM says how easy the task "
        "is, with an Edge Factor from 1 to 10. One times the other is your Target.",
        goal=f"Find the Target for {base.attribute} {base.attribute_rating} and the Skill "
        f"{base.skill} {base.skill_rating}, at Edge Factor {EDGE}.",
        hint=add,
        done=f"{dz.target(base.value, EDGE)}. The rulebook has a table of these.",
        task={"choices": list(whys), "solution": base.value * EDGE},
        lookups=replies(whys.values()),
    )


def _success(target: int, rulings: Rulings) -> Step:
    highest = quality_ranges(target, rulings)[Quality.FAILURE].start - 1

    def why(roll: int) -> str:
        read = f"Those dice read {dz.percentile(roll)}"
        if roll <= highest:
            return f"{read}, which succeeds. But so does a higher roll." * (roll < highest)
        if roll == ROLLS[-1]:
            return f"{read}, which is a hundred and fails."
        return f"{read}, which is {'above' if roll > target else 'equal to'} the Target and fails."

    return Step(
        idea="success",
        kind="set",
        title="Roll low",
        teaches=f"{rules.DICE} {rules.success(rulings)} {rules.AUTOMATIC}",
        goal=f"Set the dice to the highest roll that succeeds against Target {target}.",
        hint=f"{target} is {target // 10}0 on the tens die and {target % 10} on the ones. "
        + rules.success(rulings),
        done=f"Every roll from 01 to {highest} succeeds, which is a chance of {highest}%.",
        task={"target": target, "solution": highest},
        lookups=replies(map(why, ROLLS)),
    )


def _whole_roll(target: int, rulings: Rulings) -> Step:
    ranges = quality_ranges(target, rulings)
    return Step(
        idea="whole",
        kind="read",
        title="A whole roll",
        teaches=f"The lower a success is, the better it went. {rules.bands(rulings)} "
        "Any other success is Average. The rulebook has each Target's row.",
        goal=f"Roll against Target {target}, and name your Quality Result.",
        hint="Read the tens die and then the ones, and find that number in the row.",
        done="Now you would tell the story. That is the whole game.",
        task={
            "target": target,
            "solution": {str(quality): dz.rolls(span) for quality, span in ranges.items()},
        },
    )
