"""The work limit. It counts steps, not seconds, so a question always gets the same answer."""

from zerotable.errors import OverLimit

MAX_STEPS = 8_000_000


class Work:
    """The steps that one question has left.

    A step is about one look-up of a node, or 64 bytes kept, so it bounds time and memory alike.
    """

    def __init__(self) -> None:
        self.left = MAX_STEPS

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise _refusal()

    def foresee(self, steps: int) -> None:
        """Refuse now what would run out of steps later."""
        if steps > self.left:
            raise _refusal()


def _refusal() -> OverLimit:
    return OverLimit(
        f"The limit is {MAX_STEPS:,} steps of work for exact odds, and this goal needs more. "
        "Ask for fewer wants or lower tiers."
    )
