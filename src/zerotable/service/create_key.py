"""The host's key, which anyone else needs to make or import a table."""

import os
import secrets
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from zerotable.errors import NotAllowed


class CreateKey:
    """The one that the host has `chosen`, or else one that is made up when it is first needed.

    That one is kept in `file`, for restarts and for other processes. `say` tells the host.
    """

    def __init__(self, chosen: str | None, file: Path, say: Callable[[str], None]) -> None:
        self.is_chosen = chosen is not None
        self._chosen, self._file, self._say = chosen, file, say

    def announce(self) -> None:
        """Tell the host a made-up key now, if they have not been told."""
        _ = self._key

    def check(self, given: str) -> None:
        if secrets.compare_digest(self._key.encode(), given.strip().encode(errors="replace")):
            return
        if given.strip():
            raise NotAllowed("That is not the host's key. Ask the host for it.")
        raise NotAllowed("Making a table on this server takes the host's key.")

    @cached_property
    def _key(self) -> str:
        if self._chosen:
            return self._chosen
        key = secrets.token_hex(12)
        try:
            key, kept = _first_in(self._file, key), f"It is kept in {self._file}."
        except OSError as error:  # a server on a full disk has to start, to have a table deleted
            kept = f"It lasts until you stop this: cannot write {self._file}: {error.strerror}."
        self._say(f"Others need this key to make or import a table: {key}")
        self._say(kept)
        return key


def _first_in(file: Path, new: str) -> str:
    """Processes that start together may each add a line. All of them take the first."""
    file.parent.mkdir(parents=True, exist_ok=True)
    owner_only = partial(os.open, mode=0o600)
    with open(file, "a+", encoding="ascii", errors="ignore", opener=owner_only) as lines:
        while True:
            lines.seek(0)
            if key := lines.read().strip().partition("\n")[0].strip():
                return key
            lines.write(f"{new}\n")
