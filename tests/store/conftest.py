from contextlib import closing

import pytest

from zerotable.service import Service


@pytest.fixture
def service(database):
    with closing(Service(database)) as opened:
        yield opened


@pytest.fixture
def other(database, service):
    """What a second process would have."""
    with closing(Service(database)) as opened:
        yield opened
