"""What the guided roll's keys do, without a screen."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.seeded import seeded
from tests.signalzero.published import DETECTIVE, stakeout
from zerotable import signalzero
from zerotable.cli import console
from zerotable.cli.signal.guide import screen
from zerotable.cli.signal.guide.placing import Placing
from zerotable.dice import TypedDice


def placing_of(dice):
    rolled = signalzero.roll(signalzero.plain_pool(len(dice.split())), ["A"], dice=TypedDice(dice))
    return Placing(rolled, {})


def typed(placing, keys):
    for key in keys:
        placing.pause() if key == " " else placing.type(key)
    return placing.outcome.play.get(placing.aspect, ())


@pytest.mark.parametrize(
    ("dice", "keys", "placed"),
    [
        ("1 10", "10", (10,)),
        ("1 10", "1 0", (10, 1)),
        ("9 10", "910", (10, 9)),
        ("1 9", "10", ()),
        ("2 9 9", "2x9", (9, 9)),
        ("1 1 10 10", "2x10", (10, 10)),
        ("1 1 10 10", "1010", (10, 10)),
    ],
)
def test_dice_are_read_as_they_are_written_elsewhere(dice, keys, placed):
    assert typed(placing_of(dice), keys) == placed


def test_a_group_that_the_purse_does_not_cover_is_refused_at_once():
    placing = Placing(stakeout(replace(DETECTIVE, currency=0)), {})
    assert typed(placing, "96437") == (9, 6, 4, 3)
    assert "costs 1¤" in placing.notice


def test_a_hint_keeps_what_is_placed_and_the_next_offers_to_start_over():
    placing = Placing(stakeout(), {"Speed": [1, 1]})
    placing.next_hint()
    assert placing.hint.play["Speed"][-2:] == (1, 1)
    placing.next_hint()
    assert placing.hint_name == "Start over. Wins every Aspect"
    placing.take_hint()
    placing.undo()
    assert (placing.outcome.play, placing.hint) == ({"Speed": (1, 1)}, None)


def test_a_mark_waits_for_the_player_to_choose_its_reputation():
    known = replace(DETECTIVE, reputations={"Feared": 1, "Loved": 1})
    pool = signalzero.gather(known, ["Cunning", "Wealth"])
    placing = Placing(signalzero.roll(pool, ["A"], dice=TypedDice("4x9")), {"Reputation": [9, 9]})
    placing.move(-1)
    placing.enter()
    assert (placing.confirmed, "Press m" in placing.notice) == (False, True)
    placing.next_mark()
    placing.next_mark()
    placing.enter()
    assert signalzero.settle(known, placing.outcome).marks.reputations == {"Loved": 2}


ACTIONS = ["enter", "take_back", "undo", "restart", "next_hint", "take_hint", "next_mark"]


@seeded(60)
@given(st.lists(st.sampled_from([*"0123456789x", *ACTIONS]), min_size=8, max_size=30))
def test_any_keys_leave_a_legal_play_that_can_be_drawn_and_wholly_undone(keys):
    placing = Placing(stakeout(replace(DETECTIVE, currency=1)), {})
    for key in keys:
        if key in ACTIONS:
            placing.pause()
            getattr(placing, key)()
        else:
            placing.type(key)
        assert signalzero.resolve(placing.roll, placing.outcome.play) == placing.outcome
    for part in screen.groups(placing), screen.aspects(placing, 80), screen.footer(placing):
        assert console.terminal().render_lines(part)
    for _ in keys:
        placing.undo()
    assert placing.outcome.play == {}
