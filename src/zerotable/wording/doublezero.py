"""DoubleZero in words."""

from zerotable.doublezero import BaseChance, Quality, Rulings, quality_table, target_table

SUCCESSES = [result for result in Quality if result is not Quality.FAILURE]


def quality(result: Quality | str) -> str:
    return str(result).replace("_", " ").title()


def percentile(roll: int) -> str:
    """A roll as the dice show it: 07, or 00 for a hundred."""
    return f"{roll % 100:02}"


def rolls(span: range) -> str:
    """A Quality Result's range of rolls."""
    if len(span) < 2:
        return percentile(span[0]) if span else "–"
    return f"{percentile(span[0])}–{percentile(span[-1])}"


def base_chance(base: BaseChance) -> str:
    attribute = f"{base.attribute} {base.attribute_rating}"
    if base.skill is not None:
        return f"{attribute} + {base.skill} {base.skill_rating}"
    raised = f", raised to {base.value}" if base.value != base.attribute_rating else ""
    return f"{attribute} without a Skill{raised}"


def target(base: int, edge: int) -> str:
    return f"Base Chance {base} × Edge Factor {edge} = Target {base * edge}"


def automatic(roll: int) -> str | None:
    """Why a roll did not depend on the Target, if it did not."""
    return {1: "01 always succeeds", 100: "00 always fails"}.get(roll)


def target_rows() -> list[list[str]]:
    """Each Base Chance, and its Target at each Edge Factor."""
    return [[str(base), *map(str, row.values())] for base, row in target_table().items()]


def quality_rows(rulings: Rulings) -> list[list[str]]:
    """Each Target, and the rolls of each of the `SUCCESSES`."""
    return [
        [str(number), *(rolls(ranges[result]) for result in SUCCESSES)]
        for number, ranges in quality_table(rulings).items()
    ]
