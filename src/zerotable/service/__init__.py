"""Everything that a seat can do or ask. Only views and words come out of it.

A call may block on the store, so asynchronous front ends make it in a thread.
"""

from zerotable.service.credentials import Credential
from zerotable.service.following import Feed
from zerotable.service.lobby import Created
from zerotable.service.reading import Reader
from zerotable.service.seat_log import PAGE
from zerotable.service.service import Service

__all__ = ["PAGE", "Created", "Credential", "Feed", "Reader", "Service"]
