"""The service over a SQL database: the one place where the two are put together."""

from functools import partial
from pathlib import Path

from zerotable.service import Service
from zerotable.service.channels import Channels
from zerotable.service.lobby import MAX_TABLES
from zerotable.store.sql import SqlStore, backups
from zerotable.store.sql.channels import ChannelStore
from zerotable.store.sql.location import default_location
from zerotable.table import replay

back_up = backups.back_up
restore = partial(backups.restore, check=replay.length_of)


class Installation:
    """Without `create`, a database that is missing or empty is refused."""

    def __init__(
        self,
        location: str | Path | None,
        *,
        create: bool = True,
        max_tables: int = MAX_TABLES,
        stored_mb_per_hour: int | None = None,
    ) -> None:
        store = SqlStore(location, create=create)
        self.name, self.close, self.sizes = store.name, store.close, store.sizes
        self.service = Service(store, max_tables=max_tables, stored_mb_per_hour=stored_mb_per_hour)
        # Not in the database, so that no backup holds it.
        beside = store.name if store.database.is_sqlite else default_location().with_suffix("")
        self.key_file = Path(f"{beside}.key")
        self.channels = partial(Channels, self.service, ChannelStore(store))  # takes the provider
