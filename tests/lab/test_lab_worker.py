"""The lab's own process and limits."""

import asyncio
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

import httpx
import psutil
import pytest

from tests.support.server import Server, ok, refused
from zerotable.service import Service
from zerotable.store.memory import MemoryStore
from zerotable.web import app
from zerotable.web.settings import Settings

SLOW = {"query": "aspects=8&pool=60&skillset=9&success_total=16", "question": "doubt"}


def test_a_shared_lab_refuses_a_step_that_takes_too_long(monkeypatch):
    monkeypatch.setattr(app, "STEP_SECONDS", 0.01)
    server = httpx.ASGITransport(app.create_app(Service(MemoryStore()), Settings()))
    asking = httpx.AsyncClient(transport=server).post("http://localhost/lab/answer", json=SLOW)
    assert "seconds of processor time" in refused(asyncio.run(asking), 422)


def test_a_table_does_not_wait_for_the_lab_whose_work_stops_when_its_asker_leaves(tmp_path):
    with ThreadPoolExecutor(5) as visitors, Server(tmp_path / "club.sqlite") as server:
        gm, roll = server.table("signal"), {"type": "signal_roll", "pool": 5, "aspects": ["Wit"]}
        quick = {"query": "game=doublezero", "question": "contest"}
        ok(server.http.post("/lab/answer", json=quick))
        children = psutil.Process(server.process.pid).children()
        assert max(child.nice() for child in children) > os.nice(0)
        ok(gm.request("POST", "/odds", json=roll))

        ask = partial(server.http.post, "/lab/answer", json=SLOW, timeout=3)
        asked = [visitors.submit(ask) for _ in range(5)]
        ok(gm.request("POST", "/odds", json=roll | {"pool": 6}))
        assert gm.do("signal_roll", pool=5, aspects=["Wit"])["roll"]
        assert all(isinstance(it.exception(), httpx.ReadTimeout) for it in asked)

        assert ok(server.http.post("/lab/answer", json=quick))["progress"] == 1
        with pytest.raises(httpx.ReadTimeout):  # had it run on, it would be remembered by now
            ask(timeout=0.5)

        last = visitors.submit(ask, timeout=60)
        wait([last], 0.5)
        server.stop()
        assert last.result().json()["error"]["code"] == "unavailable"


def test_the_lab_loads_no_database_and_its_work_no_server():
    code = """
import sys, zerotable.web.lab.steps
assert not {"fastapi", "starlette", "multiprocessing"} & set(sys.modules)
import zerotable.cli.app, zerotable.web.server, zerotable.web.lab.app
assert not {"sqlalchemy", "sqlite3"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
