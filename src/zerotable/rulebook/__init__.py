"""A game's rulebook, made from the house rules in force. It is data, which each format draws."""

from zerotable.files import HouseRules
from zerotable.games import GAME_NAMES, Game
from zerotable.rulebook import doublezero, signalzero
from zerotable.rulebook.blocks import Booklet, Section
from zerotable.rulebook.differences import cover_line

__all__ = ["Booklet", "booklet", "reference", "title_of"]

_GAMES = {"doublezero": doublezero, "signal": signalzero}


def booklet(game: Game, rules: HouseRules) -> Booklet:
    rulings = getattr(rules, game)
    return Booklet(
        game=game,
        name=GAME_NAMES[game],
        title=title_of(game, rules),
        subtitle=cover_line(GAME_NAMES[game], rulings),
        by=rules.edition.by,
        notes=rules.edition.notes.splitlines(),
        sections=_GAMES[game].sections(rulings),
        reference=reference(game, rules),
        credit=_GAMES[game].CREDIT,
    )


def title_of(game: Game, rules: HouseRules) -> str:
    return rules.edition.title or GAME_NAMES[game]


def reference(game: Game, rules: HouseRules) -> Section:
    """The page that stays on the table."""
    return Section("Reference", _GAMES[game].reference(getattr(rules, game)))
