import pytest

from tests.released.recording import RELEASES
from tests.support.server import NO_RATE_LIMITS, Server


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It starts with no tables."""
    with Server(tmp_path_factory.mktemp("released") / "club.sqlite", *NO_RATE_LIMITS) as started:
        yield started
