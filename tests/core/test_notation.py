import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.seeded import seeded
from zerotable import doublezero, names, notation, signalzero
from zerotable.dice import TypedDice, format_groups, parse_faces
from zerotable.errors import Ambiguous, OutOfRange, OverLimit, Unreadable, ZerotableError
from zerotable.limits import whole


@pytest.mark.parametrize("last", ["& 2×9", "and 2×9.", "2х9", "2Χ9", "٢×٩", "9\u200b9", "/ 9 / 9"])
def test_the_published_dice_are_read_as_they_are_printed(last):
    faces = TypedDice(f"2×1, 3×3, 2×4, 2×6, 1×7 {last}").pool(12)
    assert format_groups(faces) == "2×1 3×3 2×4 2×6 1×7 2×9"


@pytest.mark.parametrize(("typed", "roll"), [("76%", 76), ("７６ ％", 76), ("00%", 100)])
def test_a_percentile_may_have_its_sign(typed, roll):
    assert TypedDice(typed).percentile() == roll


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("12d10", 12),
        ("12 D10", 12),
        ("12W10", 12),
        ("12 dice", 12),
        ("3+4", 7),
        ("3d10 ＋ 4d10", 7),
    ],
)
def test_a_pool_may_be_dice_or_a_sum(typed, size):
    assert signalzero.plain_pool(typed).size == size


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("12d6", OutOfRange),
        ("1d100", OutOfRange),
        ("40+40", OutOfRange),
        ("3d10+4", Ambiguous),
        ("3d10 4", Unreadable),
        ("3 4", Unreadable),
        ("7-2", Unreadable),
        ("3+", Unreadable),
    ],
)
def test_a_pool_that_is_unclear_is_not_guessed(typed, error):
    with pytest.raises(error):
        signalzero.plain_pool(typed)


def test_a_base_chance_may_be_a_sum():
    assert doublezero.resolve("9 + 5", 5, 1).target == 70


@pytest.mark.parametrize("typed", ["1²", "1⁰", "1₀", "1½"])
@pytest.mark.parametrize(
    "read",
    [
        signalzero.plain_pool,
        parse_faces,
        notation.percentile_in,
        lambda typed: doublezero.roll(typed),
        lambda typed: whole(typed, "Expenses", 0, 999),
        lambda typed: notation.wants_in(f"Size={typed}"),
    ],
)
def test_a_raised_digit_is_never_the_next_digit(read, typed):
    with pytest.raises(Unreadable):
        read(typed)


@pytest.mark.parametrize(
    ("typed", "number"), [("4¤", 4), ("¤ 4", 4), ("–3", -3), ("−1,200¤", -1200), ("\u200e٤٢", 42)]
)
def test_a_number_is_read_as_it_is_shown_or_pasted(typed, number):
    assert whole(typed, "The amount", -9999, 9999) == number


@pytest.mark.parametrize("typed", ["2-4", "2 – 4", "2..4", "2 to 4", "２～４", "2-4d10"])
def test_a_range_of_pools_holds_both_ends(typed):
    assert notation.span_in(typed, "--pool") == range(2, 5)


@pytest.mark.parametrize(
    ("typed", "listed"),
    [
        ("Speed，Size", ["Speed", "Size"]),
        ("Speed、Size، Luck,", ["Speed", "Size", "Luck"]),
        ("Speed; Size", ["Speed", "Size"]),
        ("Speed; quietly, Size", ["Speed; quietly", "Size"]),
        ("Speed\r\nSize\n", ["Speed", "Size"]),
        ("Speed, Accuracy, and Size", ["Speed", "Accuracy", "Size"]),
        ("Speed, & Size", ["Speed", "Size"]),
        ("Hit and Run", ["Hit and Run"]),
        ("Speed, Hit and Run", ["Speed", "Hit and Run"]),
        ("Speed, Android", ["Speed", "Android"]),
        ('Speed, "and Size"', ["Speed", "and Size"]),
        ("Size, and “Fast, quiet”", ["Size", "Fast, quiet"]),
        ('"Big" Joe, 12" Ruler', ['"Big" Joe', '12" Ruler']),
        ('12" Ruler, 6" Nail', ['12" Ruler', '6" Nail']),
        (" , ", []),
    ],
)
def test_a_list_is_read_as_people_write_it(typed, listed):
    assert notation.names_in(typed) == listed


def test_known_names_need_no_quotes_and_no_commas():
    known = ["Car, fast", "Rope", "Hook", "Hook and Line", "Line"]
    assert notation.names_in("car, fast", known) == ["car, fast"]
    assert notation.names_in("Line, rope and hook", known) == ["Line", "rope", "hook"]
    assert notation.names_in("Hook and Line, Rope", known) == ["Hook and Line", "Rope"]


def test_a_quote_that_is_never_closed_is_named():
    with pytest.raises(Unreadable, match="none closes it"):
        notation.names_in('"Fast, quiet')


def test_standard_aspects_may_be_typed_as_a_list():
    rulings = signalzero.Rulings.from_data({"standard_aspects": "currency， and Luck"})
    assert rulings.standard_aspects == ("Currency", "Luck")


@pytest.mark.parametrize("read", [notation.wants_in, notation.ranks_in])
@pytest.mark.parametrize(
    "typed",
    [
        "Speed=1，Size=2",
        "Speed=1 Size=2",
        "Speed=1Size=2",
        "Speed = 1; Size = 2.",
        "Speed＝１、Size＝２",
        "Speed=1 and Size=2",
        "Speed=1, & Size=Tier 2",
        "Speed>=1/Size≥2",
        "Speed: 1 Size: 2",
        "Speed 1, Size 2",
        "Speed=1 Size 2",
        '"Speed"=1,"Size=2"',
        '"Speed=1", Size=2¤',
    ],
)
def test_two_names_with_numbers_are_never_one(read, typed):
    assert read(typed) == [("Speed", 1), ("Size", 2)]


@pytest.mark.parametrize("read", [notation.wants_in, notation.ranks_in])
@pytest.mark.parametrize(
    "name", ["E=mc2", "Area 51", "Route 66 Driving", "ジャン＝ポール", "At 12:30"]
)
def test_a_name_before_a_number_may_hold_digits_and_signs(read, name):
    assert read(f"{name}=2") == [(name, 2)]


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("Speed 1 Size 1", Ambiguous),
        ("Speed, Size=1", Unreadable),
        ("Speed=1 Size", Unreadable),
        ("Speed=1.5", Unreadable),
        ("Speed=1,5", Unreadable),
        ("=1", Unreadable),
        ("Speed=-1", OutOfRange),
        pytest.param("A=1 " * 600, OverLimit, id="long"),
    ],
)
def test_wants_that_are_unclear_are_not_guessed(typed, error):
    with pytest.raises(error):
        notation.wants_in(typed)


def test_wants_without_a_comma_have_the_odds_of_both():
    odds = signalzero.odds(signalzero.plain_pool(5), notation.wants_in("Speed=1 Size=1"))
    assert round(float(odds.chance), 5) == 0.00184


@pytest.mark.parametrize("typed", ["size=9,4", "Size ＝ 9，4", "Size: 9 & 4", '"Size"=9 4'])
def test_the_dice_for_an_aspect_follow_its_name(typed):
    assert notation.pile_in(typed, ["Speed", "Size"]) == ("Size", (9, 4))


@pytest.mark.parametrize(
    ("typed", "name"), [("equitation", "Équitation"), ("schiessen", "Schießen")]
)
def test_a_skill_is_found_from_a_plain_keyboard(typed, name):
    assert names.find(typed, ["Équitation", "Schießen"], "Skill") == name


PIECES = st.lists(st.sampled_from([*'ab12 ,，;"“”=:&+¤²\n', "and ", "d10"]), max_size=12).map(
    "".join
)


@seeded(300)
@given(st.lists(PIECES.map(lambda text: " ".join(text.split())).filter(bool), max_size=4))
def test_any_names_come_back_from_their_list(listed):
    assert notation.names_in(", ".join(map(notation.quoted, listed))) == listed


@seeded(300)
@given(PIECES | st.text())
def test_any_text_is_read_or_refused_on_one_line(text):
    for read in notation.names_in, notation.wants_in, notation.ranks_in, signalzero.plain_pool:
        try:
            read(text)
        except ZerotableError as error:
            assert str(error).isprintable()


@pytest.mark.parametrize("space", " \u00a0\u202f\u2009")
def test_a_space_sets_off_the_thousands_of_a_number_but_parts_dice(space):
    def typed(text):
        return text.replace(" ", space)

    assert whole(typed("1 200"), "It", 0, 9_999) == 1_200
    assert whole(typed("−1 200 000 ¤"), "It", -(10**9), 0) == -1_200_000
    assert notation.total(typed("1 200 + 5"), "It", 0, 9_999) == 1_205
    assert notation.span_in(
        typed("1 000-1 200"), "It", lambda end, _: whole(end, "It", 0, 9_999)
    ) == range(1_000, 1_201)
    assert (parse_faces(typed("9 4")), notation.percentile_in(typed("9 4"))) == ((9, 4), 94)
    with pytest.raises(OutOfRange, match="cannot show 200"):
        parse_faces(typed("1 200"))


@pytest.mark.parametrize("typed", ["9 4", "1 20", "1 2000", "1200 000", "0 200", "1 200,000"])
def test_digits_that_are_not_in_threes_are_refused_with_their_space_as_a_space(typed):
    for read in whole, notation.total:
        with pytest.raises(Unreadable, match=f'not "{typed}"'):
            read(typed.replace(" ", "\u202f"), "It", 0, 10**9)
