"""The databases that any test can ask for, and the quick run."""

import os
import signal
from pathlib import Path

import pytest

from tests.support import postgres
from tests.support.parts import need

pytest_plugins = ["tests.support.skipping"]

pytest.register_assert_rewrite(
    "tests.support.server", "tests.faults.evening", "tests.table.playing"
)

TESTS = Path(__file__).parent
QUICK = {"core", "doublezero", "signalzero", "files", "table", "api", "released"}
FUZZING = "test_schema.py"


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only the rules, the table and the API")


def pytest_configure(config):
    # With this set, each process that a test starts would compile the package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if config.option.quick:
        config.option.markexpr = config.option.markexpr or "not slow"
    # A shell starts a background job with SIGINT ignored, and the processes that tests start would
    # inherit that. They do not inherit a handler.
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: None)


def pytest_ignore_collect(collection_path, config):
    slow_folder = collection_path.parent == TESTS and collection_path.name not in QUICK
    if config.option.quick and (slow_folder or collection_path.name == FUZZING):
        return True
    return None


def pytest_collection_modifyitems(config, items):
    if config.option.quick:
        items[:] = [item for item in items if not _needs_postgresql(item)]


def _needs_postgresql(item):
    return "cluster" in item.fixturenames or "postgresql" in item.name.partition("[")[2]


@pytest.fixture(scope="session")
def cluster():
    with postgres.Cluster() as started:
        yield started


@pytest.fixture(scope="session")
def new_database(request, tmp_path_factory):
    """Makes the location of an empty database of either kind."""

    def make(kind):
        if kind == "sqlite":
            return str(tmp_path_factory.mktemp("database") / "club.sqlite")
        need("postgresql")  # the cluster asks only as it starts, for the first test
        return request.getfixturevalue("cluster").new_database()

    return make


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, new_database):
    return new_database(request.param)
