"""Commands that arrive together share one SQLite commit, and so one wait for the disk."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

import sqlalchemy as sa

from zerotable.errors import Unavailable
from zerotable.store.database import BUSY, WAIT_SECONDS, Database

# False means that it wrote nothing, which is why a write needs no savepoint of its own.
Write = Callable[[sa.Connection], bool]


class Commits:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: deque[tuple[Write, Future[bool]]] = deque()
        self._thread = ThreadPoolExecutor(1, "zerotable-commit")

    def run(self, write: Write) -> bool:
        """Return once the write is on disk. If any write of a commit raises, none is saved."""
        if not self._database.is_sqlite:  # PostgreSQL shares the wait by itself
            with self._database.writing() as connection:
                return write(connection)
        saved: Future[bool] = Future()
        self._waiting.append((write, saved))
        self._thread.submit(self._commit)
        if wait([saved], WAIT_SECONDS).not_done and saved.cancel():
            raise Unavailable(BUSY)
        return saved.result()

    def _commit(self) -> None:
        taken = [self._waiting.popleft() for _ in range(len(self._waiting))]
        batch = [(write, saved) for write, saved in taken if saved.set_running_or_notify_cancel()]
        if not batch:
            return
        try:
            with self._database.writing() as connection:
                written = [write(connection) for write, _ in batch]
        except Exception as error:
            for _, saved in batch:
                saved.set_exception(error)
        else:
            for (_, saved), result in zip(batch, written, strict=True):
                saved.set_result(result)
