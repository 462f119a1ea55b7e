"""The work limit. It counts steps and not time, so a roll gets the same advice on any machine."""

WORK_LIMIT = 1_500_000


class OutOfWork(Exception):
    """The steps that were allowed have run out."""


class Work:
    """The steps that are `left`, of which the task at hand must leave `stop`."""

    def __init__(self, limit: int) -> None:
        self.limit = self.left = limit
        self.stop = 0
        self.proven = True

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < self.stop:
            raise OutOfWork
