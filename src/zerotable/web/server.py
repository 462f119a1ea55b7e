"""Listening on a port, and finding the address that phones can reach."""

import gc
import ipaddress
import os
import signal
import socket
import sys
from contextlib import suppress

import ifaddr
import uvicorn
from fastapi import FastAPI

from zerotable.errors import Unavailable

_STALLED_SECONDS = 60
_OPEN_FILES = 10_240  # the most that macOS grants


def listen(address: str, port: int) -> socket.socket:
    """Bound before the server starts, so that a browser opened at once is not turned away."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        listener = socket.create_server((address, port), family=family, backlog=2048)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise Unavailable(
            f"Cannot listen on {address}, port {port}: {reason}. Try another --port."
        ) from error
    # asyncio sets this only on sockets that it made. Without it, each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # A closed connection waits until its last bytes are read, which could be never.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_SECONDS * 1000)
    return listener


def lan_address() -> str | None:
    """Home networks use 192.168, then 10; 172 is mostly a container's bridge."""
    found = [
        ipaddress.ip_address(address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return min(
        usable, key=lambda ip: (not ip.startswith("192.168."), ip[:3] != "10."), default=None
    )


def allow_many_connections() -> None:
    """Each open page takes a file, and a process starts with as few as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < most:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def run(app: FastAPI, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws_max_size=1024,
        ws_per_message_deflate=False,  # it costs each connection more memory than all the rest
        timeout_graceful_shutdown=3,
    )
    server = uvicorn.Server(config)
    # uvicorn raises the signal again as it ends, which would leave the database unclosed.
    signal.signal(signal.SIGTERM, server.handle_exit)
    allow_many_connections()
    gc.freeze()  # otherwise every full collection stops all tables to look through the libraries
    server.run(sockets=[listener])
