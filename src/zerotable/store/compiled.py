"""The few statements that every command runs, without SQLAlchemy's work around each run.

Values go in and come out as the driver has them.
"""

from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

_DIALECTS = (
    sqlite.dialect(paramstyle="named"),
    postgresql.dialect(paramstyle="pyformat"),  # type: ignore[no-untyped-call]
)


class Compiled:
    def __init__(self, statement: sa.ClauseElement) -> None:
        forms = {dialect.name: statement.compile(dialect=dialect) for dialect in _DIALECTS}
        self._forms = {name: (str(form), dict(form.params or {})) for name, form in forms.items()}

    def run(self, connection: sa.Connection, given: Mapping[str, Any]) -> Any:
        """The driver's cursor. A failure is raised as SQLAlchemy would raise it."""
        dialect, driver = connection.dialect, connection.connection
        sql, constants = self._forms[dialect.name]
        try:
            return driver.cursor().execute(sql, {**constants, **given})
        except dialect.loaded_dbapi.Error as error:
            if lost := dialect.is_disconnect(error, driver, None):
                connection.invalidate()
            raise sa.exc.DBAPIError(sql, None, error, connection_invalidated=lost) from error
