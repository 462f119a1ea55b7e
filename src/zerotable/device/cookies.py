"""The cookie of each table's seat in hand, which every tab shares through the shelf."""

from collections.abc import Collection, Iterable
from http.cookies import SimpleCookie

from zerotable.store.memory import Texts
from zerotable.web.hosting import COOKIE_PREFIX

PASSED = "passed-"
"""Before a token, from Pass until the next person picks a seat. Such a token opens no seat."""

Tokens = dict[str, str]
"""By table."""


def read(shelf: Texts) -> Tokens:
    return {name.removesuffix("/token"): shelf[name] for name in shelf if name.endswith("/token")}


def write(shelf: Texts, tokens: Tokens) -> None:
    for table, token in tokens.items():
        shelf[f"{table}/token"] = token


def header(tokens: Tokens, lasting: Collection[str]) -> str:
    tables = sorted(tokens, key=lasting.__contains__)  # the home page lists the last ones
    return "; ".join(f"{COOKIE_PREFIX}{table}={tokens[table]}" for table in tables)


def changed(sent: Tokens, headers: Iterable[tuple[str, str]]) -> Tokens:
    """What an answer sets. A cookie that is only renewed would undo another tab's Pass."""
    given = {
        key.removeprefix(COOKIE_PREFIX): cookie.value
        for name, value in headers
        if name == "set-cookie"
        for key, cookie in SimpleCookie(value).items()
    }
    return {table: token for table, token in given.items() if token != sent.get(table)}
