"""A table in a Discord channel, with a roll left open in a message."""

import itertools
from unittest import mock

from tests.bot import stand_in
from tests.bot.chat import Bot, Table

EARLIER_IDS = 950 * 10**15  # below those that the stand-in will give out in a test


def record(database):
    """What Discord itself would remember."""
    with (
        mock.patch.object(stand_in, "_ids", itertools.count(EARLIER_IDS)),
        stand_in.StandIn() as discord,
        Bot(discord, database) as bot,
    ):
        bot.ready()
        table = Table(discord, "signal")
        table.ann.add("detective")
        assert table.gm.slash("gm settings", typed_dice=True).private
        roll = table.ann.slash("signal", aspects="Speed", dice="2x9 2x4").posted
        table.ann.place(roll, "Speed", 9, 9)
        users = {user.name: user.id for user in (table.gm, table.ann, table.bo)}
        return {"channel": table.channel.id, "users": users, "message": roll.id, "body": roll.body}
