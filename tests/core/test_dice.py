from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.seeded import seeded
from zerotable.dice import SeededDice, SystemDice, TypedDice, format_groups, parse_faces
from zerotable.errors import (
    Ambiguous,
    IllegalPlay,
    OutOfRange,
    OverLimit,
    Unreadable,
    ZerotableError,
)


@pytest.mark.parametrize(
    "typed",
    [
        "2×9",
        "2x9",
        "2X9",
        "2*9",
        "2 x 9",
        "9 9",
        "9,9",
        " 9, 9, ",
        "9+9",
        "[9, 9]",
        "９，９",
        "9\u00a09",
    ],
)
def test_every_usual_spelling_of_two_nines_is_read(typed):
    assert parse_faces(typed) == (9, 9)


def test_a_die_that_shows_0_is_a_10():
    assert format_groups(parse_faces("0 0 7")) == "1×7 2×10"
    assert parse_faces("2x0 10") == (10, 10, 10)


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("11", OutOfRange),
        ("943", OutOfRange),
        ("0x9", OutOfRange),
        ("abc", Unreadable),
        ("-1", Unreadable),
        ("1.5", Unreadable),
        ("2x", Unreadable),
        ("2d10", Unreadable),
        ("61x1", OverLimit),
        ("9999999x1", OverLimit),
        ("30x1 31x2", OverLimit),
        pytest.param("1 " * 5000, OverLimit, id="long"),
    ],
)
def test_bad_faces_are_refused_by_kind(typed, error):
    with pytest.raises(error):
        parse_faces(typed)


def test_a_wrong_number_of_faces_is_refused_with_both_counts():
    with pytest.raises(IllegalPlay, match="has 12 dice, and 11 were typed"):
        TypedDice("11x3").pool(12)


@pytest.mark.parametrize(
    ("typed", "roll"),
    [
        ("00+0", 100),
        ("00+1", 1),
        ("10+0", 10),
        ("90+0", 90),
        ("00", 100),
        ("000", 100),
        ("100", 100),
        ("0 0", 100),
        ("07", 7),
        ("7", 7),
        ("7,6", 76),
        (" 70 + 6 ", 76),
    ],
)
def test_percentile_dice_read_as_tens_and_ones(typed, roll):
    assert TypedDice(typed).percentile() == roll


@pytest.mark.parametrize("form", ["{}{}", "{} {}", "{}0+{}"])
def test_the_hundred_pairs_give_1_to_100_once_each(form):
    rolls = [TypedDice(form.format(t, o)).percentile() for t in range(10) for o in range(10)]
    assert rolls == [100, *range(1, 100)]


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("0", Ambiguous),
        ("7 10", Ambiguous),
        ("101", OutOfRange),
        ("", Unreadable),
        ("1 2 3", Unreadable),
    ],
)
def test_a_percentile_that_is_unclear_is_not_guessed(typed, error):
    with pytest.raises(error):
        TypedDice(typed).percentile()


def test_a_seed_gives_the_same_dice_in_every_version():
    assert SeededDice(1).pool(6) == (2, 9, 8, 3, 5, 5)
    assert SeededDice(1).percentile() == 29


def test_seeded_faces_are_even():
    counts = Counter(SeededDice(5).pool(20_000))
    assert sorted(counts) == list(range(1, 11))
    assert sum((seen - 2000) ** 2 / 2000 for seen in counts.values()) < 27.9  # χ², p = 0.001


def test_the_systems_dice_reach_every_percentile_and_no_other():
    dice = SystemDice()
    assert {dice.percentile() for _ in range(5000)} == set(range(1, 101))


@seeded()
@given(st.lists(st.integers(1, 10), max_size=60))
def test_notation_round_trips(faces):
    assert parse_faces(format_groups(faces)) == tuple(sorted(faces))
    assert parse_faces(",".join(map(str, faces))) == tuple(faces)


@seeded(500)
@given(st.text("0123456789x×X*, +-.²٣") | st.text())
def test_any_text_gives_dice_or_a_one_line_refusal(text):
    for read, legal in (
        (lambda: parse_faces(text), range(1, 11)),
        (lambda: [TypedDice(text).percentile()], range(1, 101)),
    ):
        try:
            assert all(number in legal for number in read())
        except ZerotableError as error:
            assert str(error).isprintable()
