"""What proves a seat, a claim or a screen. Only digests are stored, outside the log."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from typing import Literal, Self

from zerotable.errors import NotAllowed, NotFound, NotSeated, Unreadable
from zerotable.store import Grant

NO_TABLE = "There is no such table on this server. It may have been deleted."
NO_SEAT = "You have no seat at this table. Ask its GM for a link."

# `new_token` makes 32 characters, so a _ after those is from a chat's italics. Pages use it too.
SECRET_REGEX = r"[\w-]{32}(?=[_-]*(?![\w-]))|[\w-]+"

LinkKind = Literal["invite", "seat", "screen"]


class ReadOnly(NotAllowed):
    def __init__(self) -> None:
        super().__init__("That token is a screen's, and a screen only watches. This takes a seat.")


def refuse_screen(grant: Grant | None) -> None:
    if grant and grant.kind == "screen":
        raise ReadOnly


def new_table_id() -> str:
    return secrets.token_hex(6)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_invite() -> str:
    return secrets.token_hex(12)


def check_invite(given: str, current: str) -> None:
    """An invite starts and ends with a letter or a digit. Any sign around it is a sentence's."""
    bare = re.search(r"[^\W_].*[^\W_]", given)
    if not (bare and secrets.compare_digest(current.encode(), bare[0].encode(errors="replace"))):
        raise NotSeated("That invite is not this table's current one. Ask the GM for a new one.")


def checked_table_id(table: str) -> str:
    if not re.fullmatch("[0-9a-z]{1,32}", table):
        raise NotFound(NO_TABLE)
    return table


def digest(*parts: str) -> str:
    """A quick hash is enough: a token is long and random, so there is nothing to guess."""
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()


def code_of(digest: str) -> str:
    """Four digits, by which the GM tells one device from another."""
    return f"{int(digest, 16) % 10_000:04}"


@dataclass(frozen=True)
class Credential:
    """With an `incarnation`, it is refused once a restore has replaced that log."""

    table: str
    digest: str
    incarnation: str | None = None

    def __post_init__(self) -> None:
        checked_table_id(self.table)

    @classmethod
    def of_token(cls, table: str, token: str, incarnation: str | None = None) -> Self:
        return cls(table, digest("token", token), incarnation)

    @classmethod
    def of_account(cls, table: str, provider: str, account: str) -> Self:
        """For a front end that has been told who its user is. No token can stand for one."""
        return cls(table, digest("account", provider, account))


def link_to(root: str, table: str, kind: LinkKind, secret: str) -> str:
    """The address that opens a secret in the browser, on the server at `root`."""
    page = "screen" if kind == "screen" else "join"
    return f"{root.rstrip('/')}/t/{table}/{page}#{kind}={secret}"


def seat_in(link: str) -> Credential:
    """What `link_to` wrote for a seat. A refusal never quotes the link, which is a secret."""
    found = re.search(rf"/t/([0-9a-z]{{1,32}})/join#(seat|invite)=({SECRET_REGEX})", link, re.ASCII)
    if not found or found[2] != "seat":
        what = "That is an invite, and" if found else "I cannot read that link:"
        raise Unreadable(f"{what} I need the link to your own seat, which has #seat= in it.")
    return Credential.of_token(found[1], found[3])
