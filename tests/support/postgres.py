"""A throw-away PostgreSQL cluster on loopback, which a test may restart, crash or freeze."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg

from tests.support.parts import machine, need


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Cluster:
    def __enter__(self):
        self._programs = need("postgresql")
        self.port, self._numbers = free_port(), itertools.count(1)
        self._folder = Path(tempfile.mkdtemp(prefix="zerotable-postgres-"))
        self._as = {"cwd": self._folder, "env": machine}
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL refuses to run as root
            self._as["user"] = "postgres"
            shutil.chown(self._folder, "postgres")
        options = ["-U", "zerotable", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        command = [self._programs / "initdb", "-D", "data", *options]
        subprocess.run(command, check=True, capture_output=True, timeout=120, **self._as)
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def url(self, name="postgres"):
        return f"postgresql://zerotable@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        name = f"club{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def start(self):
        command = [self._programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-k", ""]
        log = self._folder / "postgres.log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                [*command, "-p", str(self.port)], stdout=output, stderr=output, **self._as
            )
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg.OperationalError):
                return psycopg.connect(self.url(), connect_timeout=10).close()
            time.sleep(0.05)
        self.process.kill()
        raise AssertionError(f"PostgreSQL did not start:\n{log.read_text()}")

    def stop(self, *, crash=False):
        """After a crash, the next start has to recover from the write-ahead log."""
        self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self.process.wait(90)

    @contextmanager
    def stopped(self, *, crash=False):
        self.stop(crash=crash)
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Connections stay open, and nothing answers on them."""
        parent = psutil.Process(self.process.pid)
        parent.suspend()
        family = [*parent.children(), parent]
        try:
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.resume()
