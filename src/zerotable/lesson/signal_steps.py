"""Signal Zero's lesson: the words for each puzzle."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from zerotable.lesson import puzzles
from zerotable.lesson.gathering import gathering
from zerotable.lesson.puzzles import Puzzle
from zerotable.lesson.steps import Lesson, Step
from zerotable.signalzero import Outcome, Pool, Roll, Rulings, plain_pool
from zerotable.signalzero.rulings import CURRENCY
from zerotable.wording import board
from zerotable.wording import signalzero as sz
from zerotable.wording.numbers import coins, count, dice, listed, sentences
from zerotable.wording.rules import signalzero as rules

_FREE_ROLL_DICE = 20  # or a step's, if one has more


@lru_cache(32)
def lesson(rulings: Rulings) -> Lesson:
    gather, pool = gathering(rulings)
    whole = puzzles.whole_roll(pool)
    steps = [*_placing_steps(rulings), gather, *([_whole_roll(whole)] if whole else [])]
    most = max(_FREE_ROLL_DICE, *(len(step.task.get("dice", ())) for step in steps))
    return Lesson(steps, _lookups(whole.roll.pool if whole else pool, most))


def _lookups(usual: Pool, most_dice: int) -> dict[str, Any]:
    """For any roll of up to `most_dice`."""
    rulings = usual.rulings
    aspects = tuple(puzzles.aspect_names(rulings))
    pools = (plain_pool(most_dice, skillset=rank, rulings=rulings) for rank in range(11))
    highest = [Roll(pool, (10,) * most_dice, aspects, rulings.standard_aspects) for pool in pools]
    return {
        "board": board.lookups(highest[0]).model_dump(),
        "by_skillset": [
            {"free_groups": roll.pool.free_groups, **board.group_lookups(roll).model_dump()}
            for roll in highest
        ],
        "aspects": aspects,
        "standard_aspects": rulings.standard_aspects,
        "most_dice": most_dice,
        "purses": sorted({rulings.group_cost * groups for groups in (0, 1, 2, 5)}),
        "usual": {"size": usual.size, "skillset": usual.skillset},
    }


def _placing_steps(rulings: Rulings) -> Iterator[Step]:
    ideas = (
        (puzzles.adding_up, _adding_up),
        (puzzles.keeping, _keeping),
        (puzzles.sharing, _sharing),
        (puzzles.spare_dice, _spare_dice),
        (puzzles.buying, _buying),
    )
    for find, put_in_words in ideas:
        if puzzle := find(rulings):
            yield put_in_words(puzzle)


def _adding_up(puzzle: Puzzle) -> Step:
    (aspect,), rulings = puzzle.wants, puzzle.roll.rulings
    return _step(
        puzzle,
        idea="total",
        title="Reach the total",
        teaches=f"An Aspect is one part of what you try to do, such as its {aspect}. "
        f"You win it with the dice that you put on it. {rules.winning(rulings)}",
        hint=f"Tap the {puzzle.roll.dice[0]} below, once for each die. {aspect} needs them all.",
        done="You won the Aspect, so that part of the story goes your way.",
    )


def _keeping(puzzle: Puzzle) -> Step:
    free = puzzle.roll.pool.free_groups
    return _step(
        puzzle,
        idea="groups",
        title="Keep only some groups",
        teaches=f"{rules.GROUPS} You keep {count(free, 'group')} free: any "
        f"{'one number' if free == 1 else f'{free} numbers'}, and all of those dice. "
        "More would cost money, ¤, and you have none.",
        hint="The highest number is not the best here. Multiply each number by how many dice "
        "show it.",
        done="Several low dice can beat a high one. The groups that you left are discarded.",
    )


def _sharing(puzzle: Puzzle) -> Step:
    rulings, pool = puzzle.roll.rulings, puzzle.roll.pool
    harmed = not all(puzzle.wants.values())
    return _step(
        puzzle,
        idea="share",
        title="Share the dice out",
        teaches=sentences(
            pool.skillset and f"Your Skillset lets you keep {count(pool.free_groups, 'group')}.",
            rules.SHARING,
            rules.extra_bad(rulings),
            harmed and "So is an Aspect that you leave empty.",
            "Tap an Aspect to pick it.",
        ),
        hint=f"The {puzzles.split_face(puzzle)}s have to be split between the two Aspects.",
        done="You split a group. A failure only misses out, but extra bad brings trouble."
        if harmed
        else "You split a group, and each Aspect is read by itself.",
    )


def _spare_dice(puzzle: Puzzle) -> Step:
    rulings, first = puzzle.roll.rulings, puzzle.roll.aspects[0]
    paid = CURRENCY in puzzle.wants
    rate = rules.standard_aspect(CURRENCY, rulings)
    return _step(
        puzzle,
        idea="spare",
        title="A higher Tier, or pay" if paid else "A higher Tier",
        teaches=sentences(
            "A higher Tier is a bigger win.",
            rules.tiers(rulings),
            paid and f"Or earn money, ¤: Currency {rate[0].lower()}{rate[1:]}",
        ),
        hint=f"Stop as near to {puzzles.needs(rulings, puzzle.wants)[first]} on {first} as you "
        "can. Points past that are wasted.",
        done="No dice were spare for a further Tier. Most rolls make you choose like that.",
    )


def _buying(puzzle: Puzzle) -> Step:
    rulings, free = puzzle.roll.rulings, puzzle.roll.pool.free_groups
    faces = [str(group.face) for group in _solved(puzzle).kept]
    forfeit = not rulings.pay_with_bought_groups and CURRENCY in rulings.standard_aspects
    return _step(
        puzzle,
        idea="buy",
        title="Buy a group",
        teaches=sentences(
            f"You keep {count(free, 'group')} free here, which will not do.",
            rules.buying(rulings),
            f"You have {coins(puzzle.purse)}.",
            forfeit and sz.pay_limits(rulings)[-1],
        ),
        hint=f"Use the numbers {listed(faces)}. Tapping one that says Unlock buys its group.",
        done=f"That cost {coins(puzzle.purse)}. A roll's own pay comes too late to buy a group.",
    )


def _whole_roll(puzzle: Puzzle) -> Step:
    pool, rulings = puzzle.roll.pool, puzzle.roll.rulings
    step = _step(
        puzzle,
        idea="whole",
        title="A whole roll",
        teaches=sentences(
            f"Now roll {dice(pool.size)}.",
            rules.limits_groups(rulings) and f"You keep {count(pool.free_groups, 'group')} free.",
            rules.marks(rulings),
        ),
        hint="Keep the groups that add up to the most, and give each Aspect no more than it "
        "needs. A few throws cannot do it: then roll again.",
        done="Now you would tell the story, Aspect by Aspect, and pay any expenses that the GM "
        "has named. That is the whole game.",
    )
    return replace(step, kind="throw")


def _step(puzzle: Puzzle, **words: Any) -> Step:
    roll = puzzle.roll
    task = {
        "dice": list(roll.dice),
        "skillset": roll.pool.skillset,
        "aspects": list(roll.aspects),
        "wants": dict(puzzle.wants),
        "solution": {name: list(faces) for name, faces in _solved(puzzle).play.items()},
    }
    task |= {"purse": puzzle.purse} if puzzle.purse else {}
    lookups = {"needs": puzzles.needs(roll.rulings, puzzle.wants)}
    return Step(kind="place", goal=_goal(puzzle), task=task, lookups=lookups, **words)


def _solved(puzzle: Puzzle) -> Outcome:
    solution = puzzle.solution()
    assert solution, "a puzzle is found by being solved"
    return solution


def _goal(puzzle: Puzzle) -> str:
    """Such as: Win Speed and Accuracy, and keep Size from being extra bad."""
    by_tier: dict[int, list[str]] = {}
    for name in puzzle.roll.aspects:
        by_tier.setdefault(puzzle.wants[name], []).append(name)
    safe = by_tier.pop(0, [])
    parts = [
        f"reach {sz.tier(tier)} on {listed(names)}" if tier > 1 else f"win {listed(names)}"
        for tier, names in by_tier.items()
    ]
    if safe and rules.extra_bad(puzzle.roll.rulings):
        parts.append(f"keep {listed(safe)} from being extra bad")
    if pay := puzzle.wants.get(CURRENCY):
        parts.append(f"earn at least {coins(pay)} on Currency")
    said = ", and ".join(parts)
    return f"{said[0].upper()}{said[1:]}."
