"""Signal Zero's playtest report at a tenth of, at and at ten times the default number of rolls.

    python benchmarks/playtest.py [--rolls N]

prints a Markdown table, and exits non-zero unless time is linear and memory is flat.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from statistics import median

import psutil

from zerotable.cli.playtest import DEFAULT_ROLLS

MOST_TIME_RATIO = 1.25
MOST_MEMORY_RATIO = 1.1


def resident(process):
    """The bytes held by a process and its workers."""
    with suppress(psutil.Error):
        return sum(it.memory_info().rss for it in (process, *process.children(recursive=True)))
    return 0


def measure(rolls):
    """Wall seconds, CPU seconds and median and peak MB of the real command."""
    start, before, samples = time.perf_counter(), os.times(), []
    with tempfile.TemporaryDirectory() as out:
        command = ["playtest", "signal", "--out", out, "--rolls", str(rolls)]
        run = psutil.Popen([sys.executable, "-m", "zerotable", *command], stdout=subprocess.DEVNULL)
        while run.poll() is None:
            samples.append(resident(run) / 1e6)
            time.sleep(0.1)
    if run.returncode:
        sys.exit("The report failed.")
    after = os.times()
    cpu = after.children_user + after.children_system
    cpu -= before.children_user + before.children_system
    return time.perf_counter() - start, cpu, median(samples), max(samples)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rolls", type=int, default=DEFAULT_ROLLS, help="the middle size")
    rolls = parser.parse_args().rolls
    print("| Rolls | Wall, s | CPU, s | CPU per 1,000 added rolls, s | Median MB | Peak MB |")
    print("|--:|--:|--:|--:|--:|--:|")
    before, slopes, memory = None, [], []
    for size in (rolls // 10, rolls, rolls * 10):
        wall, cpu, usual, peak = measure(size)
        # Exact odds and plots cost the same at any size, so growth shows in the added rolls.
        if before:
            slopes.append(1000 * (cpu - before[1]) / (size - before[0]))
        before = size, cpu
        memory.append((usual, peak))
        slope = f"{slopes[-1]:.2f}" if slopes else ""
        print(
            f"| {size:,} | {wall:.0f} | {cpu:.0f} | {slope} | {usual:.0f} | {peak:.0f} |",
            flush=True,
        )
    time_ratio = slopes[1] / slopes[0]
    # The peak belongs to the exact odds, and could hide growth that the median shows.
    memory_ratio = max(large / middle for middle, large in zip(*memory[1:], strict=True))
    print(
        f"\nAt ten times the rolls, an added roll takes {time_ratio:.2f} times as long "
        f"(goal: at most {MOST_TIME_RATIO}) and memory is {memory_ratio:.2f} times as large "
        f"(goal: at most {MOST_MEMORY_RATIO})."
    )
    return time_ratio > MOST_TIME_RATIO or memory_ratio > MOST_MEMORY_RATIO


if __name__ == "__main__":
    sys.exit(main())
