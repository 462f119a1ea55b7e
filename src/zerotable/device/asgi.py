"""Calling the application as a server would, with no socket in between."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote

from starlette.types import ASGIApp, Message, Receive, Scope


@dataclass
class Answer:
    status: int = 500
    headers: list[tuple[str, str]] = field(default_factory=list)
    body: bytearray = field(default_factory=bytearray)
    whole: bool = False


def _scope(target: str, headers: Mapping[str, str], **more: object) -> Scope:
    path, _, query = target.partition("?")
    return {
        "asgi": {"version": "3.0", "spec_version": "2.4"},
        "path": unquote(f"/{path}"),
        "query_string": query.encode(),
        "headers": [(name.lower().encode(), value.encode()) for name, value in headers.items()],
        **more,
    }


def _only(message: Message) -> Receive:
    """Nothing follows it: one who leaves cancels the task."""
    inbox: asyncio.Queue[Message] = asyncio.Queue()
    inbox.put_nowait(message)
    return inbox.get


async def request(
    app: ASGIApp, method: str, target: str, headers: Mapping[str, str], body: bytes
) -> Answer:
    answer = Answer()

    async def send(message: Message) -> None:
        if message["type"] == "http.response.start":
            answer.status = message["status"]
            answer.headers = [(name.decode(), value.decode()) for name, value in message["headers"]]
        else:
            answer.body += message.get("body", b"")
            answer.whole = not message.get("more_body")

    scope = _scope(target, headers, type="http", method=method)
    await app(scope, _only({"type": "http.request", "body": body}), send)
    return answer


async def listen(
    app: ASGIApp, target: str, headers: Mapping[str, str], on_text: Callable[[str], object]
) -> str:
    """Follow a WebSocket until it closes, and give the reason."""
    reason = ""

    async def send(message: Message) -> None:
        nonlocal reason
        reason = message.get("reason", "")
        if "text" in message:
            on_text(message["text"])

    scope = _scope(target, headers, type="websocket", subprotocols=[])
    await app(scope, _only({"type": "websocket.connect"}), send)
    return reason
