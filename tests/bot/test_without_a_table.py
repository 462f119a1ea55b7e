import re

import pytest

from tests.bot.published import PLAIN, play_it
from zerotable import signalzero
from zerotable.table.signal.commands.gathering import MAX_OPEN_FOR_GM
from zerotable.wording.numbers import percent


def test_doublezero_rolls_from_a_base_chance(channel):
    text = channel.user("Ann").slash("doublezero", base=14, label="Pick the lock").public.text
    assert re.match(r"Ann\n\d\d · \w", text)
    assert "**Pick the lock**\nBase Chance 14 × Edge Factor 5 = Target 70" in text
    assert "typed" not in text


def test_double_zero_fails_at_target_300_and_typed_dice_are_marked(channel):
    text = channel.user("Ann").slash("doublezero", base=30, edge=10, dice="00").public.text
    assert "00 · Failure" in text
    assert "00 always fails\ntyped dice · It does not work." in text


def test_the_published_example_is_placed_by_hand_in_one_message(channel):
    ann = channel.user("Ann")
    roll = ann.slash("signal", **PLAIN, expenses=4).public
    assert "2×1 3×3 2×4 2×6 1×7 2×9" in roll.text
    play_it(ann, roll)
    assert "Keeping 3×3 2×4 2×6 2×9\n6¤ pay − 4¤ expenses = +2¤" in roll.text
    assert "2 of 3 Aspects won" in ann.click(roll, "Confirm").updated.text
    assert "Accuracy: `9 4 3` = 16\n**✓ Tier 2**" in roll.text
    assert "Speed: `6` = 6\n**✗ failure**" in roll.text
    assert channel.messages == [roll]
    assert roll.controls == []


def test_a_suggested_play_takes_one_click(channel):
    ann = channel.user("Ann")
    roll = ann.slash("signal", **PLAIN).public
    assert len(roll.body["components"][0]["components"]) > 1
    assert ann.click(roll, "★ Wins every Aspect").updated.text.count("✓") == 3
    assert "3 of 3 Aspects won" in ann.click(roll, "Confirm").updated.text


def test_dice_can_be_taken_back_and_a_begun_play_finished(channel):
    ann = channel.user("Ann")
    roll = ann.slash("signal", **PLAIN).public
    ann.place(roll, "Speed", 1)
    ann.place(roll, "Size", 9, 9)
    assert next(c for c in roll.controls if c.get("label") == "0×9")["disabled"]
    assert "Size: no dice" in ann.click(roll, "Take back").updated.text
    assert "Speed: `1` = 1" in roll.text
    assert re.search(r"Speed: `[\d ]+ 1`", ann.click(roll, "Finish for me").updated.text)
    assert "No group kept" in ann.click(roll, "Start over").updated.text


def test_confirming_with_no_dice_placed_asks_first(channel):
    ann = channel.user("Ann")
    roll = ann.slash("signal", **PLAIN).public
    asked = ann.click(roll, "Confirm")
    done = asked.submit({"No dice are placed": ["Confirm it as it is"]})
    assert "0 of 3 Aspects won" in done.updated.text


def test_only_the_play_on_show_is_confirmed(channel):
    ann = channel.user("Ann")
    roll = ann.slash("signal", **PLAIN).public
    ann.place(roll, "Speed", 9)
    stale = next(control for control in roll.controls if control.get("label") == "Confirm")
    ann.place(roll, "Speed", 9)
    assert "The dice have moved" in ann.press(roll, stale).refusal
    assert "Place your dice" in roll.text


def test_only_its_roller_touches_or_voids_a_roll_without_a_table(channel):
    ann, bo = channel.user("Ann"), channel.user("Bo")
    roll = ann.slash("signal", **PLAIN).public
    for label in "×9", "Confirm", "Void":
        assert bo.click(roll, label).refusal == "That is another player's roll."
    assert len(roll.versions) == 1
    assert "Voided" in ann.click(roll, "Void").submit({}).updated.text


def test_rolls_left_open_never_block_a_new_one(channel):
    ann = channel.user("Ann")
    first, second, *_ = (
        ann.slash("signal", aspects="Speed", pool=1, dice="9").public
        for _ in range(MAX_OPEN_FOR_GM + 1)
    )
    assert "it is voided" in ann.click(first, "×9").refusal
    assert first.controls == []
    assert "`9` = 9" in ann.click(second, "×9").updated.text


def test_a_roll_bears_the_name_that_its_roller_has_now(channel):
    ann = channel.user("Ann")
    assert ann.slash("signal", **PLAIN).public.text.startswith("Ann\n")
    ann.name = "Annabel"
    assert ann.slash("signal", **PLAIN).public.text.startswith("Annabel\n")


def test_a_private_roll_is_played_where_only_its_roller_sees_it(channel):
    ann = channel.user("Ann")
    assert "Target 70" in ann.slash("doublezero", base=14, visibility="private").private.text
    roll = ann.slash("signal", **PLAIN, visibility="private").private
    ann.place(roll, "Speed", 9, 9)
    assert "1 of 3 Aspects won" in ann.click(roll, "Confirm").updated.text
    assert channel.messages == []


def test_odds_are_exact_and_private(channel):
    ann = channel.user("Ann")
    text = ann.slash("odds doublezero", base=14).private.text
    assert "70% to succeed" in text
    assert "Excellent: **6%**\n01–06" in text
    chance = signalzero.odds(signalzero.plain_pool(12, skillset=3), {"Size": 2, "Speed": 0}).chance
    text = ann.slash("odds signal", pool=12, skillset=3, want="Size=2,Speed 0").private.text
    assert f"{percent(chance)} to meet every want" in text
    assert "- Tier 2 on Size\n- Speed not extra bad" in text


def test_help_names_every_command(bot, channel):
    text = channel.user("Ann").slash("help").private.text
    for name, command in bot.discord.commands.items():
        inner = [option["name"] for option in command["options"] if option["type"] == 1]
        for words in [f"{name} {word}" for word in inner] or {name} - {"help"}:
            assert f"`/{words}" in text


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("doublezero", {}, "Give a Base Chance"),
        ("doublezero", {"base": 31}, "from 2 to 30"),
        ("doublezero", {"skill": "Driving"}, "Leave out skill: this channel has no table"),
        ("doublezero", {"base": 14, "visibility": "blind"}, "needs a GM"),
        ("doublezero", {"base": 14, "dice": "abc"}, 'Cannot read "abc"'),
        ("doublezero", {"base": 14, "label": "x" * 6_000}, "2,000 characters"),
        ("signal", {"pool": 12}, "Name the roll's Aspects"),
        ("signal", {"aspects": "Speed"}, "give a number of dice"),
        ("signal", {"aspects": "Speed", "pool": 9_999_999}, "from 1 to 60"),
        ("signal", {"aspects": "Speed", "pool": 0}, "from 1 to 60"),
        ("signal", {**PLAIN, "skillset": "1.5"}, "whole number"),
        ("signal", {**PLAIN, "dice": "11x3"}, "12 dice, and 11 were typed"),
        ("signal", {**PLAIN, "aspects": "a,b,c,d,e,f,g,h,i"}, "The limit is 8"),
        ("signal", {**PLAIN, "against": "Adulatory"}, "like Adulatory=2"),
        ("signal", {**PLAIN, "attribute": "Cunning"}, "Leave out attribute"),
        ("odds signal", {"pool": 12, "want": "Size"}, "like Accuracy=2"),
        ("table join", {}, "/table create"),
        ("character show", {}, "/table create"),
    ],
)
def test_a_refusal_is_private_and_names_its_cause(channel, command, options, cause):
    assert cause in channel.user("Ann").slash(command, **options).refusal
    assert channel.messages == []
