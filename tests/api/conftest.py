import pytest

from tests.support.server import NO_RATE_LIMITS, Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """It fails the run if it ever prints a traceback."""
    with Server(tmp_path_factory.mktemp("api") / "club.sqlite", *NO_RATE_LIMITS) as started:
        yield started
