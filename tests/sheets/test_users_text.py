import pytest

from tests.sheets.reading import pages, reader, squeezed
from zerotable import doublezero, signalzero
from zerotable.files import HouseRules
from zerotable.sheets import render

GAMES = ["doublezero", "signal"]


def character(game, names):
    """A character with the first name as its own, and all of them on its Skills or traits."""
    if game == "signal":
        return signalzero.Character(names[0], reputations=dict.fromkeys(names, 3))
    attributes = {f"{n}{names[0][:79]}": 5 for n in range(5)}
    skills = dict.fromkeys(names, doublezero.Skill(next(iter(attributes)), 3))
    return doublezero.Character(names[0], attributes, skills)


@pytest.mark.parametrize("game", GAMES)
def test_markup_and_accents_print_as_typed(game):
    names = [
        '#panic("x") *b* _i_ $x$ `c`',
        "<a> @r \\ // ] [ = h -- ... ~ \\u{41}",
        "Zoë Ångström Nguyễn Łódź",
        "Привет Ελένη",
    ]
    subject = character(game, names)
    front = squeezed(pages(subject)[0])
    assert [name for name in names if squeezed(name) not in front] == []
    assert render(subject, HouseRules()).warnings == ()


@pytest.mark.parametrize("game", GAMES)
def test_80_wide_letters_without_a_space_wrap_whole_and_stay_on_the_first_sheet(game):
    names = [f"{n}{'W' * 79}" for n in range(3)]
    front, _ = reader(character(game, names), paper="letter").pages
    text = front.extract_text()
    assert all(name in squeezed(text) for name in names)
    assert max(map(len, text.split())) < 60


@pytest.mark.parametrize("game", GAMES)
def test_a_character_that_cannot_be_drawn_is_named_once_and_boxed(game):
    subject = character(game, ["Li 漢", "漢 🦄"])
    first, second = render(subject, HouseRules()).warnings
    assert '"漢" (U+6F22' in first
    assert '"Li 漢"' in first
    assert '"🦄" (U+1F984 UNICORN FACE)' in second
    assert "Li□" in squeezed(pages(subject)[0])


def test_warnings_are_summed_up_past_twenty():
    name = "".join(chr(0x4E00 + n) for n in range(25))
    warnings = render(signalzero.Character(name), HouseRules()).warnings
    assert len(warnings) == 21
    assert warnings[-1] == f'Nor can they draw 5 more characters: "{name[20:]}".'


@pytest.mark.parametrize("game", GAMES)
def test_only_the_packaged_fonts_are_used_and_they_are_embedded(game):
    for page in reader(character(game, ["Aa שלום مرحبا ♞ 漢"])).pages:
        for font in page["/Resources"]["/Font"].values():
            descriptor = font["/DescendantFonts"][0].get_object()["/FontDescriptor"]
            assert descriptor["/FontName"].split("+")[1].startswith(("DejaVuSans", "Libertinus"))
            assert {"/FontFile2", "/FontFile3"} & descriptor.keys()
