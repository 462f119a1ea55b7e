"""The only way to change a table: authorise, roll, decide, commit, then announce.

Every call may block on the database, so asynchronous front ends make it in a thread.
"""

from zerotable.service.credentials import Credential
from zerotable.service.lobby import Created, Lobby
from zerotable.service.play import Service
from zerotable.service.reading import Feed, Reader

__all__ = ["Created", "Credential", "Feed", "Lobby", "Reader", "Service"]
