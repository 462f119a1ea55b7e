"""From a character to a PDF."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import typst

from zerotable import doublezero, names, signalzero
from zerotable.files import HouseRules
from zerotable.files.characters import Character, game_named, game_of
from zerotable.sheets import doublezero_sheet, fonts, signal_sheet

Paper = Literal["a4", "letter"]
PAPERS = {"a4": "a4", "letter": "us-letter"}

_TEMPLATES = Path(__file__).with_name("templates")


@dataclass(frozen=True)
class Sheet:
    """A PDF, and a line for each character that its fonts could not draw."""

    pdf: bytes
    warnings: tuple[str, ...]


def render(subject: Character | str, rules: HouseRules, paper: Paper = "a4") -> Sheet:
    """A character's sheet, or a blank one for `"doublezero"` or `"signal"`."""
    size = PAPERS[names.find(paper, PAPERS, "paper size")]
    game = game_named(subject) if isinstance(subject, str) else game_of(subject)
    lettering = fonts.Lettering()
    if game == "doublezero":
        agent = subject if isinstance(subject, doublezero.Character) else None
        content = doublezero_sheet.content(agent, rules.doublezero, lettering)
    else:
        character = subject if isinstance(subject, signalzero.Character) else None
        content = signal_sheet.content(character, rules.signal, lettering)
    pdf = typst.compile(
        str(_TEMPLATES / f"{game}.typ"),
        root=str(_TEMPLATES),
        font_paths=[str(fonts.FOLDER)],
        ignore_system_fonts=True,
        # Users' text reaches Typst as JSON strings alone, which it never reads as markup.
        sys_inputs={"sheet": json.dumps({**content, "paper": size})},
    )
    return Sheet(pdf, lettering.warnings)
