"""Links to hand out. The secret is in the fragment, which no server or proxy ever logs."""

import re

from fastapi import Request
from pydantic import BaseModel

from zerotable.limits import at_most
from zerotable.service.credentials import LinkKind, link_to
from zerotable.web.clients import is_visitor, sharing_of
from zerotable.web.context import context_of

_LOOPBACK = re.compile(r"https?://(127(\.\d+){3}|localhost|\[::1])(:\d+)?(/|$)", re.IGNORECASE)
_MAX_ROOT = 1_000  # a QR code has room for little more


class Shareable(BaseModel):
    """`qr` is an SVG of `url`, as a data URI."""

    url: str
    qr: str
    this_computer_only: bool


def lan_roots(request: Request) -> list[str]:
    sharing = sharing_of(request)
    return sharing.lan_roots() if sharing and not is_visitor(request) else []


def players_root(request: Request, base: str | None) -> str:
    """`base` is the server's address as the asking page sees it, sub-path and all."""
    sharing = sharing_of(request)
    fixed = context_of(request).settings.public_url or (sharing and sharing.tunnel_root)
    root = fixed or base or str(request.base_url)
    at_most(len(root.encode()), _MAX_ROOT, "bytes in the server's address")
    return next(iter(lan_roots(request)), root) if _LOOPBACK.match(root) else root


def shareable(
    request: Request, base: str | None, table: str, kind: LinkKind, secret: str
) -> Shareable:
    root = players_root(request, base)
    url = link_to(root, table, kind, secret)
    qr = context_of(request).platform.qr_code(url)
    return Shareable(url=url, qr=qr, this_computer_only=bool(_LOOPBACK.match(root)))
