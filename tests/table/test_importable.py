"""Whatever a table accepts imports."""

import pytest

from tests.table.playing import imported, stakeout
from zerotable.errors import IllegalPlay, ZerotableError
from zerotable.table import streaming
from zerotable.table.command import Command
from zerotable.table.commands.rolls import STORY_TOLD


@pytest.mark.slow
def test_the_ending_of_a_game_session_with_the_most_traits_imports(gm):
    baggage = {f"Debt {number}": 1 for number in range(200)}
    for number in range(49):
        player = gm.join(f"Player {number}")
        for _ in range(10):
            player.do("create_character", sheet={"name": "Sam", "baggage": baggage})
    gm.do("end_session")
    assert imported(gm).view.last_session.number == 1


def test_an_event_that_is_too_large_to_import_is_not_written(gm, detective, monkeypatch):
    monkeypatch.setattr(streaming, "MAX_TOKENS", 20)
    with pytest.raises(IllegalPlay, match="The log cannot keep that"):
        gm.do("end_session")
    assert gm.view.last_session is None


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"free_groups": 9}, "it has 9 free groups"),
        ({"status": "done"}, "from open to done"),
        ({"expenses": "much"}, "Expenses must be a whole number"),
    ],
)
@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
def test_a_faulty_command_is_refused_and_the_export_still_opens(gm, ann, detective, fault, cause):
    roll = stakeout(gm, ann, detective)

    class Faulty(Command):
        gm_only = None

        def decide(self, turn):
            turn.record(STORY_TOLD, roll=turn.roll(roll).but(**fault))

    with pytest.raises(ZerotableError, match=cause):
        gm.service.submit(gm.who, Faulty(type="faulty"))
    assert imported(gm).view == gm.view
