import pytest

from tests.sheets.reading import pages, reader, squeezed
from tests.support.parts import SCRIPTS, need, unhidden
from zerotable import doublezero, signalzero
from zerotable.files import HouseRules
from zerotable.sheets import render

GAMES = ["doublezero", "signal"]
UNASSIGNED = "".join(chr(0x50000 + n) for n in range(25))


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
def test_a_character_that_no_font_draws_is_named_once_and_boxed(game):
    subject = character(game, [f"Li {UNASSIGNED[0]}", f"Wu {UNASSIGNED[:2]}"])
    first, second = render(subject, HouseRules()).warnings
    assert '(U+50000) in "Li ' in first
    assert '(U+50001) in "Wu ' in second
    assert "Li□" in squeezed(pages(subject)[0])


def test_warnings_are_summed_up_past_twenty():
    warnings = render(signalzero.Character(UNASSIGNED), HouseRules()).warnings
    assert len(warnings) == 21
    assert warnings[-1].startswith("Nor can any draw 5 more characters")


def embedded_fonts(subject):
    for page in reader(subject).pages:
        for font in page["/Resources"]["/Font"].values():
            descriptor = font["/DescendantFonts"][0].get_object()["/FontDescriptor"]
            assert {"/FontFile2", "/FontFile3"} & descriptor.keys()
            yield descriptor["/FontName"].split("+")[1]


@pytest.mark.parametrize("game", GAMES)
def test_the_packaged_fonts_draw_all_that_they_can(game):
    subject = character(game, ["Aa שלום مرحبا ♞", "Հայերեն ქართული ⵜⵉⴼⵉⵏⴰⵖ ᐃᓄᒃᑎᑐᑦ ລາວ ߒߞߏ"])
    assert render(subject, HouseRules()).warnings == ()
    fonts = set(embedded_fonts(subject))
    assert {font for font in fonts if not font.startswith(("DejaVuSans", "Libertinus"))} == set()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("scripts", [*([it] for it in SCRIPTS), list(SCRIPTS)], ids="+".join)
def test_the_systems_fonts_draw_the_other_scripts(game, scripts):
    for script in scripts:
        need(f"{script} font")
    names = [SCRIPTS[script] for script in scripts]
    subject = character(game, names)
    with unhidden():
        assert render(subject, HouseRules()).warnings == ()
        front = squeezed(pages(subject)[0])
        assert not any("LastResort" in font for font in embedded_fonts(subject))
    assert [name for name in names if name not in front] == []
