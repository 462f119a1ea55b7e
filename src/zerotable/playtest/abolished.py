"""The parts of Signal Zero that a valid set of rulings can do away with."""

from zerotable.signalzero import EXTRA_BAD, Rulings, plain_pool
from zerotable.signalzero.rulings import FAILURE

_RESULTS = {1: "Tier 1", FAILURE: "plain failure", EXTRA_BAD: "extra bad"}


def abolished(rulings: Rulings) -> tuple[str, ...]:
    """The results that no total gives, Skillsets if a Rank keeps no further group, and pay."""
    # Each result starts at one of these totals, if it has any.
    given = set(map(rulings.tier, (0, 1, rulings.extra_bad_below, rulings.success_total)))
    gone = {name: result not in given for result, name in _RESULTS.items()}
    groups = {plain_pool(1, skillset=rank, rulings=rulings).groups_within(0) for rank in (0, 1)}
    gone |= {"Skillsets": len(groups) == 1, "pay": rulings.pay_cap == 0}
    return tuple(name for name, is_gone in gone.items() if is_gone)
