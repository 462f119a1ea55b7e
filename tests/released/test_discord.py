"""A channel keeps its table, its members their seats, and an old message its buttons."""

import json

import pytest

from tests.bot.chat import Bot, Channel, User
from tests.bot.stand_in import Message, StandIn
from tests.released.recording import RELEASES, load_dump

pytestmark = pytest.mark.slow
WITH_A_CHANNEL = [release for release in RELEASES if (release / "discord.json").exists()]


@pytest.mark.parametrize("release", WITH_A_CHANNEL, ids=lambda folder: folder.name)
def test_a_roll_that_was_open_in_a_channel_is_finished_in_its_message(release, tmp_path):
    recorded = json.loads((release / "discord.json").read_bytes())
    database = load_dump(release / "database.sql", tmp_path / "club.sqlite")
    with StandIn() as discord:
        channel = Channel(discord)
        channel.id = recorded["channel"]
        gm, ann = (User(channel, recorded["users"][name], name) for name in ("Gil", "Ann"))
        roll = Message(channel.id, versions=[recorded["body"]], id=recorded["message"])
        discord.messages[roll.id] = roll
        with Bot(discord, database) as bot:
            bot.ready()
            assert ann.click(roll, "Confirm").updated
            assert "Tier 2" in roll.text
            assert "Confirm" not in [control.get("label") for control in roll.controls]
            gm.slash("gm call", players="Bo", aspects="Patience")
            call = channel.showing("Patience")
            assert channel.messages == [roll, call]
