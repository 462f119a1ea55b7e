import pytest

from zerotable import errors, names
from zerotable.errors import Ambiguous, OutOfRange, OverLimit, UnknownName, Unreadable
from zerotable.limits import quote, whole

KNOWN = ["Cunning", "Seattle's Finest", "Café Noir", "Straße", "Søren"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("cunning ", "Cunning"),
        ("\u200bCUNNING\u00a0", "Cunning"),
        ("Seattle’s  finest", "Seattle's Finest"),
        ("cafe noir", "Café Noir"),
        ("Cafe\u0301 Noir", "Café Noir"),
        ("STRASSE", "Straße"),
        ("soren", "Søren"),
    ],
)
def test_a_name_is_found_as_people_type_it(typed, name):
    assert names.find(typed, KNOWN, "trait") == name


def test_accents_count_where_they_tell_names_apart():
    assert names.find("rosé", ["Rose", "Rosé"], "trait") == "Rosé"
    assert names.find("rose", ["Rose", "Rosé"], "trait") == "Rose"
    with pytest.raises(Ambiguous):
        names.find("pate", ["Pâte", "Pâté"], "trait")


def test_an_unknown_name_suggests_the_nearest_or_lists_the_few():
    with pytest.raises(UnknownName, match='Did you mean "Cunning"'):
        names.find("Cuning", KNOWN, "trait")
    with pytest.raises(UnknownName, match="Choose from Cunning, "):
        names.find("zzz", KNOWN, "trait")


def test_a_name_has_80_characters_at_most():
    assert names.clean("n" * 80, "A name") == "n" * 80
    with pytest.raises(OverLimit, match="80"):
        names.clean("n" * 81, "A name")


@pytest.mark.parametrize("name", ["", " \u200b ", "a\x1b[31m", "a\x00", "\udcff", 7, None])
def test_a_name_is_text_that_can_be_shown(name):
    with pytest.raises(Unreadable):
        names.clean(name, "A name")


def test_a_name_stays_on_one_line_and_in_one_direction():
    assert names.clean("GM\r\nrolled\u2028\u202e01", "A name") == "GM rolled 01"


def test_two_spellings_of_a_name_are_one_name():
    with pytest.raises(Ambiguous, match="twice"):
        names.distinct(["Speed", " speed"], "Aspect")


@pytest.mark.parametrize("typed", [7, 7.0, "7", " +7 ", "007", "７"])
def test_a_whole_number_is_read_however_it_arrives(typed):
    assert whole(typed, "Edge", 1, 10) == 7


@pytest.mark.parametrize(
    "typed",
    [
        True,
        None,
        1.5,
        float("nan"),
        float("inf"),
        "",
        "abc",
        "1.5",
        "1_0",
        [1],
        "7" + " " * 300 + "x",
    ],
)
def test_what_is_no_whole_number_is_unreadable(typed):
    with pytest.raises(Unreadable, match="whole number from 1 to 10"):
        whole(typed, "Edge", 1, 10)


@pytest.mark.parametrize("typed", [0, 11, "−1", 1e300, pytest.param(10**5000, id="huge")])
def test_a_number_out_of_range_is_refused_with_the_range(typed):
    with pytest.raises(OutOfRange, match="from 1 to 10"):
        whole(typed, "Edge", 1, 10)


def test_a_quoted_value_is_short_and_on_one_line():
    assert quote("a\nb\x1b") == r'"a\nb\x1b"'
    assert len(quote("x" * 10_000)) < 90


def test_every_error_has_a_code_of_its_own():
    kinds = [kind for kind in vars(errors).values() if isinstance(kind, type)]
    assert all(issubclass(kind, errors.ZerotableError) for kind in kinds)
    assert len({kind.code for kind in kinds}) == len(kinds)
