"""An export as a new table's first change, with no more than an event of it in memory."""

import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

from zerotable.errors import Unavailable
from zerotable.service.log import row_for
from zerotable.store import Change, IndexedText, Row
from zerotable.table import archive

# Is told how many events of how many are saved. It may raise, to give the import up.
Progress = Callable[[int, int], object]
_REPORT_EVERY = 200


@contextmanager
def scratch_file() -> Iterator[IO[bytes]]:
    """It has no name, so even a killed process leaves none behind."""
    try:
        with tempfile.TemporaryFile() as file:
            yield file
    except OSError as error:
        raise Unavailable(
            f"The import failed: {error.strerror}. It needs room in the temporary folder."
        ) from error


@contextmanager
def checked(export: IO[bytes], progress: Progress) -> Iterator[Change]:
    """All of it is checked first, so that a damaged one never reaches the store."""
    with scratch_file() as kept:
        state, drafts = archive.read(
            export, lambda event: kept.write(f"{json.dumps(row_for(event))}\n".encode())
        )
        kept.seek(0)
        yield Change(
            rows=_rows(kept, state.seq, progress),
            snapshot=state.model_dump_json(),
            drafts={roll: json.dumps(play) for roll, play in drafts.items()},
        )


def _rows(kept: IO[bytes], total: int, progress: Progress) -> Iterator[Row]:
    for saved, line in enumerate(kept):
        if saved % _REPORT_EVERY == 0:
            progress(saved, total)
        row = Row(*json.loads(line))
        yield row._replace(texts=list(map(IndexedText._make, row.texts or ())))
    progress(total, total)
