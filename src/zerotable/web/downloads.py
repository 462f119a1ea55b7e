"""Answers that a browser saves as files."""

import json
import re
from typing import Any
from urllib.parse import quote

from fastapi import Response


def saved_as(name: str, suffix: str) -> dict[str, str]:
    stem = re.sub(r"\W+", "-", name).strip("-").lower() or "zerotable"
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(stem)}.{suffix}"}


def pdf_download(name: str, printout: Any) -> Response:
    """Of a `sheets.Printout`."""
    headers = saved_as(name, "pdf")
    headers["Sheet-Warnings"] = json.dumps([warning[:300] for warning in printout.warnings[:5]])
    return Response(printout.pdf, 200, headers, "application/pdf")
