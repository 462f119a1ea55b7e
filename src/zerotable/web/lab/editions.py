"""An edition in an address, as `edition.title=…`, beside the lab's own keys."""

import re
from urllib.parse import parse_qsl, urlencode

from zerotable.files import Edition

_PREFIX = "edition."
# What social sites, adverts and newsletters add to a link.
_TRACKER = re.compile(r"utm_\w+|\w*clid|igsh(id)?|mc_[ce]id|_ga|_gl|si|ref", re.IGNORECASE)


def split_edition(query: str) -> tuple[str, Edition]:
    """The rest of the query, less any tracker, and its edition."""
    given = parse_qsl(query.removeprefix("?"), keep_blank_values=True)
    pairs = [(key, text) for key, text in given if not _TRACKER.fullmatch(key)]
    parts = {key.removeprefix(_PREFIX): text for key, text in pairs if key.startswith(_PREFIX)}
    rest = [(key, text) for key, text in pairs if not key.startswith(_PREFIX)]
    return urlencode(rest), Edition.from_data(parts)


def with_edition(query: str, edition: Edition) -> str:
    parts = urlencode({_PREFIX + key: text for key, text in edition.as_data().items()})
    return "&".join(filter(None, (query, parts)))
