"""The library's names and signatures, as data."""

import dataclasses
import inspect
from enum import Enum
from importlib import import_module

MODULES = ("doublezero", "signalzero", "dice", "files", "playtest.tuning", "errors")
# The keys that this module writes, as against the library's own names.
KEYS = {"value", "values", "code", "is", "members", "required", "positions", "defaults"}


def public_names():
    for short in MODULES:
        module = import_module(f"zerotable.{short}")
        defined = [
            name
            for name, thing in vars(module).items()
            if getattr(thing, "__module__", None) == module.__name__ and not name.startswith("_")
        ]
        yield from (f"{short}.{name}" for name in getattr(module, "__all__", defined))


def signatures(names):
    """Of those that exist."""
    found = {}
    for name in names:
        short, _, last = name.rpartition(".")
        if hasattr(module := import_module(f"zerotable.{short}"), last):
            found[name] = _described(getattr(module, last))
    return found


def shown(recorded, words):
    """The names that the docs have, with a class's constructor only where they call it."""
    found = {}
    for name, about in recorded.items():
        last = name.rpartition(".")[2]
        if last not in words:
            continue
        if "members" in about and f"{last}(" not in words:
            about = {"members": about["members"]}
        found[name] = about
    return found


def _described(thing):
    if not inspect.isclass(thing):
        return _signature(thing) if callable(thing) else {"value": thing}
    if issubclass(thing, Enum):
        return {"values": {member.name: member.value for member in thing}}
    if issubclass(thing, Exception):
        return {"code": thing.code, "is": dict.fromkeys(base.__name__ for base in thing.__mro__)}
    fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
    members = dict.fromkeys((*getattr(thing, "_fields", ()), *(f.name for f in fields)), "value")
    for name, member in inspect.getmembers(thing):
        if not name.startswith("_") and name not in members:
            members[name] = (
                _signature(member)
                if inspect.isfunction(member) or inspect.ismethod(member)
                else "value"
            )
    return _signature(thing) | {"members": members}


def _signature(function):
    """`required` is a list, so that a new parameter passes only if it has a default."""
    parameters = inspect.signature(function).parameters.values()
    return {
        "required": [p.name for p in parameters if p.default is p.empty],
        "positions": {p.name: at for at, p in enumerate(parameters) if p.kind < p.KEYWORD_ONLY},
        "defaults": {p.name: _plain(p.default) for p in parameters if p.default is not p.empty},
    }


def _plain(default):
    """An object stands for its type, since its repr would change with each new field."""
    return default if isinstance(default, int | str | None) else type(default).__name__
