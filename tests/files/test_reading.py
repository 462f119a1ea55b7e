import codecs
from pathlib import Path

import pytest
import tomlkit
from hypothesis import given
from hypothesis import strategies as st

from tests.core.seeded import seeded
from tests.signalzero.published import DETECTIVE
from zerotable import doublezero, signalzero
from zerotable.errors import BadFile, TooNew
from zerotable.files import HouseRules, load_character, load_rules, parse_character, parse_rules

EXAMPLES = Path(__file__).parents[2] / "examples"
READERS = {
    "agent.toml": parse_character,
    "detective.toml": parse_character,
    "house-rules.toml": parse_rules,
}
SIGNAL = 'game = "signal"\nname = "X"\n'
HUGE = "0x" + "F" * 5000


def test_the_examples_are_read():
    assert load_character(EXAMPLES / "detective.toml") == DETECTIVE
    assert load_character(EXAMPLES / "agent.toml").base_chance(skill="Driving").value == 14
    assert load_rules(EXAMPLES / "house-rules.toml") == HouseRules(
        doublezero=doublezero.Rulings(quality_bands="rounded"),
        signal=signalzero.Rulings(success_total=12, points_per_coin=3),
    )


@pytest.mark.parametrize("name", READERS)
def test_a_file_saved_by_notepad_reads_the_same(name):
    clean = (EXAMPLES / name).read_bytes()
    saved = codecs.BOM_UTF8 + clean.replace(b"\n", b"\r\n").rstrip()
    assert READERS[name](saved) == READERS[name](clean)


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize(("plain", "pasted"), [(" ", "\u00a0"), ("\n", "\r")])
def test_unseen_differences_in_pasted_text_change_nothing(name, plain, pasted):
    clean = (EXAMPLES / name).read_text("utf-8")
    assert READERS[name](clean.replace(plain, pasted)) == READERS[name](clean)


def test_keys_and_values_are_read_in_any_letter_case():
    text = 'Game = "Signal Zero"\nNAME = " X "\nCurrency = "5"\n[Attributes]\nCunning = 3.0'
    assert parse_character(text) == signalzero.Character("X", 5, {"Cunning": 3})
    rules = parse_rules('[DoubleZero]\nQuality-Bands = "Rounded"\ntarget_succeeds = "False"')
    assert rules.doublezero == doublezero.Rulings(quality_bands="rounded", target_succeeds=False)


def test_empty_house_rules_are_the_defaults():
    assert parse_rules("") == parse_rules("format = 1") == HouseRules()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", '"game" is missing'),
        ('game = "signl"', 'Did you mean "signal"'),
        ('game = "signal"', '"name" is missing'),
        (SIGNAL + "atributes = {}", 'Did you mean "attributes"'),
        (SIGNAL + "attributes = { Cunning = 21 }", '"Cunning" must be from 1 to 20'),
        (SIGNAL + "attributes = { Cunning = 1, cunning = 2 }", "twice"),
        (SIGNAL + "attributes = [1]", "attributes must be a table"),
        (SIGNAL + "currency = 1.5", "currency must be a whole number"),
        (SIGNAL + "marks.reputations.Feared = 1", 'No Reputation "Feared"'),
        (
            SIGNAL + "currency = 1\u202f200",
            'Line 3 has the number "1 200". In TOML, write it as 1200',
        ),
        (SIGNAL + "currency = -1,200  # owed", "write it as -1200"),
        (SIGNAL + "currency =\t5\u2009coins", '"currency = 5 coins"'),
        (SIGNAL + "currency = ", "currency ="),
        (SIGNAL + "[equipment]\nOld Car = 1", "line 4"),
        (f"```toml\n{SIGNAL}```", "Remove the ``` lines"),
        ("game = “signal”\n", "straight quotes"),
        ('game = "signal”\nname = "Al"\n', "Line 1 has a curly quote"),
        ('game = "signal"\nname = "Al”', "Line 2 has a curly quote"),
        ("game = 'signal’\ncurrency = 1\n", "Line 1 has a curly quote"),
        (SIGNAL + 'equipment = { "Al’s Car” = 1, "Rope" = 2 }', "has a curly quote"),
        (SIGNAL + 'x = [\n"A”,\n"B",\n]', "Line 4 has a curly quote"),
        ('name = "The “Agent”" 7', "The line is"),
        ('{\\rtf1\\ansi game = "signal"\\par}', "(RTF). Save it again as plain text"),
        (b"PK\x03\x04\x14\x00\xe9", "word processor"),
        ('game = "signal"\nname = "Zoë"'.encode("cp1252"), "Line 2 is not UTF-8"),
        (codecs.BOM_UTF8 + b"\n\n\xe9", "Line 3 is not UTF-8"),
        (SIGNAL.encode("utf-16"), "encoding UTF-8"),
        pytest.param(SIGNAL + "#" * 1_000_000, "1 MB", id="large"),
        pytest.param(SIGNAL + "a = " + "[" * 5000, "nested too deeply", id="nested"),
        pytest.param(f"game = {HUGE}", "too long", id="hexadecimal"),
        pytest.param(SIGNAL + f"currency = [{HUGE}]", "too long", id="hexadecimal in a list"),
        pytest.param("a." * 400_000 + "a = 1", "20 parts", id="dotted"),
        pytest.param("a = { b = 1, " + '"a" . ' * 100_000, "20 parts", id="dotted inline"),
    ],
)
def test_a_bad_file_is_refused_in_one_line_with_its_name_and_the_cause(content, cause):
    with pytest.raises(BadFile, match=r"^hero\.toml: .*$") as refusal:
        parse_character(content, "hero.toml")
    assert cause in str(refusal.value)


@pytest.mark.parametrize("read", [parse_character, parse_rules])
def test_a_later_format_is_refused_as_too_new_before_its_keys_are_judged(read):
    with pytest.raises(TooNew):
        read("format = 4\nnew_key = 1")


@pytest.mark.parametrize("name", ["missing.toml", ".", pytest.param("n" * 300, id="long")])
def test_a_path_that_is_no_file_is_refused(tmp_path, name):
    with pytest.raises(BadFile, match="Cannot read"):
        load_character(tmp_path / name)


@pytest.mark.parametrize("space", " \u00a0\u202f\u2009\u3000")
def test_any_kind_of_space_is_a_space(space):
    assert parse_character(f'{SIGNAL}currency{space}= "1{space}200"').currency == 1200


def read_or_refuse(read, content):
    try:
        read(content)
    except BadFile as error:
        assert len(str(error).splitlines()) == 1


@seeded(400)
@given(
    st.sampled_from(sorted(READERS)),
    st.integers(0, 400),
    st.integers(0, 12),
    st.binary(max_size=4) | st.text("[]{}=\",.\n\r'#\\-a1 ", max_size=5).map(str.encode),
)
def test_a_damaged_file_is_read_or_refused_in_one_line(name, start, cut, patch):
    clean = (EXAMPLES / name).read_bytes()
    start %= len(clean)
    read_or_refuse(READERS[name], clean[:start] + patch + clean[start + cut :])


VALUES = st.recursive(
    st.integers() | st.floats() | st.booleans() | st.dates() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["attribute", "rating", "reputations", "advancement", "", "x"]),
            inner,
            max_size=2,
        )
    ),
    max_leaves=4,
)
PLACES = [
    *(("detective.toml", [key]) for key in (*DETECTIVE.as_data(), "game", "format")),
    *(("agent.toml", [key]) for key in ("name", "attributes", "skills")),
    ("agent.toml", ["skills", "Driving"]),
    ("agent.toml", ["skills", "Driving", "attribute"]),
    *(("house-rules.toml", ["signal", key]) for key in signalzero.Rulings().as_data()),
    *(("house-rules.toml", ["doublezero", key]) for key in doublezero.Rulings().as_data()),
]


@seeded(400)
@given(st.sampled_from(PLACES), VALUES)
@pytest.mark.slow
def test_a_value_of_any_type_under_any_key_is_read_or_refused_in_one_line(place, value):
    name, (*tables, key) = place
    table = data = tomlkit.parse((EXAMPLES / name).read_text("utf-8")).unwrap()
    for step in tables:
        table = table[step]
    table[key] = value
    read_or_refuse(READERS[name], tomlkit.dumps(data))
