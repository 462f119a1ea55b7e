"""An edition in an address, as `edition.title=…`, beside the lab's own keys."""

from urllib.parse import parse_qsl, urlencode

from zerotable.files import Edition

_PREFIX = "edition."


def split_edition(query: str) -> tuple[str, Edition]:
    """The rest of the query, and its edition."""
    pairs = parse_qsl(query.removeprefix("?"), keep_blank_values=True)
    parts = {key.removeprefix(_PREFIX): text for key, text in pairs if key.startswith(_PREFIX)}
    rest = [(key, text) for key, text in pairs if not key.startswith(_PREFIX)]
    return urlencode(rest), Edition.from_data(parts)


def with_edition(query: str, edition: Edition) -> str:
    parts = urlencode({_PREFIX + key: text for key, text in edition.as_data().items()})
    return "&".join(filter(None, (query, parts)))
