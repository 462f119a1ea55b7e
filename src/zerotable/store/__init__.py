"""All SQL, for SQLite and PostgreSQL."""

from zerotable.store.database import Database
from zerotable.store.log import Answer, Head, Log, Overtaken
from zerotable.store.tables import Tables

__all__ = ["Answer", "Database", "Head", "Log", "Overtaken", "Tables"]
