"""The server's own application over a browser's shelf, answering a page's messages."""

import asyncio
import json
import re
import traceback
from collections.abc import Callable, Mapping
from typing import Any

from zerotable.device import asgi, cookies, routes
from zerotable.errors import NotSeated, Unavailable, ZerotableError
from zerotable.service import Service
from zerotable.store.memory import MemoryStore, Texts
from zerotable.web.app import create_app
from zerotable.web.settings import Settings

MAX_TABLES = 100  # as many as the home page lists
_UNLIMITED = 10**9  # nobody else's requests come here
_TABLE = re.compile(r"(?:t|api/tables)/(\w+)")

Post = Callable[[str, bytes], object]
"""Takes a message as JSON, and its body. It must pass on none before the shelf is stored."""


class Device:
    def __init__(self) -> None:
        self._shelf: Texts = {}
        self._store = MemoryStore(self._shelf)
        self._service = Service(self._store, max_tables=MAX_TABLES)
        settings = Settings(requests_per_minute=_UNLIMITED, tables_per_minute=_UNLIMITED)
        self.app = create_app(self._service, settings)
        self.app.include_router(routes.router)
        self.app.exception_handler(NotSeated)(routes.ask_who)
        self.app.state.static = "static/"  # the service worker keeps versions apart
        self._tasks: dict[int, asyncio.Task[None]] = {}

    def open(self, shelf: Texts) -> str:
        """At the start, and whenever another tab has written. It gives any refusal's words."""
        self._shelf = shelf
        try:
            self._store.open(shelf)
        except ZerotableError as error:
            return str(error)
        return ""

    async def request(
        self, method: str, target: str, headers: Mapping[str, str], body: bytes = b""
    ) -> asgi.Answer:
        sent = self._tokens()
        if not _TABLE.match(target):  # the home page lists a table that is being passed, too
            sent = {table: token.removeprefix(cookies.PASSED) for table, token in sent.items()}
        answer = await asgi.request(self.app, method, target, self._with(sent, headers), body)
        if not answer.whole:
            raise Unavailable("The answer was cut short. Try again.")
        cookies.write(self._shelf, cookies.changed(sent, answer.headers))
        return answer

    def hear(self, message: str, body: bytes, post: Post) -> None:
        """A page's message, as site/messages.d.ts has them."""
        asked = json.loads(message)
        number = asked["id"]

        def say(body: bytes = b"", **fields: object) -> None:
            post(json.dumps({"id": number, **fields}), body)

        if "target" in asked:
            task = self._tasks[number] = asyncio.create_task(self._answer(asked, body, say))
            task.add_done_callback(lambda _: self._tasks.pop(number))
        elif number in self._tasks:
            self._tasks[number].cancel()

    async def _answer(self, asked: dict[str, Any], body: bytes, say: Callable[..., None]) -> None:
        try:
            target = asked["target"]
            table = found[1] if (found := _TABLE.match(target)) else ""
            token = self._tokens().get(table, "")
            if token and asked.get("seat", {}).get(table, token) != token:
                say(outdated=True)
            elif "method" in asked:
                answer = await self.request(asked["method"], target, asked["headers"], body)
                moved = self._tokens().get(table, token) != token
                fields = {"seat": {table: token}, "moved": table if moved else None}
                say(bytes(answer.body), status=answer.status, headers=answer.headers, **fields)
            else:
                headers = self._with(self._tokens(), {})
                say(closed=await asgi.listen(self.app, target, headers, lambda it: say(data=it)))
        except Exception as error:  # or the page would wait for ever
            traceback.print_exc()
            say(error={"code": "error", "message": f"Something went wrong: {error}"})

    def _tokens(self) -> cookies.Tokens:
        """A table that has none is opened as its GM."""
        held = cookies.read(self._shelf)
        lacking = [table for table in self._store.permanent_tables() if not held.get(table)]
        made = {table: self._service.lobby.recover(table) for table in lacking}
        cookies.write(self._shelf, made)
        return held | made

    def _with(self, tokens: cookies.Tokens, headers: Mapping[str, str]) -> dict[str, str]:
        return {**headers, "cookie": cookies.header(tokens, self._store.permanent_tables())}
