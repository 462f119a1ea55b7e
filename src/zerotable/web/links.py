"""Links to hand out. The secret is in the fragment, which no server or proxy ever logs."""

import re
from typing import Literal

import segno
from fastapi import Request

from zerotable.limits import at_most
from zerotable.service.credentials import link_to
from zerotable.web.hosting import host_of

_LOOPBACK = re.compile(r"https?://(127(\.\d+){3}|localhost|\[::1])(:\d+)?(/|$)", re.IGNORECASE)
_MAX_ROOT = 1_000  # a QR code has room for little more


def shareable(
    request: Request, base: str | None, table: str, kind: Literal["invite", "seat"], secret: str
) -> dict[str, object]:
    """`base` is the server's address as the asking page sees it, sub-path and all."""
    settings = host_of(request).settings
    root = settings.public_url or base or str(request.base_url)
    at_most(len(root.encode()), _MAX_ROOT, "bytes in the server's address")
    if _LOOPBACK.match(root) and settings.lan_url:
        root = settings.lan_url
    url = link_to(root, table, kind, secret)
    return {
        "url": url,
        "qr": segno.make_qr(url, error="m").svg_data_uri(scale=6, light="#fff"),
        "this_computer_only": bool(_LOOPBACK.match(root)),
    }
