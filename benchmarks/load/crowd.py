"""Many tables of live clients at once, beside one table alone."""

import asyncio
import gc
import json
import random
import time
from contextlib import AsyncExitStack
from statistics import quantiles

import psutil
from websockets.asyncio.client import connect

from benchmarks.load.client import connected, server_on

TABLES = 200
PLAYERS = ("Ada", "Bo", "Cy", "Di")
PERIOD = 5
LATENCY_GOAL = 5
MEMORY_GOAL = 400


async def watch(socket, arrivals):
    async for message in socket:
        now = time.perf_counter()
        arrivals.extend((event["seq"], now) for event in json.loads(message)["events"])


async def roll_at(port, seats, moments, sent):
    """Each roll opens a connection, as a browser's does after a pause."""
    for turn, moment in enumerate(moments):
        await asyncio.sleep(moment - time.perf_counter())
        start = time.perf_counter()
        async with connected(port) as connection:
            answer = json.loads(await connection.roll(seats[turn % len(seats)]))
        sent[answer["events"][0]["seq"]] = start


async def play(server, tables, period, rolls):
    """Milliseconds from each roll to its last screen, the screens that erred, and the most MB."""
    chance, process = random.Random(7), psutil.Process(server.process.pid)
    sent = [{} for _ in tables]
    screens = [[[] for _ in seats] for seats in tables]
    watchers, memory = [], 0
    async with AsyncExitStack() as stack:
        for seats, arrivals in zip(tables, screens, strict=True):
            for seat, arrived in zip(seats, arrivals, strict=True):
                url = f"ws://127.0.0.1:{server.port}/api/tables/{seat.table}/live"
                socket = await stack.enter_async_context(
                    connect(url, additional_headers=seat.headers, proxy=None, ping_interval=None)
                )
                await socket.recv()
                watchers.append(asyncio.create_task(watch(socket, arrived)))
        gc.disable()  # a pause of the clients' would be put down to the server
        rollers = []
        for seats, times in zip(tables, sent, strict=True):
            first = time.perf_counter() + chance.uniform(0, period)
            moments = [first + turn * period for turn in range(rolls)]
            rollers.append(roll_at(server.port, seats, moments, times))
        rolling = asyncio.gather(*rollers)
        while not rolling.done():
            memory = max(memory, process.memory_info().rss)
            await asyncio.sleep(1)
        rolling.result()
        await asyncio.sleep(1)
        gc.enable()
        memory += sum(child.memory_info().rss for child in process.children(recursive=True))
    await asyncio.gather(*watchers)
    waits, wrong = [], 0
    for times, arrivals in zip(sent, screens, strict=True):
        right = [dict(screen) for screen in arrivals if [seq for seq, _ in screen] == list(times)]
        wrong += len(arrivals) - len(right)
        for seq, start in times.items():
            waits.append(1000 * (max((screen[seq] for screen in right), default=start) - start))
    return waits, wrong, memory / 1e6


def measure(database, scale):
    with server_on(database) as server:
        gms = [server.table("doublezero") for _ in range(max(2, round(TABLES * scale)))]
        tables = [[gm, *map(gm.join, PLAYERS)] for gm in gms]
        few = max(2, round(250 * scale))
        asyncio.run(play(server, tables[:1], 0.01, 20))  # warms up
        before = asyncio.run(play(server, tables[:1], 0.1, few))
        crowd = asyncio.run(play(server, tables, PERIOD, max(1, round(12 * scale))))
        after = asyncio.run(play(server, tables[:1], 0.1, few))
    alone, crowded = (
        quantiles(waits, n=100, method="inclusive") for waits in (before[0] + after[0], crowd[0])
    )
    ratio, wrong = crowded[98] / alone[98], before[1] + crowd[1] + after[1]
    name = f"{len(tables)} tables"
    yield (
        f"{name}: screens that lost or misordered a roll",
        f"{wrong} of {5 * len(tables):,}",
        not wrong,
    )
    figure = f"{crowded[98]:.1f} against {alone[98]:.1f} ms: {ratio:.2f}×"
    yield f"{name}: p99 to every screen, against one table", figure, ratio <= LATENCY_GOAL
    yield f"{name}: the server's memory", f"{crowd[2]:.0f} MB", crowd[2] < MEMORY_GOAL
