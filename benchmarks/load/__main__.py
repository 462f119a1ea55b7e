"""The server under load, on databases of its own making.

    python -m benchmarks.load [--only throughput] [--database sqlite] [--scale 0.1]

prints a Markdown table, and fails if a figure is past its part's bound. It needs the `test` extra.
"""

import argparse
import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

import pytest

from benchmarks.load import (
    crowd,
    large_cast,
    long_campaign,
    long_log,
    old_table,
    search,
    throughput,
)
from tests.support import postgres
from tests.support.parts import need
from zerotable.web.listening import allow_many_connections

PARTS = {
    "throughput": throughput,
    "crowd": crowd,
    "large-cast": large_cast,
    "long-log": long_log,
    "long-campaign": long_campaign,
    "old-table": old_table,
    "search": search,
}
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
    try:
        if options.database != "sqlite":
            need("postgresql")
    except pytest.skip.Exception as missing:
        return f"{missing}. Install it, or give --database sqlite."
    allow_many_connections()
    kinds, failed = [options.database] if options.database else list(KINDS), []
    print(f"| Work | {' | '.join(KINDS[kind] for kind in kinds)} |\n|---|{'--:|' * len(kinds)}")
    for part in [options.only] if options.only else PARTS:
        figures = defaultdict(list)
        for kind in kinds:
            with empty(kind) as database:
                for work, figure, within in PARTS[part].measure(database, options.scale):
                    figures[work].append(figure)
                    failed += [] if within else [f"Out of bounds on {KINDS[kind]}: {work}"]
        for work, cells in figures.items():
            print(f"| {work} | {' | '.join(cells)} |", flush=True)
    return "\n".join(failed) or None


if __name__ == "__main__":
    sys.exit(main())
