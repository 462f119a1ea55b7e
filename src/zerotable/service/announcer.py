"""Telling this process's watchers that a table has changed, whichever process changed it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from zerotable.store import Database
from zerotable.store.changes import Listener


class Announcer:
    def __init__(self, database: Database) -> None:
        self._lock = threading.Lock()
        self._watchers: dict[str, list[Callable[[], object]]] = {}
        self._listener = Listener(database, self._watched, self.announce)

    @contextmanager
    def watching(self, table: str, wake: Callable[[], object]) -> Iterator[None]:
        """`wake` is called from any thread, at times for nothing, and must not block."""
        with self._lock:
            self._watchers.setdefault(table, []).append(wake)
            if self._listener.ident is None:
                self._listener.start()
        try:
            yield
        finally:
            with self._lock:
                self._watchers[table].remove(wake)
                if not self._watchers[table]:
                    del self._watchers[table]

    def announce(self, table: str) -> None:
        with self._lock:
            for wake in self._watchers.get(table, ()):
                wake()

    def close(self) -> None:
        if self._listener.is_alive():
            self._listener.stop()

    def _watched(self) -> list[str]:
        with self._lock:
            return list(self._watchers)
