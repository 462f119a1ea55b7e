"""With no flag, the bot is as closed to strangers as the server is."""

from tests.bot.chat import Bot, Channel, Table, User
from tests.bot.stand_in import BOT
from tests.support.server import Server

MAKING = {"game": "signal", "name": "Mine"}


def test_the_bot_asks_all_but_its_owner_for_the_servers_made_up_key(stand_in, tmp_path):
    with (
        Server(tmp_path / "db", "--public-url", "https://dice.example/") as server,
        Bot(stand_in, tmp_path / "db", keyed=True) as bot,
    ):
        assert server.key in bot.ready().output
        channel = Channel(stand_in)
        assert "host's key" in channel.user("Gil").slash("table create", **MAKING).refusal
        owner = User(channel, BOT["id"], "Host", 0)  # the stand-in's application is its own owner
        assert "You are the GM" in owner.slash("table create", **MAKING).private.text
        Table(stand_in, "signal", key=server.key)


def test_a_seat_has_a_budget_in_discord_too(stand_in, tmp_path):
    with Bot(stand_in, tmp_path / "db", "--stored-mb-per-hour", "1") as bot:
        table = Table(bot.ready().discord, "doublezero")
        note = {"text": "雨" * 2_000, "visibility": "private"}
        answers = (table.ann.slash("table note", **note).private.text for _ in range(100))
        assert any("1 MB stored in an hour" in answer for answer in answers)
        table.bo.slash("doublezero", base=14, label="Plays on")
        table.channel.showing("Plays on")
