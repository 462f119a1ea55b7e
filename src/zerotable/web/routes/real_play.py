"""The GM's report on a table's real play."""

import tempfile
from collections.abc import Iterator
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse
from starlette.concurrency import run_in_threadpool

from zerotable.errors import NotAllowed, Unavailable
from zerotable.files.leftovers import removed_afterwards
from zerotable.service import Reader, exports
from zerotable.web.context import Ctx, LongReading
from zerotable.web.long_reads import Download

router = APIRouter(prefix="/t/{table}")

# Every table's reports wait in this one queue, so they take one worker and delay no table's odds.
_QUEUE = "real play"


def _scratch_folder(_: LongReading) -> Iterator[Path]:
    """Only for a seat that has its place among the long reads, since this takes a process."""
    with removed_afterwards(folder := Path(tempfile.mkdtemp(prefix="zerotable-"))):
        yield folder  # until the answer is sent


@router.get("/report")
async def report_page(
    ctx: Ctx, reader: LongReading, folder: Annotated[Path, Depends(_scratch_folder)]
) -> Response:
    if not reader.is_gm:
        raise NotAllowed(
            "Only the GM can open this report. For your own, export the JSON and give it to: "
            "zerotable playtest"
        )
    from zerotable.playtest.real.reporting import write_page  # most servers never need it

    export, page = folder / "export.json", folder / "report.html"
    job = partial(write_page, reader.view.setup.game, reader.table, export, page)
    try:
        await run_in_threadpool(_save, reader, export)
        await ctx.platform.pool.run(_QUEUE, job)
    except OSError as error:
        raise Unavailable(
            f"The report needs room in the temporary folder: {error.strerror}."
        ) from error
    return Download(_pieces(page), {}, "text/html")


@router.get("/report.css")
def report_styles() -> Response:
    styles = files("zerotable.playtest") / "templates" / "report.css"
    return Response(styles.read_bytes(), media_type="text/css")


@router.get("/report.js")
def report_script(request: Request) -> Response:
    return RedirectResponse(f"../../{request.app.state.static}js/report.js")


def _save(reader: Reader, path: Path) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(exports.export(reader, "json"))


def _pieces(path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8") as file:
        yield from iter(partial(file.read, 1024), "")
