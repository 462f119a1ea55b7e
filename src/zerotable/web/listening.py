"""Listening on a port, and taking no more connections there than this process can hold."""

import errno
import json
import socket
import sys
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from zerotable.errors import Unavailable

BACKLOG = 2048
_STALLED_SECONDS = 60
_IN_USE = (errno.EADDRINUSE, 10048)  # the second is Windows' number
_OPEN_FILES = 10_240  # the most that macOS grants
_ON_WINDOWS = 500  # its select() takes 512 sockets, the listeners and the loop's own among them
_SPARE_FILES = 128  # for the database, the workers and the pages' own files
_FULL = "The server has all the connections that it can hold. Try again in a moment."
_REFUSAL = json.dumps({"error": {"code": Unavailable.code, "message": _FULL}})
_ANSWER = (
    "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 1\r\n"
    f"Content-Type: application/json\r\nContent-Length: {len(_REFUSAL)}\r\n\r\n{_REFUSAL}"
).encode()


class _Listener(socket.socket):
    """It refuses here, since asyncio accepts a whole backlog before any protocol hears of one."""

    _accepted: WeakSet[socket.socket] = WeakSet()  # by all of this process's listeners

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        most = most_connections()
        if len(self._accepted) >= most:
            self._accepted.difference_update([one for one in self._accepted if one.fileno() < 0])
        if len(self._accepted) < most:
            self._accepted.add(connection)
            return connection, address
        with connection, suppress(OSError):
            connection.setblocking(False)
            connection.send(_ANSWER)
            connection.recv(65_536)  # closing on an unread request would reset the connection
        raise ConnectionAbortedError


def listen(address: str, port: int) -> socket.socket:
    """Bound before the server starts, so that a browser opened at once is not turned away."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        bound = socket.create_server((address, port), family=family, backlog=BACKLOG)
    except OSError as error:
        said = str(error.strerror).partition(" (while attempting")[0]
        reason = "another program is using it" if error.errno in _IN_USE else said
        raise Unavailable(
            f"Cannot listen on {address}, port {port}: {reason}. Try another --port."
        ) from error
    listener = _Listener(family, bound.type, bound.proto, bound.detach())
    # asyncio sets this only on sockets that it made. Without it, each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # A closed connection waits until its last bytes are read, which could be never.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_SECONDS * 1000)
    return listener


def most_connections() -> int:
    if sys.platform == "win32":
        return _ON_WINDOWS
    import resource

    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return sys.maxsize if files == resource.RLIM_INFINITY else max(files - _SPARE_FILES, files // 2)


def allow_many_connections() -> None:
    """Each open page takes a file, and a process starts with as few as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < most:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
