"""The pytest plugin that hides the optional parts from tests, and holds CI's two rules on skips.

With ZEROTABLE_REQUIRE_ALL=1 a skip is a failure, unless its reason starts with "platform:" or
names ZEROTABLE_DISCORD_SPEC. With --without-parts, the tests that needed a part in the last run are
run again with none to be found, and anything but a skip is a failure.
"""

import os

import pytest

from tests.support import parts

CACHE_KEY = "zerotable/needed-a-part"

# A fixture can serve many tests, and asks for its parts only while the first is set up.
_fixture_needs = {}
_needed_a_part = set()


def pytest_addoption(parser):
    words = "check that the tests which needed an optional part in the last run skip without it"
    parser.addoption("--without-parts", action="store_true", help=words)


def pytest_collection_modifyitems(config, items):
    if config.option.without_parts:
        wanted = set(config.cache.get(CACHE_KEY, []))
        items[:] = [item for item in items if item.nodeid in wanted]


@pytest.fixture(scope="session", autouse=True)
def bare_machine(request, tmp_path_factory):
    os.environ.update(parts.bare_environment(tmp_path_factory.mktemp("bare")))
    if request.config.option.without_parts:
        parts.hide_all()


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef):
    before = len(parts.asked)
    try:
        return (yield)
    finally:
        _fixture_needs[fixturedef.argname] = parts.asked[before:]


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    report = yield
    report.needed_a_part = bool(parts.asked or any(map(_fixture_needs.get, item.fixturenames)))
    parts.asked.clear()
    if not item.config.option.without_parts:
        return _require(report)
    if report.when == "call" and report.passed:
        report.outcome, report.longrepr = "failed", "It needed a part, and ran without it."
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _require((yield))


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


def pytest_runtest_logreport(report):
    if getattr(report, "needed_a_part", False):  # xdist makes up the report of a crashed worker
        _needed_a_part.add(report.nodeid)


def pytest_sessionfinish(session):
    config = session.config
    if hasattr(config, "cache") and not (
        config.option.without_parts or hasattr(config, "workerinput")
    ):
        config.cache.set(CACHE_KEY, sorted(_needed_a_part))
