"""What DoubleZero's description leaves open."""

from dataclasses import dataclass
from typing import Any, Literal, Self

from zerotable import ruling


@dataclass(frozen=True, kw_only=True)
class Rulings:
    """The `[doublezero]` table of a house rules file."""

    target_succeeds: bool = ruling.declare(
        True,
        "A roll equal to the Target succeeds",
        "Otherwise the roll has to be under it.",
        source="open",
        reason="The description says both to roll under the Target and that Average runs up to "
        "it. The parent game counts an equal roll.",
    )
    quality_bands: Literal["strict", "rounded"] = ruling.declare(
        "strict",
        "Quality bands",
        "Strict is exactly below 10%, 20% and 50%. Rounded is the parent game's table.",
        choices=("strict", "rounded"),
        source="open",
        reason="The rounding tables were not published with the description. Comparing exactly "
        "matches all of its examples.",
    )

    def __post_init__(self) -> None:
        vars(self).update(ruling.checked(Rulings, vars(self)))

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Rulings from a table as it stands in a file."""
        return ruling.read(cls, data, "[doublezero]")

    def as_data(self) -> dict[str, Any]:
        """The inverse of `from_data`."""
        return ruling.as_data(self)


DEFAULT_RULINGS = Rulings()
