"""How two versions of a sheet differ: for the log, and for an edit that comes second."""

from collections.abc import Iterator, Mapping
from typing import Any

from zerotable import names
from zerotable.limits import MAX_NOTE, MAX_TRAITS, at_most, quote
from zerotable.table import edits
from zerotable.table.records import Renames, Sheet


def described(before: Sheet, after: Sheet, renames: Renames) -> str:
    """What an edit did, so that the GM can see a Rank go up."""
    pairs = [pair for section in renames.values() for pair in section.items()]
    notes = [f"{old} is now {new}" if new else f"{old} removed" for old, new in pairs]
    notes += [f"was {before.name}"] if before.name != after.name else []
    held = _sections(before, before.following(renames))
    for section, traits in _sections(after).items():
        new = renames.get(section, {})
        old = {now: value for name, value in held[section].items() if (now := new.get(name, name))}
        notes += [f"{name} removed" for name in old if name not in traits]
        notes += [
            f"{name} {_rating(old[name])} → {_rating(value)}"
            if name in old
            else f"{name} {_rating(value)} added"
            for name, value in traits.items()
            if value != old.get(name)
        ]
    note = "; ".join(notes)
    return note if len(note) <= MAX_NOTE else f"{note[: MAX_NOTE - 1]}…"


def check_seen(
    was: Mapping[str, Any], before: Sheet, after: Sheet, renames: Renames, seat: int
) -> None:
    """Refuse an edit of what is no longer as it `was` when `seat` looked at the sheet."""
    held, wanted = _sections(before), _sections(after)
    seen = names.fields(was, before.data.as_data().keys() | {"notes", "partial"}, "was")
    news = []
    if before.name not in (seen.get("name", before.name), after.name):
        news.append(edits.became("the name", before.name))
    for section in [section for section in held if section in seen]:
        traits = names.mapping(seen[section], section)
        at_most(len(traits), MAX_TRAITS, "traits on a character")
        # By today's names, each with the name and the value that were seen.
        today = {before.name_now(n, held[section], seat): (n, v) for n, v in traits.items()}
        news += _overwritten(today, held[section], wanted[section], renames.get(section, {}))
    if news:
        raise edits.ChangedMeanwhile(news, {"name": before.name} | held)


def _overwritten(
    seen: Mapping[str, tuple[str, object]],
    held: Mapping[str, Any],
    wanted: Mapping[str, Any],
    renames: Mapping[str, str | None],
) -> Iterator[str]:
    unmatched = {names.key(name): pair for name, pair in seen.items()}
    for name, value in held.items():
        old_name, old = unmatched.pop(names.key(name), (name, None))
        new_name = renames.get(name, name)
        if new_name != name and names.key(old_name) != names.key(name):
            yield edits.became(quote(old_name), name)
        elif _differing(value, old) & _differing(value, wanted.get(new_name or "")):
            yield f"{quote(name)} became {_rating(value)}"
    for name in wanted:
        if names.key(name) in unmatched and name not in renames.values():
            yield f"{quote(name)} was removed"


def _differing(value: Any, other: object) -> set[str]:
    """Of a Skill, its rating and its Attribute are each a field."""
    if not isinstance(value, dict):
        return set() if str(value) == str(other) else {"rank"}
    given = other if isinstance(other, dict) else {}
    return {key for key in value if str(value[key]) != str(given.get(key))}


def _sections(sheet: Sheet, instead: Mapping[str, Any] | None = None) -> dict[str, Any]:
    data = sheet.data.as_data() | dict(instead or {})
    return {k: v for k, v in data.items() if isinstance(v, dict) and k not in sheet.earned}


def _rating(value: Any) -> str:
    return f"{value['rating']} ({value['attribute']})" if isinstance(value, dict) else str(value)
