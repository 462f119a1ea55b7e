"""The server's own application over a browser's storage, answering a page's messages.

It keeps the cookie of each table's current seat in that storage too, so every tab shares it.
"""

import asyncio
import json
import re
import traceback
from collections.abc import Callable, Mapping, MutableMapping
from http.cookies import SimpleCookie
from typing import Any, NoReturn

from zerotable.device import asgi, routes
from zerotable.device.jobs import Buffer
from zerotable.errors import NotAllowed, NotSeated, Unavailable, ZerotableError
from zerotable.service import Service
from zerotable.store.memory import MemoryStore
from zerotable.web.clients import COOKIE_PREFIX
from zerotable.web.context import Context, Platform
from zerotable.web.portable import portable_app
from zerotable.web.settings import Settings
from zerotable.workers import Pool, Worker

MAX_TABLES = 100  # as many as the home page lists
_UNLIMITED = 10**9  # nobody else's requests come here
_TABLE = re.compile(r"(?:t|api/tables)/(\w+)")

Post = Callable[[str, bytes], object]
"""Takes a message as JSON, and its body. It must pass on none before the storage is saved."""


async def _call(work: Callable[[], object]) -> object:
    return work()


def _refuse(*_: object) -> NoReturn:
    raise NotAllowed("That takes zerotable on a computer. This one runs inside a browser.")


class Device:
    def __init__(self, worker: Worker) -> None:
        self._storage: MutableMapping[str, str] = {}
        self._store = MemoryStore(self._storage)
        self._service = Service(self._store, max_tables=MAX_TABLES)
        settings = Settings(requests_per_minute=_UNLIMITED, tables_per_minute=_UNLIMITED)
        pool = Pool([worker])
        platform = Platform(
            _call, _call, pool, pool, render_sheet=_refuse, render_rulebook=_refuse, qr_code=_refuse
        )
        self.app = portable_app(Context(self._service, settings, platform))
        self.app.include_router(routes.router)
        self.app.exception_handler(NotSeated)(routes.seat_picker)
        self.app.state.static = "static/"  # the service worker keeps versions apart
        self._tasks: dict[int, asyncio.Task[None]] = {}

    def open(self, storage: MutableMapping[str, str]) -> str:
        """At the start, and whenever another tab has written. It returns any error's message."""
        self._storage = storage
        try:
            self._store.open(storage)
        except ZerotableError as error:
            return str(error)
        return ""

    async def request(
        self, method: str, target: str, headers: Mapping[str, str], body: bytes = b""
    ) -> asgi.Answer:
        sent = self._tokens(target)
        answer = await asgi.request(self.app, method, target, _with_cookies(headers, sent), body)
        if not answer.whole:
            raise Unavailable("The answer was cut short. Try again.")
        for line in (value for name, value in answer.headers if name == "set-cookie"):
            for name, cookie in SimpleCookie(line).items():
                table = name.removeprefix(COOKIE_PREFIX)
                if cookie.value != sent.get(table):  # renewing one would undo another tab's Pass
                    self._storage[f"{table}/token"] = cookie.value
        return answer

    def receive(self, message: str, body: Buffer, post: Post) -> None:
        """A page's message, as site/messages.d.ts has them."""
        asked = json.loads(message)
        number = asked["id"]

        def reply(body: bytes = b"", **fields: object) -> None:
            post(json.dumps({"id": number, **fields}), body)

        if "target" in asked:
            answering = self._answer(asked, body.to_bytes(), reply)
            task = self._tasks[number] = asyncio.create_task(answering)
            task.add_done_callback(lambda _: self._tasks.pop(number))
        elif number in self._tasks:
            self._tasks[number].cancel()

    async def _answer(self, asked: dict[str, Any], body: bytes, reply: Callable[..., None]) -> None:
        try:
            target = asked["target"]
            table = found[1] if (found := _TABLE.match(target)) else ""
            token = self._token(table)
            if token and asked.get("seat", {}).get(table, token) != token:
                reply(outdated=True)
            elif "method" in asked:
                answer = await self.request(asked["method"], target, asked["headers"], body)
                moved = (self._token(table) or token) != token
                fields = {"seat": {table: token}, "moved": table if moved else None}
                reply(bytes(answer.body), status=answer.status, headers=answer.headers, **fields)
            else:
                headers = _with_cookies({}, {table: token})
                closed = await asgi.listen(self.app, target, headers, lambda it: reply(data=it))
                reply(closed=closed)
        except Exception as error:  # or the page would wait for ever
            traceback.print_exc()
            reply(error={"code": "error", "message": f"Something went wrong: {error}"})

    def _tokens(self, target: str) -> dict[str, str]:
        """By table. The two lists get them all, and the home page's has those being passed, too."""
        if found := _TABLE.match(target):
            return {found[1]: self._token(found[1])}
        if target == "lab/tables":
            return {table: self._token(table) for table in self._store.permanent_tables()}
        listed = [] if target.partition("?")[0] else self._store.permanent_tables()
        return {table: self._token(table).removeprefix(routes.PASSED) for table in listed}

    def _token(self, table: str) -> str:
        """A table that has none is opened as its GM."""
        token = self._storage.get(f"{table}/token", "")
        if not token and table in self._store.permanent_tables():
            token = self._storage[f"{table}/token"] = self._service.lobby.recover(table)
        return token


def _with_cookies(headers: Mapping[str, str], tokens: Mapping[str, str]) -> dict[str, str]:
    cookies = (f"{COOKIE_PREFIX}{table}={token}" for table, token in tokens.items())
    return {**headers, "cookie": "; ".join(cookies)}
