"""A table in memory, whose seats act as those of tests/support/server.py do over HTTP."""

from pydantic import TypeAdapter

from tests.support.server import example_sheet
from zerotable.dice import SeededDice
from zerotable.table import archive, seating, views
from zerotable.table.commands import Command
from zerotable.table.decide import decide, roll_named
from zerotable.table.records import GM
from zerotable.table.turn import Turn
from zerotable.web.payloads import event_data

COMMAND = TypeAdapter(Command)

# The published example.
FAME = "Seattle's Greatest Detective"
TRAITS = ["Cunning", "Wealth", FAME, "Binoculars", "Detective"]
ASPECTS = ["Speed", "Accuracy", "Size"]
ADULATORY = {"name": "Adulatory", "rank": 2}
DICE = "2x1 3x3 2x4 2x6 1x7 2x9"
PLAY = {"Accuracy": [9, 4, 3], "Size": [9, 4, 3], "Speed": [6], "Currency": [6]}


class Table:
    def __init__(self, game):
        made = seating.create("Friday night", game, "GM")
        self.log, self.state, self.dice = made.events, made.state, SeededDice(1)
        self.gm = Seat(self, GM)

    def commit(self, turn):
        self.log += turn.events
        self.state = turn.state

    def export(self):
        return "".join(archive.write(GM, self.log, {})).encode()


class Seat:
    def __init__(self, table, seat):
        self.table, self.id = table, seat

    def do(self, kind, **fields):
        """The last event of a command, or None if it is hidden."""
        table = self.table
        command = COMMAND.validate_python({"type": kind, **fields})
        turn = Turn(table.state, table.state.seats[self.id], table.dice)
        rolls = {event.roll.id: event.roll for event in table.log if event.roll}
        turn.past = rolls.get(roll_named(command))
        decide(turn, command)
        table.commit(turn)
        seen = views.events_for(self.id, turn.events)
        return event_data(seen[-1]) if seen else None

    def join(self, name):
        turn = seating.join(self.table.state, name)
        self.table.commit(turn)
        return Seat(self.table, turn.seat.id)

    def character(self, example, **changes):
        sheet = example_sheet(example, **changes)
        return self.do("create_character", sheet=sheet)["character"]["id"]

    @property
    def log(self):
        return views.events_for(self.id, self.table.log)

    @property
    def view(self):
        return views.table_for(self.id, self.table.state)

    def sheet(self, character):
        return next(sheet.data for sheet in self.view.characters if sheet.id == character)

    def purse(self, character):
        """The purse, checked against the ledger that this seat can see."""
        entries = [e.entry for e in self.log if e.entry and e.entry.character == character]
        opening = entries[0].balance - entries[0].change
        purse = self.sheet(character)["currency"]
        assert purse == entries[-1].balance == opening + sum(entry.change for entry in entries)
        return purse


def stakeout(gm, player, character, **changes):
    """The id of the published example's roll, called for and open."""
    gm.do("change_table", typed_dice=True)
    terms = {"aspects": ASPECTS, "expenses": 4, "label": "Watch the husband"}
    terms["rollers"] = [{"seat": player.id, "against": [changes.pop("against", ADULATORY)]}]
    terms["visibility"] = changes.pop("visibility", "public")
    call = gm.do("signal_call", **terms)["call"]["id"]
    chosen = {"use": TRAITS, "dice": DICE} | changes
    return player.do("signal_roll", call=call, character=character, **chosen)["roll"]["id"]
