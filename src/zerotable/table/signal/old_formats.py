"""Reading what formats 1 to 3 stored, in a database or an export, as today's records."""

from collections.abc import Iterable

from pydantic import BaseModel

from zerotable.signalzero import amounts
from zerotable.table.fields import Count
from zerotable.table.signal.sheets import Coins


class _Sums(BaseModel):
    spent: Count
    earned: Count
    net: Coins


def result(data: object, sources: Iterable[amounts.Priced]) -> object:
    """Their results had only the sums, which now follow from `amounts`."""
    if not isinstance(data, dict):
        return data
    if "amounts" not in data:
        sums, traits = _Sums.model_validate(data), amounts.for_traits(sources)
        listed = amounts.merged(
            [
                ("pay", sums.earned),
                *traits,
                ("groups", amounts.spent(traits) - sums.spent),
                ("expenses", sums.net - sums.earned + sums.spent),
            ]
        )
        data = data | {"amounts": dict(listed)}
    return {key: value for key, value in data.items() if key not in _Sums.model_fields}
