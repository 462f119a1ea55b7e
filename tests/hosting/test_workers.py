"""The pool, with real processes."""

import asyncio
import os
import signal
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

from tests.faults.evening import until
from zerotable import workers
from zerotable.errors import TooFast, Unavailable
from zerotable.workers import MAX_WAITING_PER_KEY, Pool
from zerotable.workers.processes import Process, pool_for_tables


def hold(started, finish):
    """A job that makes the file `started`, and waits for the file `finish`."""
    with started.open("a") as starts:
        starts.write("!")
    while not finish.exists():
        time.sleep(0.01)
    return os.getpid()


def die_once(flag):
    if not flag.exists():
        flag.touch()
        os._exit(1)
    return "done"


def spin(started):
    with started.open("a") as starts:
        starts.write("!")
    while True:
        pass


def use_processor(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass
    return os.getpid()


def play(pool, scene):
    with closing(pool):
        return asyncio.run(asyncio.wait_for(scene(pool), 120))


@pytest.fixture
def finish(tmp_path):
    return tmp_path / "finish"


@pytest.fixture
def holding(tmp_path, finish):
    async def start(pool, key):
        task = asyncio.create_task(pool.run(key, partial(hold, tmp_path / key, finish)))
        await asyncio.to_thread(until, (tmp_path / key).exists, 60)
        return task

    return start


def test_a_table_has_one_job_running_and_only_so_many_waiting(holding, finish):
    async def scene(pool):
        await holding(pool, "slow")
        waiting = [pool.run("slow", os.getpid) for _ in range(MAX_WAITING_PER_KEY - 1)]
        waiting = list(map(asyncio.create_task, waiting))
        other = await pool.run("other", os.getpid)
        assert await pool.run("third", os.getpid) == other  # no needless process
        with pytest.raises(TooFast):
            await pool.run("slow", os.getpid)
        assert not any(task.done() for task in waiting)
        finish.touch()
        await asyncio.gather(*waiting)
        assert await pool.run("slow", os.getpid)

    play(pool_for_tables(), scene)


def test_a_full_pool_refuses_until_a_waiting_job_is_cancelled(holding, finish):
    async def scene(pool):
        await holding(pool, "ann")
        waiting = asyncio.create_task(pool.run("bob", partial(os._exit, 1)))
        await asyncio.sleep(0)
        with pytest.raises(TooFast):
            await pool.run("cat", os.getpid)
        waiting.cancel()
        await asyncio.wait([waiting])
        finish.touch()
        assert await pool.run("cat", os.getpid)

    play(Pool([Process()], max_waiting=2), scene)


def test_a_job_that_kills_its_worker_is_tried_twice_and_fails_alone(holding, finish, tmp_path):
    async def scene(pool):
        other = await holding(pool, "other")
        assert await pool.run("one", partial(die_once, tmp_path / "died")) == "done"
        with pytest.raises(Unavailable):
            await pool.run("one", partial(os._exit, 1))
        finish.touch()
        assert await other

    play(pool_for_tables(), scene)
    assert (tmp_path / "other").read_text() == "!"


def test_a_worker_that_is_killed_while_idle_costs_no_job():
    async def scene(pool):
        for pause in 0, 0.3:  # before Pebble has noticed, and after
            psutil.Process(await pool.run("table", os.getpid)).kill()
            await asyncio.sleep(pause)
        assert await pool.run("table", os.getpid)

    play(pool_for_tables(), scene)


def test_a_cancelled_job_is_stopped(holding):
    async def scene(pool):
        first = await pool.run("ann", os.getpid)
        (await holding(pool, "ann")).cancel()
        assert await pool.run("ann", os.getpid) != first
        await asyncio.to_thread(until, lambda: not psutil.pid_exists(first), 60)

    play(Pool([Process()]), scene)


def test_a_cancelled_job_that_ends_soon_keeps_its_worker(holding, finish, monkeypatch):
    monkeypatch.setattr(workers, "GRACE_SECONDS", 60)

    async def scene(pool):
        first = await pool.run("ann", os.getpid)
        (await holding(pool, "ann")).cancel()
        await asyncio.sleep(0.3)
        finish.touch()
        assert await pool.run("ann", os.getpid) == first

    play(Pool([Process()]), scene)


def test_a_job_past_its_processor_time_is_stopped_and_not_tried_again(tmp_path):
    async def scene(pool):
        first = await pool.run("ann", os.getpid)
        with pytest.raises(TimeoutError):
            await pool.run("ann", partial(spin, tmp_path / "started"))
        assert await pool.run("ann", os.getpid) != first

    play(Pool([Process(seconds=0.5)]), scene)
    assert (tmp_path / "started").read_text() == "!"


def test_neither_waiting_nor_earlier_jobs_count_against_a_jobs_processor_time():
    async def scene(pool):
        await pool.run("ann", partial(time.sleep, 1))
        assert len({await pool.run("ann", partial(use_processor, 0.2)) for _ in range(4)}) == 1

    play(Pool([Process(seconds=0.5)]), scene)


@pytest.mark.skipif(psutil.WINDOWS, reason="platform: has no signal mask")
def test_a_worker_ignores_ctrl_c_from_its_first_moment():
    blocked = partial(signal.pthread_sigmask, signal.SIG_BLOCK, ())
    assert signal.SIGINT in play(pool_for_tables(), lambda pool: pool.run("table", blocked))
    assert signal.SIGINT not in blocked()


@pytest.mark.skipif(psutil.WINDOWS, reason="platform: a folder in use cannot be closed")
def test_workers_start_from_a_folder_that_cannot_be_entered(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.chdir(folder)
    if os.geteuid():
        folder.chmod(0)
    else:
        folder.rmdir()  # root enters any folder that there is
    assert play(pool_for_tables(), lambda pool: pool.run("table", partial(abs, -1))) == 1
