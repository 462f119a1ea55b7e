"""The checks on every other test here can themselves fail."""

import pytest

from tests.bot import rules
from tests.bot.loopback import guard

QUIET = {"allowed_mentions": {"parse": []}}


def row(*ids):
    return {"type": 1, "components": [{"type": 2, "style": 1, "custom_id": id_} for id_ in ids]}


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ({"content": "hi"}, "mentions are allowed"),
        ({**QUIET, "content": "🎲" * 1_001}, "content: 2002 is over 2000"),
        ({**QUIET, "embeds": [{"description": "x" * 3_001}] * 2}, "embeds: 6002 is over 6000"),
        ({**QUIET, "content": "hi", "components": [row("a", "a")]}, "a custom_id is repeated"),
        ({**QUIET, "content": "hi", "components": [*map(row, "abcdef")]}, "rows: 6 is over 5"),
    ],
)
def test_the_limits_that_the_description_misses_are_checked(body, fault):
    assert list(rules.in_message(body)) == [fault]


@pytest.mark.skipif(
    not rules.SPEC,
    reason="ZEROTABLE_DISCORD_SPEC is not set, so no request met Discord's API description",
)
def test_requests_are_checked_against_discords_api_description():
    def faults(path, body):
        return list(rules.against_description("POST", path, {}, "application/json", body))

    assert faults("/channels/1/messages", {"content": "hi"}) == []
    assert faults("/channels/1/messages", {"embeds": [{"color": "red"}]})
    assert faults("/interactions/1/token/callback", {"type": 99})
    assert faults("/channels/1/no-such-thing", {})


def test_the_guard_refuses_all_but_loopback():
    """It is called as a plain function: no socket is made and no name is looked up."""
    guard("socket.connect", (None, ("127.0.0.1", 80)))
    with pytest.raises(PermissionError):
        guard("socket.connect", (None, ("192.0.2.1", 443)))
    with pytest.raises(PermissionError):
        guard("socket.getaddrinfo", ("elsewhere.invalid", 443))
