"""Who, in this process, wants to hear that a table has changed."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Watchers:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._wakes: dict[str, list[Callable[[], object]]] = {}

    @contextmanager
    def watching(self, table: str, wake: Callable[[], object]) -> Iterator[None]:
        with self._lock:
            self._wakes.setdefault(table, []).append(wake)
        try:
            yield
        finally:
            with self._lock:
                self._wakes[table].remove(wake)
                if not self._wakes[table]:
                    del self._wakes[table]

    def watched(self) -> list[str]:
        with self._lock:
            return list(self._wakes)

    def wake(self, table: str) -> None:
        with self._lock:
            for wake in self._wakes.get(table, ()):
                wake()
