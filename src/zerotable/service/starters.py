"""What helps to make a character."""

from collections.abc import Iterator
from dataclasses import replace

from zerotable import examples, names
from zerotable.service.catalog import SERVICE_GAMES
from zerotable.service.seat_log import SeatLog
from zerotable.table.audience import EVERYONE, GM
from zerotable.table.catalog import GAMES
from zerotable.table.records import AnyCharacter
from zerotable.table.viewing import table_for
from zerotable.table.views import View
from zerotable.wording import meanings

RECENT_EVENTS = 500  # so that the form costs no more on a long log


class Starters(View):
    """`names` and `meanings` are by a sheet's section. Every seat gets the same."""

    example: AnyCharacter
    offered: list[AnyCharacter]
    names: dict[str, list[str]]
    meanings: dict[str, str]


def starters(log: SeatLog) -> Starters:
    state, game = log.state, log.state.setup.game
    spellings: dict[str, dict[str, str]] = {}
    # From public views, whoever asks: a GM often fills in the form beside a player.
    for section, name in _traits(replace(log, seat=EVERYONE)):
        if name:
            spellings.setdefault(section, {}).setdefault(names.key(name), name)
    return Starters(
        example=GAMES[game].character.from_data(examples.sheet(game)),
        offered=[SERVICE_GAMES[game].as_starter(s.data) for s in state.sheets_of(GM) if s.offered],
        names={key: sorted(found.values(), key=names.fold) for key, found in spellings.items()},
        meanings=meanings.ranks(state.setup.rulings),
    )


def _traits(log: SeatLog) -> Iterator[tuple[str, str | None]]:
    for sheet in table_for(log.seat, log.state).characters:
        for section, traits in vars(sheet.data).items():
            yield from ((section, name) for name in traits if isinstance(traits, dict))
    for event in log.views(most=RECENT_EVENTS, newest_first=True):
        yield from SERVICE_GAMES[event.roll.game].traits_rolled(event.roll) if event.roll else ()
