"""A file that keeps room free beside a SQLite database, where even a deletion has to be logged."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

LOG_BYTES = 1_000_000  # the write-ahead log is folded into the database at this size
_BYTES = 3 * LOG_BYTES  # to fold it in, and then to log a deletion
_TO_PLAY = 3 * LOG_BYTES // 2
_TO_OPEN = 100_000  # SQLite makes the log's index as it opens a database


class Reserve:
    """A reserve that cannot be kept is no reason to refuse the database, so nothing here raises."""

    def __init__(self, database: Path) -> None:
        self._path = database.with_name(f"{database.name}-reserve")

    def fill(self) -> None:
        """As far as leaves room to play."""
        with suppress(OSError):
            self._path.touch(mode=0o600)
            with self._path.open("ab") as file:
                wanted = min(_BYTES - file.tell(), self._free() - _TO_PLAY)
                file.write(os.urandom(max(wanted, 0)))  # a disk may compress zeros to nothing

    def make_room_to_open(self) -> None:
        with suppress(OSError):
            if self._free() < _TO_OPEN:
                os.truncate(self._path, max(self._path.stat().st_size - _TO_OPEN, 0))

    def release(self) -> None:
        with suppress(OSError):
            os.truncate(self._path, 0)

    def _free(self) -> int:
        return shutil.disk_usage(self._path.parent).free
