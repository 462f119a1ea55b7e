"""A small installation made through the service, and what a database holds."""

from contextlib import closing

import sqlalchemy as sa
from pydantic import TypeAdapter

from tests.support.server import example_sheet
from zerotable.service import Credential, Lobby
from zerotable.store import Database, schema
from zerotable.store.database import parse_location
from zerotable.table.commands import Command

_COMMAND = TypeAdapter(Command)


def do(service, who, kind, key=None, **fields):
    return service.submit(who, _COMMAND.validate_python({"type": kind, **fields}), key)[-1]


def gm_at(service, game="doublezero", name="Friday night"):
    made = Lobby(service).create(name, game)
    return Credential.of_token(made.id, made.token)


def furnish(service):
    """Put a row in every table of the schema. Returns the Signal Zero GM, with a roll open."""
    gm = gm_at(service, "signal", "Café ¤")
    sheet = do(service, gm, "create_character", "a key", sheet=example_sheet("detective"))
    terms = {"use": ["Cunning", "Wealth"], "aspects": ["Speed"], "dice": "9 9 4 1"}
    roll = do(service, gm, "signal_roll", character=sheet.seq, **terms)
    service.place(gm, roll.seq, lambda _: {"Speed": (9, 9)})
    do(service, gm_at(service), "doublezero_roll", base=14)
    with service.database.writing() as connection:
        for rows in schema.metadata.sorted_tables:
            if not connection.execute(rows.select()).first():
                filler = {c.name: c.type.python_type(7) for c in rows.columns}
                connection.execute(rows.insert(), filler | {"table_id": gm.table})
    return gm


def contents(location):
    """Every row, apart from the incarnation, which a restore renews."""
    with closing(Database(location)) as database, database.reading() as connection:
        return {
            rows.name: set(
                connection.execute(sa.select(*(c for c in rows.c if c.name != "incarnation")))
            )
            for rows in schema.metadata.sorted_tables
        }


def run_sql(location, *statements):
    """Whatever the database holds, and without opening it as zerotable would."""
    with plain_engine(location).begin() as connection:
        results = [connection.exec_driver_sql(statement) for statement in statements]
        return results[-1].all() if results[-1].returns_rows else None


def plain_engine(location):
    return sa.create_engine(parse_location(location), poolclass=sa.NullPool)


def before_next(monkeypatch, owner, name, interruption):
    """Have something happen just before the next call of a method."""
    method = getattr(owner, name)

    def interrupted(*args, **options):
        monkeypatch.setattr(owner, name, method)
        interruption()
        return method(*args, **options)

    monkeypatch.setattr(owner, name, interrupted)
