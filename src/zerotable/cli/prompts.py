"""Prompts that repeat until the answer is valid. Each reads a line, from a keyboard or a pipe."""

import io
import sys
from collections.abc import Callable, Collection
from functools import partial
from typing import TypeVar

from zerotable import names
from zerotable.cli import console
from zerotable.errors import IllegalPlay, Unreadable, ZerotableError
from zerotable.limits import quote, whole

_Value = TypeVar("_Value")


def begin() -> None:
    if sys.stdin is None:
        raise Unreadable("There is no input to read the answers from.")
    if isinstance(sys.stdin, io.TextIOWrapper):
        # Bytes that are not text then make one bad answer, which is asked again.
        sys.stdin.reconfigure(errors="surrogateescape")


def ask(question: str, read: Callable[[str], _Value], default: str = "") -> _Value:
    while True:
        typed = input(f"{question} [{default}]: " if default else f"{question}: ").strip()
        if not sys.stdin.isatty():
            print()
        try:
            return read(typed or default)
        except ZerotableError as error:
            console.refuse(str(error))


def number(question: str, what: str, low: int, high: int, default: str = "") -> int:
    return ask(question, partial(whole, what=what, low=low, high=high), default)


def new_name(question: str, what: str, taken: Collection[str], *, needed: bool) -> str:
    """A name that is not taken. Where none is needed, it may be empty."""

    def read(typed: str) -> str:
        if needed and not typed:
            raise IllegalPlay(f"The character needs this {what}: type its name.")
        return typed and names.distinct([*taken, typed], what)[-1]

    return ask(question, read)


def confirm(question: str, default: str) -> bool:
    def read(typed: str) -> bool:
        if names.key(typed) not in ("y", "yes", "n", "no"):
            raise Unreadable(f"Answer y or n, not {quote(typed)}.")
        return names.key(typed).startswith("y")

    return ask(f"{question} (y/n)", read, default)
