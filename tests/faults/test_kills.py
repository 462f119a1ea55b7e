import os
import random
import time

from tests.faults.evening import Evening
from tests.support.server import NO_RATE_LIMITS, Server

KILLS = int(os.environ.get("ZEROTABLE_KILLS", "3"))


def test_every_answered_command_survives_sigkill_exactly_once(database):
    chance = random.Random(9)
    with Server(database, *NO_RATE_LIMITS) as server, Evening(server) as evening:
        for _ in range(KILLS):
            evening.goes_on(chance.randint(1, 30))
            time.sleep(chance.uniform(0, 0.02))
            server.kill()
            server.start()
        evening.goes_on()
    assert evening.repeats >= KILLS
    print(f"{KILLS} kills, {len(evening.answered):,} answered commands")
