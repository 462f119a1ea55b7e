"""What DoubleZero's description leaves open. docs/rules.md gives each reason."""

from dataclasses import asdict, dataclass
from typing import Any, Literal, Self

from zerotable import names


@dataclass(frozen=True, kw_only=True)
class Rulings:
    """The `[doublezero]` table of a house rules file."""

    target_succeeds: bool = True
    quality_bands: Literal["strict", "rounded"] = "strict"

    def __post_init__(self) -> None:
        vars(self).update(
            target_succeeds=names.switch(self.target_succeeds, "target_succeeds"),
            quality_bands=names.find(
                str(self.quality_bands), ("strict", "rounded"), "value", "for quality_bands"
            ),
        )

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Rulings from a table as it stands in a file."""
        given: dict[str, Any] = names.fields(data, cls.__dataclass_fields__, "[doublezero]")
        return cls(**given)

    def as_data(self) -> dict[str, Any]:
        """The inverse of `from_data`."""
        return asdict(self)


DEFAULT_RULINGS = Rulings()
