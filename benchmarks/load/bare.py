"""The baseline: a FastAPI route that makes one durable insert, in one statement, and no more."""

import sys
import threading
from contextlib import nullcontext
from typing import Annotated

import sqlalchemy as sa
from fastapi import Body, FastAPI

from zerotable.store.sql.database import Database
from zerotable.web import listening, server

rows = sa.Table(
    "bare_rows",
    sa.MetaData(),
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("body", sa.JSON),
)


def main(location):
    database = Database(location)  # for the same pool and the same durability
    rows.create(database.engine)
    insert = rows.insert()
    # Without this, SQLite's writers would sleep on each other and flatter the comparison.
    turn = threading.Lock() if database.is_sqlite else nullcontext()
    app = FastAPI()

    @app.post("/api/tables/{table}/commands")
    def add(body: Annotated[dict, Body()]):
        with turn, database.engine.connect() as connection:
            connection.execute(insert, {"body": body})
        return {"ok": True}

    listener = listening.listen("127.0.0.1", 0)
    print(listener.getsockname()[1], flush=True)
    server.run(app, listener)


if __name__ == "__main__":
    main(sys.argv[1])
