import pytest

from tests.bot.chat import Bot, Channel, Table
from tests.bot.stand_in import StandIn
from tests.support.server import NO_RATE_LIMITS, Server

PUBLIC_URL = "https://dice.example/play/"  # only ever put into links


@pytest.fixture(scope="package")
def shared_database(tmp_path_factory):
    return tmp_path_factory.mktemp("bot") / "tables.sqlite"


@pytest.fixture(scope="package")
def server(shared_database):
    with Server(shared_database, *NO_RATE_LIMITS) as running:
        yield running


@pytest.fixture(scope="package")
def _shared_bot(shared_database):
    with StandIn() as discord, Bot(discord, shared_database, "--public-url", PUBLIC_URL) as running:
        yield running.ready()


@pytest.fixture
def bot(_shared_bot):
    yield _shared_bot
    _shared_bot.discord.mishaps.clear()
    _shared_bot.check()


@pytest.fixture
def channel(bot):
    return Channel(bot.discord)


@pytest.fixture
def doublezero(bot):
    """Ann plays The Agent."""
    table = Table(bot.discord, "doublezero")
    table.ann.add("agent")
    return table


@pytest.fixture
def signal(bot):
    """Ann plays The Detective, and may type her dice."""
    table = Table(bot.discord, "signal")
    table.ann.add("detective")
    assert "typed dice are allowed" in table.gm.slash("gm settings", typed_dice=True).private.text
    return table


@pytest.fixture
def stand_in():
    """For a test that starts a bot of its own."""
    with StandIn() as discord:
        yield discord
