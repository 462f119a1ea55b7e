"""What proves a seat. Only digests are stored, and none of this is in the log or an export."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from typing import Literal, Self

from zerotable.errors import NotFound

NO_TABLE = "There is no such table on this server. It may have been deleted."


def new_table_id() -> str:
    return secrets.token_hex(6)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_invite() -> str:
    return secrets.token_hex(12)


def checked_table_id(table: str) -> str:
    if not re.fullmatch("[0-9a-z]{1,32}", table):
        raise NotFound(NO_TABLE)
    return table


def digest(*parts: str) -> str:
    """A quick hash is enough: a token is 192 random bits, so there is nothing to guess."""
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Credential:
    table: str
    digest: str

    def __post_init__(self) -> None:
        checked_table_id(self.table)

    @classmethod
    def of_token(cls, table: str, token: str) -> Self:
        return cls(table, digest("token", token))

    @classmethod
    def of_account(cls, table: str, provider: str, account: str) -> Self:
        """For a front end that has been told who its user is. No token can stand for one."""
        return cls(table, digest("account", provider, account))


def link_to(root: str, table: str, kind: Literal["invite", "seat"], secret: str) -> str:
    """The address that opens an invite or a seat in the browser, on the server at `root`."""
    return f"{root.rstrip('/')}/t/{table}/join#{kind}={secret}"
