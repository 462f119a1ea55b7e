"""Reading and replacing a user's file, with refusals that name it."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from zerotable.errors import BadFile
from zerotable.limits import MAX_FILE_BYTES

FilePath = str | os.PathLike[str]


def read(path: FilePath) -> bytes:
    """A file's bytes, cut just past the limit so that a huge file is refused at once."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}.") from error


@contextmanager
def replacing(path: FilePath) -> Iterator[Path]:
    """A scratch file that replaces `path` in one step if the block ends well."""
    target = Path(os.path.realpath(path))
    scratch = target.parent / f".zerotable-{secrets.token_hex(6)}.tmp"
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise BadFile(f"Cannot write {path}: it is read-only, or not a plain file.")
        scratch.touch()
        try:
            if target.exists():
                shutil.copymode(target, scratch)
            yield scratch
            with scratch.open("rb+") as file:
                os.fsync(file.fileno())
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise BadFile(f"Cannot write {path}: {error.strerror}.") from error


def write(path: FilePath, content: bytes) -> None:
    """Write a file whole or not at all."""
    with replacing(path) as scratch:
        scratch.write_bytes(content)
