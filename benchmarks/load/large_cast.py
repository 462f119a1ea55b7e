"""What a roll costs the server at a table with many characters, while every seat follows it."""

from contextlib import ExitStack
from statistics import median

import psutil

from benchmarks.load.client import server_on
from tests.support.server import example_sheet

FEW, MANY, PLAYERS = 10, 250, 5
GOAL = 2
TRAITS = ["Cunning", "Wealth", "Binoculars"]
# The example, and the most that a sheet can hold.
SHEETS = {
    "the example": example_sheet("detective"),
    "200 traits": example_sheet("detective", baggage={f"Old debt {n}": 1 for n in range(190)}),
}


def table_with(server, characters, sheet):
    """Its seats, each with the id of its first character. The GM has four in five of them."""
    gm = server.table("signal")
    seats = [gm, *(gm.join(f"Player {number}") for number in range(PLAYERS))]
    each = max(1, characters // 5 // PLAYERS)
    firsts = {}
    for seat in seats:
        for _ in range(characters - each * PLAYERS if seat is gm else each):
            made = seat.do("create_character", sheet=sheet)
            firsts.setdefault(seat, made["seq"])
    return firsts


def cost(server, firsts, streams, rolls):
    """The server's milliseconds of CPU for a roll and its confirmation, which moves a purse."""
    process, players = psutil.Process(server.process.pid), list(firsts)[1:]

    def heard(event):
        for stream in streams:
            while f'"seq":{event["seq"]},' not in stream.recv(60)[:20]:
                pass
        return event

    before = sum(process.cpu_times()[:2])
    for turn in range(rolls):
        seat = players[turn % PLAYERS]
        terms = {"character": firsts[seat], "use": TRAITS, "aspects": ["Speed"], "expenses": 1}
        roll = heard(seat.do("signal_roll", **terms))["roll"]
        heard(seat.do("confirm", roll=roll["id"], play={}))
    return 1000 * (sum(process.cpu_times()[:2]) - before) / rolls


def compare(server, tables, query, rolls):
    with ExitStack() as stack:
        streams = [
            [stack.enter_context(seat.live(f"{seat.get()['seq']}{query}")) for seat in firsts]
            for firsts in tables
        ]
        pairs = list(zip(tables, streams, strict=True))
        rounds = [[cost(server, *pair, rolls) for pair in pairs] for _ in range(6)]
    return map(median, zip(*rounds[1:], strict=True))  # the first warms up


def measure(database, scale):
    with server_on(database) as server:
        for name, sheet in SHEETS.items():
            tables = [table_with(server, characters, sheet) for characters in (FEW, MANY)]
            for who, query in ("pages", "&brief=true"), ("whole tables", ""):
                few, many = compare(server, tables, query, max(5, round(50 * scale)))
                work = f"A roll among {MANY} characters, against {FEW}: {name}, sent as {who}"
                figure = f"{many:.1f} against {few:.1f} ms: {many / few:.2f}×"
                yield work, figure, many <= GOAL * few
