"""Links to hand out. The secret is in the fragment, which no server or proxy ever logs."""

from typing import Literal

import segno
from fastapi import Request

from zerotable.service.credentials import link_to
from zerotable.web.hosting import host_of

_LOOPBACK = ("http://127.0.0.1", "http://localhost", "http://[::1]")


def shareable(
    request: Request, base: str | None, table: str, kind: Literal["invite", "seat"], secret: str
) -> dict[str, object]:
    """`base` is the server's address as the asking page sees it, sub-path and all."""
    settings = host_of(request).settings
    root = settings.public_url or base or str(request.base_url)
    if root.startswith(_LOOPBACK) and settings.lan_url:
        root = settings.lan_url
    url = link_to(root, table, kind, secret)
    return {
        "url": url,
        "qr": segno.make_qr(url, error="m").svg_data_uri(scale=6, light="#fff"),
        "this_computer_only": root.startswith(_LOOPBACK),
    }
