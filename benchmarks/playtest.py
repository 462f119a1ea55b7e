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
    """Wall seconds, CPU seconds and peak MB of the real command."""
    start, before, peak = time.perf_counter(), os.times(), 0
    with tempfile.TemporaryDirectory() as out:
        command = ["playtest", "signal", "--out", out, "--rolls", str(rolls)]
        run = psutil.Popen([sys.executable, "-m", "zerotable", *command], stdout=subprocess.DEVNULL)
        while run.poll() is None:
            peak = max(peak, resident(run))
            time.sleep(0.1)
    if run.returncode:
        sys.exit("The report failed.")
    after = os.times()
    cpu = after.children_user + after.children_system
    cpu -= before.children_user + before.children_system
    return time.perf_counter() - start, cpu, peak / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rolls", type=int, default=DEFAULT_ROLLS, help="the middle size")
    rolls = parser.parse_args().rolls
    print("| Rolls | Wall, s | CPU, s | CPU for each 1,000 added rolls, s | Peak memory, MB |")
    print("|--:|--:|--:|--:|--:|")
    before, slopes, peaks = None, [], []
    for size in (rolls // 10, rolls, rolls * 10):
        wall, cpu, peak = measure(size)
        # Exact odds and plots cost the same at any size, so growth shows in the added rolls.
        if before:
            slopes.append(1000 * (cpu - before[1]) / (size - before[0]))
        before = size, cpu
        peaks.append(peak)
        slope = f"{slopes[-1]:.2f}" if slopes else ""
        print(f"| {size:,} | {wall:.0f} | {cpu:.0f} | {slope} | {peak:.0f} |", flush=True)
    time_ratio, memory_ratio = slopes[1] / slopes[0], peaks[2] / peaks[1]
    print(
        f"\nAt ten times the rolls, an added roll takes {time_ratio:.2f} times as long "
        f"(goal: at most {MOST_TIME_RATIO}) and memory is {memory_ratio:.2f} times as large "
        f"(goal: at most {MOST_MEMORY_RATIO})."
    )
    return time_ratio > MOST_TIME_RATIO or memory_ratio > MOST_MEMORY_RATIO


if __name__ == "__main__":
    sys.exit(main())
