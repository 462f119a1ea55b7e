"""DoubleZero's rules in sentences."""

from zerotable.doublezero import Rulings
from zerotable.doublezero.character import MIN_BASE

DICE = "Roll two d10, as tens and ones."
AUTOMATIC = "01 always succeeds. 00 is a hundred, and always fails."


def steps(rulings: Rulings) -> list[tuple[str, str]]:
    return [
        (
            "Base Chance",
            f"Attribute + Skill. Without the Skill, the Attribute alone, and at least {MIN_BASE}.",
        ),
        ("Target", "The GM picks an Edge Factor. Find Base Chance × Edge Factor in the table."),
        ("Roll", f"{DICE} {success(rulings)} {AUTOMATIC}"),
        ("Quality", "Find the roll in your Target's row of the Quality Results. Low is good."),
    ]


def success(rulings: Rulings) -> str:
    equal = "succeeds too" if rulings.target_succeeds else "fails"
    return f"A roll below the Target succeeds. A roll equal to the Target {equal}."


def bands(rulings: Rulings) -> str:
    if rulings.quality_bands == "strict":
        return "Excellent is below 10% of the Target, Very Good below 20% and Good below 50%."
    return (
        "Excellent goes up to a tenth of the Target, rounded up. "
        "Very Good goes up to twice that, and Good to five times that."
    )
