"""Concurrent play of both games that carries on through faults, and the audit that follows it."""

import itertools
import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import httpx
from websockets.exceptions import WebSocketException

from tests.support.server import ok, refused

PATIENCE = 120


def until(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.02)
    return found


class Evening:
    """Each client acts as a page does: it repeats a command with its key until it is answered.

    With several `servers`, the players and their screens are dealt among them.
    """

    def __init__(self, *servers, seed=1):
        self.answered, self.refusals, self.repeats = [], [], 0
        self._seed, self._keys = seed, itertools.count()
        self._over, self._closed = threading.Event(), threading.Event()
        self._gms = [servers[0].table("doublezero"), servers[0].table("signal")]
        self._scripts, self._screens, dealt = [], {}, itertools.cycle(servers)
        for gm, script in zip(self._gms, (self._doublezero, self._signal), strict=True):
            for name in "Ada", "Bo":
                player = gm.join(name).through(next(dealt))
                self._scripts.append(partial(script, gm, player, self._character(player, script)))
        self._opening = {gm.table: gm.get()["seq"] for gm in self._gms}
        for gm, server in itertools.product(self._gms, servers):
            self._screens[gm.through(server)] = []

    def __enter__(self):
        self._pool = ThreadPoolExecutor(len(self._scripts) + len(self._screens))
        self._players = [self._pool.submit(self._play, *s) for s in enumerate(self._scripts)]
        self._watchers = [self._pool.submit(self._watch, *s) for s in self._screens.items()]
        return self

    def __exit__(self, failure, *_):
        self._over.set()
        try:
            if not failure:
                for player in self._players:
                    player.result()
                self._audit()
        finally:
            self._closed.set()
            self._pool.shutdown()
        for watcher in self._watchers:
            watcher.result()

    def goes_on(self, commands=20):
        """Wait for that many more answers."""
        goal = len(self.answered) + commands
        until(lambda: len(self.answered) >= goal or any(p.done() for p in self._players))
        for player in self._players:
            assert not player.done(), player.result()

    def _character(self, player, script):
        if script == self._doublezero:
            return player.character("agent")
        return player.character("detective", equipment={"Binoculars": 2, "Rope": 1})

    def _play(self, number, script):
        chance = random.Random(f"{self._seed} {number}")
        while not self._over.is_set():
            script(chance)

    def _doublezero(self, gm, player, character, chance):
        self._do(player, "doublezero_roll", base=chance.randint(2, 30))
        (called,) = self._do(gm, "doublezero_call", seats=[player.id], edge=chance.randint(1, 10))
        call = called["call"]["id"]
        self._do(player, "doublezero_roll", call=call, character=character, skill="Driving")

    def _signal(self, gm, player, character, chance):
        self._do(gm, "change_purse", character=character, amount=chance.randint(3, 5))
        terms = {
            "use": ["Cunning", "Wealth", "Binoculars", "Rope"],
            "aspects": ["Speed"],
            "expenses": chance.randint(0, 2),
        }
        roll = self._do(player, "signal_roll", character=character, **terms)[0]["roll"]
        play = {chance.choice(["Speed", "Currency"]): [max(roll["dice"])]}
        draft = f"/rolls/{roll['id']}/draft"
        self._insist(partial(player.request, "PUT", draft, json={"play": play}))
        if chance.random() < 0.2:
            self._do(gm, "void", roll=roll["id"])
        else:
            self._do(player, "confirm", roll=roll["id"], play=play)

    def _do(self, seat, kind, **fields):
        answer = self._insist(partial(seat.send, kind, f"key {next(self._keys)}", **fields))
        self.answered.append((seat.table, answer["events"]))
        return answer["events"]

    def _insist(self, request):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and not self._closed.is_set():
            with suppress(httpx.TransportError):
                if (response := request()).status_code != 503:
                    return ok(response)
                self.refusals.append(refused(response, 503))
            self.repeats += 1
            time.sleep(0.1)
        raise AssertionError("A command was never answered.")

    def _watch(self, seat, seen):
        while not self._closed.wait(0.1):
            after = seen[-1]["seq"] if seen else 0
            with suppress(OSError, WebSocketException), seat.live(after, close_timeout=1) as live:
                while not self._closed.is_set():
                    with suppress(TimeoutError):
                        seen += json.loads(live.recv(0.2))["events"]

    def _audit(self):
        for gm in self._gms:
            log = gm.events()
            assert [event["seq"] for event in log] == list(range(1, len(log) + 1))
            told = [e for table, events in self.answered if table == gm.table for e in events]
            assert sorted(told, key=lambda e: e["seq"]) == log[self._opening[gm.table] :]
            for sheet in gm.get()["table"]["characters"]:
                entries = [event["entry"] for event in log if "entry" in event]
                own = [entry for entry in entries if entry["character"] == sheet["id"]]
                total = sum(sum(entry["amounts"].values()) for entry in own)
                assert sheet["data"].get("currency", 0) == total
            assert gm.get()["drafts"] == {}
            for seat, seen in self._screens.items():
                if seat.table == gm.table:
                    until(lambda seen=seen, log=log: len(seen) >= len(log), 30)
                    assert seen == log
