"""A client lean enough that the server is what gets measured."""

import asyncio
import json
import re
import secrets
from contextlib import asynccontextmanager

from tests.support.server import Server

ROLL = {"type": "doublezero_roll", "base": 14, "edge": 5, "label": "Pick the lock"}


def server_on(database):
    limits = "--requests-per-minute 10000000 --tables-per-minute 10000 --stored-mb-per-hour 1000000"
    return Server(database, *limits.split())


class Connection:
    def __init__(self, reader, writer):
        self._reader, self._writer = reader, writer

    async def request(self, method, path, token, body=b""):
        self._writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"Idempotency-Key: {secrets.token_hex(12)}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n".encode()
            + body
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        answer = await self._reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{path}: {answer.decode()}")
        return answer

    async def roll(self, seat):
        path = f"/api/tables/{seat.table}/commands"
        return await self.request("POST", path, seat.token, json.dumps(ROLL).encode())

    async def page(self, seat):
        return await self.request("GET", f"/t/{seat.table}", seat.token)


@asynccontextmanager
async def connected(port):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        yield Connection(reader, writer)
    finally:
        writer.close()
