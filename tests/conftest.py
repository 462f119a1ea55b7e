"""The databases that any test can ask for, and the rule that CI skips nothing.

With ZEROTABLE_REQUIRE_ALL=1 a skip is a failure, unless its reason starts with "platform:" or
names ZEROTABLE_DISCORD_SPEC.
"""

import os

import pytest

from tests.support import postgres

pytest.register_assert_rewrite(
    "tests.support.server", "tests.faults.evening", "tests.table.playing"
)


@pytest.fixture(scope="session")
def cluster():
    if not postgres.programs():
        pytest.skip("PostgreSQL's server is not installed")
    with postgres.Cluster() as started:
        yield started


@pytest.fixture(scope="session")
def new_database(request, tmp_path_factory):
    """Makes the location of an empty database of either kind."""

    def make(kind):
        if kind == "sqlite":
            return str(tmp_path_factory.mktemp("database") / "club.sqlite")
        return request.getfixturevalue("cluster").new_database()

    return make


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, new_database):
    return new_database(request.param)


def _require(report):
    if os.environ.get("ZEROTABLE_REQUIRE_ALL") != "1" or hasattr(report, "wasxfail"):
        return report
    reason = report.longrepr[2].removeprefix("Skipped: ") if report.skipped else None
    if reason is not None and not (
        reason.startswith("platform:") or "ZEROTABLE_DISCORD_SPEC" in reason
    ):
        report.outcome = "failed"
        report.longrepr = f"ZEROTABLE_REQUIRE_ALL=1 allows no skip: {reason}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _require((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _require((yield))
