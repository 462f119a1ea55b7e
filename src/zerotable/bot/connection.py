"""Staying connected, without spending the 1,000 logins a day after which Discord resets a token.

discord.py's own reconnection is left off: it does not cover the login, and it fails on a gateway
that it has never reached.
"""

import asyncio
import logging
import signal
import time
from contextlib import closing, suppress

import discord

from zerotable.bot.client import Bot
from zerotable.bot.relay import UNREACHABLE, pauses
from zerotable.bot.runtime import Runtime
from zerotable.errors import NotAllowed, Unavailable

FIRST_PAUSE_SECONDS = 2.0
LONGEST_PAUSE_SECONDS = 600.0
FORGIVEN_AFTER_SECONDS = 1_800.0  # connected for this long, the pauses start short again

_WRONG_TOKEN = (
    "Discord refused the token. Copy a new one from the Bot page of your application in the "
    "Developer Portal: it is not the client secret or the public key."
)
_AUTHENTICATION_FAILED = 4004
_WILL_FAIL_AGAIN = range(4010, 4015)  # the gateway's codes for bad shards, versions and intents

logger = logging.getLogger(__name__)


def run(runtime: Runtime, token: str) -> None:
    """Until Ctrl-C, SIGTERM, or a refusal that trying again cannot mend."""
    with closing(runtime), suppress(asyncio.CancelledError):
        asyncio.run(_stay_connected(runtime, token))


async def _stay_connected(runtime: Runtime, token: str) -> None:
    task = asyncio.current_task()
    assert task
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    waits = pauses(FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS)
    while True:
        began = time.monotonic()
        cause = await _log_in(runtime, token)
        if time.monotonic() - began > FORGIVEN_AFTER_SECONDS:
            waits = pauses(FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS)
        pause = next(waits)
        logger.warning("No connection to Discord: %s. Trying again in %g s.", cause, pause)
        await asyncio.sleep(pause)


async def _log_in(runtime: Runtime, token: str) -> str:
    """One login, and why it ended."""
    async with Bot(runtime) as bot:
        running = asyncio.create_task(bot.start(token, reconnect=False))
        unstable = asyncio.create_task(bot.unstable.wait())
        try:
            await asyncio.wait([running, unstable], return_when=asyncio.FIRST_COMPLETED)
            if bot.is_closed() or running.done():
                await running
        except discord.LoginFailure as error:
            raise NotAllowed(_WRONG_TOKEN) from error
        except discord.ConnectionClosed as error:
            if error.code == _AUTHENTICATION_FAILED:
                raise NotAllowed(_WRONG_TOKEN) from error
            if error.code in _WILL_FAIL_AGAIN:
                raise Unavailable(
                    f"Discord turned the bot away, with code {error.code}."
                ) from error
        except (*UNREACHABLE, discord.GatewayNotFound, Unavailable) as error:
            return " ".join(str(error).split())[:200].rstrip(".") or "it did not answer"
        except AttributeError:
            # What discord.py 2.7 raises when the gateway closes before its first HELLO.
            if bot.ws is not None:
                raise
        finally:
            running.cancel()
            unstable.cancel()
            await asyncio.gather(running, unstable, return_exceptions=True)
    return "the gateway closed it"
