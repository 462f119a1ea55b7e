"""The server's load goals, on databases of its own making.

    python -m benchmarks.load [--only throughput] [--database sqlite] [--scale 0.1]

prints a Markdown table, and exits non-zero if a goal is missed. It needs the `test` extra.
"""

import argparse
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from benchmarks.load import crowd, long_log, throughput
from tests.support import postgres
from zerotable.web.server import allow_many_connections

PARTS = {"throughput": throughput, "crowd": crowd, "long-log": long_log}
KINDS = {"sqlite": "SQLite", "postgresql": "PostgreSQL"}


@contextmanager
def empty(kind):
    if kind == "sqlite":
        with tempfile.TemporaryDirectory() as folder:
            yield str(Path(folder) / "load.sqlite")
    else:
        with postgres.Cluster() as cluster:
            yield cluster.new_database()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--database", choices=KINDS)
    parser.add_argument("--scale", type=float, default=1, help="below 1 for a short, rough run")
    options = parser.parse_args()
    if options.database != "sqlite" and not postgres.programs():
        return "PostgreSQL's server is not installed. Install it, or give --database sqlite."
    allow_many_connections()
    print("| Work | Database | Figure | Goal |\n|---|---|--:|---|")
    missed = False
    for part in [options.only] if options.only else PARTS:
        for kind in [options.database] if options.database else KINDS:
            with empty(kind) as database:
                for work, figure, met in PARTS[part].measure(database, options.scale):
                    missed |= not met
                    verdict = "met" if met else "missed"
                    print(f"| {work} | {KINDS[kind]} | {figure} | {verdict} |", flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
