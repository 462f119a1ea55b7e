"""Holding a table's answers today to those of a recording."""

import tomllib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tests.released.exchanges import KEYS, Replay, timeless
from tests.released.promises import Promises, documented, texts
from tests.released.recording import corrected

_NOT_TEXT = {"type", "game", "preset", "visibility", "dice", "rulings", "ruling_changes"}


def api_promises(release, typed=frozenset()):
    return Promises(documented(release, "api", "files", "rules") | KEYS, typed)


def _typed(request):
    fields = request.get("json", {})
    with suppress(tomllib.TOMLDecodeError):
        fields = fields | tomllib.loads(request.get("content", ""))
    return texts([value for key, value in fields.items() if key not in _NOT_TEXT])


def _records(answer):
    """The events, rows or whole text of an export or a recap. Other answers have none."""
    match answer:
        case {"export": {"events": records}} | {"rows": records}:
            return records
        case {"markdown": text}:
            return [text]
    return []


def faults(promises, old, new, place):
    found = list(promises.broken(old, new, place))
    # Lists of different lengths have been reported.
    for pair in zip(_records(old["answer"]), _records(new["answer"]), strict=False):
        found += promises.lost(*pair, place)
    return found


@dataclass(frozen=True)
class Checker:
    """Asks again for an evening's `parts`. The `way` is how its table came to the server."""

    replay: Replay
    release: Path
    game: str
    parts: dict
    way: str

    def check(self, part):
        requests = [step["request"] for steps in self.parts.values() for step in steps]
        typed = frozenset(text for request in requests for text in _typed(request))
        promises, found = api_promises(self.release, typed), []
        for step in self.parts[part]:
            old, new = self.replay.send(step)
            if part != "reads" or self.way == "replayed":
                old, new = timeless(old), timeless(new)
            old, asked = corrected(self.release, self.game, step["seat"], old), step["request"]
            line = f"{step['seat']}: {asked['method']} {asked['path']} {asked.get('json', '')}"
            found += (
                f"{line} {it}" for it in faults(promises, old, new, f"{self.way}.{self.game}")
            )
        assert not found, "\n".join(list(dict.fromkeys(found))[:20])
