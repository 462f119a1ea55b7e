"""Searching a long campaign: the time, and what another table feels of it."""

import asyncio
import json
import time
from collections import defaultdict
from statistics import median

from benchmarks.load.client import connected, server_on
from benchmarks.load.long_campaign import WAIT_RATIO, rolling
from benchmarks.load.long_log import LONG, SHORT, player_at
from tests.store.club import run_sql

GOAL = 10
FIRST_ROLL = 3
# Each with the rolls that it has to find. All but the common word and the session read every roll.
SEARCHES = {
    "a rare word, in the first roll": ("q=marmalade", 1),
    "a common word": ("q=lock", 20),
    "no match": ("q=zeppelin", 0),
    "common words and a rare one": ("q=pick+the+lock+marmalade", 1),
    "filters, with no match": ("q=lock&player=Ada&result=undone", 0),
    "the first game session": ("session=1&result=success", 20),
}


async def search(connection, seat, work):
    query, rolls = SEARCHES[work]
    answer = await connection.request("GET", f"/api/tables/{seat.table}/rolls?{query}", seat.token)
    if len(json.loads(answer)["rolls"]) != rolls:
        raise RuntimeError(f"{query} did not find {rolls} rolls: {answer[:200]}")


async def timed(port, seat, turns):
    times = defaultdict(list)
    async with connected(port) as connection:
        for work in [None, *SEARCHES] * turns:
            start = time.perf_counter()
            await (search(connection, seat, work) if work else connection.page(seat))
            times[work].append(1000 * (time.perf_counter() - start))
    return {work: median(found) for work, found in times.items()}


async def beside(server, seat, other, turns):
    """Another table's rolls, while one seat searches without pause. And the seconds that took."""

    async def searching():
        async with connected(server.port) as connection:
            for _ in range(turns):
                await search(connection, seat, "filters, with no match")

    start, task = time.perf_counter(), asyncio.create_task(searching())
    waits, _ = await rolling(server, other, lambda waits: len(waits) < 2 or not task.done())
    await task
    return waits, time.perf_counter() - start


def felt(work, waits, idle):
    typical, slowest = median(waits), max(waits)
    figure = f"{1000 * typical:.1f} and {1000 * slowest:.0f}, against {1000 * idle:.1f} ms"
    within = slowest <= WAIT_RATIO * idle
    return f"{work}: another table's median and slowest roll, against idle", figure, within


def measure(database, scale):
    events, turns = max(SHORT, round(LONG * scale)), max(3, round(30 * scale))
    with server_on(database) as server:
        seat, other = player_at(server, events), server.table("doublezero").join("Ada")
        seat.do("tell_story", roll=FIRST_ROLL, story="It smelled of marmalade")
        times = asyncio.run(timed(server.port, seat, turns))
        page = times.pop(None)
        for work, took in times.items():
            figure = f"{took:.1f} against {page:.1f} ms: {took / page:.1f}×"
            yield (
                f"Searching {events:,} events, against the page: {work}",
                figure,
                took <= GOAL * page,
            )

        idle = median(asyncio.run(rolling(server, other, lambda waits: len(waits) < 100))[0])
        waits, _ = asyncio.run(beside(server, seat, other, 3 * turns))
        yield felt("Searching without pause", waits, idle)

        run_sql(
            database, "DELETE FROM indexed_texts", "UPDATE tables SET indexed = 0"
        )  # as upgraded
        waits, seconds = asyncio.run(beside(server, seat, other, 1))
        yield (
            f"The first search of {events:,} events from an earlier release",
            f"{seconds:.1f} s",
            True,
        )
        yield felt("That first search", waits, idle)
