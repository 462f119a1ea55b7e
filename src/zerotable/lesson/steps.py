"""A lesson is data. `js/lesson/types.d.ts` has the same shapes, for the page that plays it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True, kw_only=True)
class Step:
    """One idea. `task` is what there is to do, with its `solution`, and depends on the `kind`.

    `lookups` are for the page alone, which judges a try by them.
    """

    idea: str
    kind: Literal["place", "throw", "pick", "choose", "set", "read"]
    title: str
    teaches: str
    goal: str
    hint: str
    done: str
    task: Mapping[str, Any]
    lookups: Mapping[str, Any] = field(default_factory=dict)

    def as_data(self) -> dict[str, Any]:
        """A step of `rulebook --json`."""
        words = {key: value for key, value in vars(self).items() if isinstance(value, str)}
        return {**words, **self.task}


@dataclass(frozen=True)
class Lesson:
    """`lookups` serve every step, and the free rolls that follow them."""

    steps: Sequence[Step]
    lookups: Mapping[str, Any]

    def for_page(self) -> dict[str, Any]:
        steps = [{**step.as_data(), **step.lookups} for step in self.steps]
        return {"steps": steps, "lookups": self.lookups}


def replies(whys: Iterable[str]) -> dict[str, Any]:
    """Look-ups from each possible answer's number to why it is wrong, or to "" if it is right."""
    places: dict[str, int] = {}
    why_of = [places.setdefault(why, len(places)) for why in whys]
    return {"whys": list(places), "why_of": why_of}
