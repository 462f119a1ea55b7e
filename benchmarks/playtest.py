"""Signal Zero's default report beside the earlier release's, and at four times the rolls.

    python benchmarks/playtest.py [--earlier COMMIT]

It runs the real command, and prints a Markdown table. CPU and memory include the workers.
The earlier release draws its charts with Matplotlib, so install that first.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from zerotable.playtest.evidence import DEFAULT_ROLLS

ROOT = Path(__file__).parent.parent


def resident(process):
    """The bytes held by a process and its workers."""
    with suppress(psutil.Error):
        return sum(it.memory_info().rss for it in (process, *process.children(recursive=True)))
    return 0


def measure(checkout, out, *flags):
    """CPU seconds and peak MB."""
    before, peak = os.times(), 0
    command = ["-m", "zerotable", "playtest", "signal", "--out", out, *flags]
    environment = os.environ | {"PYTHONPATH": str(Path(checkout, "src"))}
    run = psutil.Popen([sys.executable, *command], stdout=subprocess.DEVNULL, env=environment)
    while run.poll() is None:
        peak = max(peak, resident(run))
        time.sleep(0.5)
    if run.returncode:
        sys.exit("The report failed.")
    after = os.times()
    cpu = after.children_user + after.children_system
    return cpu - before.children_user - before.children_system, peak / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--earlier", default="a8dcf3b", help="the commit to compare with")
    commit = parser.parse_args().earlier
    with tempfile.TemporaryDirectory() as scratch:
        archive = Path(scratch, "earlier.zip")
        subprocess.run(["git", "archive", "-o", archive, commit, "src"], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, scratch)
        print("| Version | Rolls | CPU, s | Share of the first | Peak MB |\n|---|--:|--:|--:|--:|")
        first = None
        for name, checkout, rolls in (
            (commit, scratch, DEFAULT_ROLLS),
            ("this one", ROOT, DEFAULT_ROLLS),
            ("this one", ROOT, 4 * DEFAULT_ROLLS),
        ):
            cpu, peak = measure(checkout, scratch, "--rolls", str(rolls))
            first = first or cpu
            print(
                f"| {name} | {rolls:,} | {cpu:.1f} | {cpu / first:.2f} | {peak:.0f} |", flush=True
            )


if __name__ == "__main__":
    main()
