"""Amounts of ¤ in words."""

from zerotable.signalzero.amounts import Amounts, Reason, net
from zerotable.wording.numbers import coins

REASONS: dict[Reason, str] = {
    "pay": "pay",
    "traits": "extra traits",
    "groups": "groups",
    "expenses": "expenses",
    "opening": "opening purse",
    "grant": "granted",
    "charge": "charged",
    "refund": "refund",
}


def listed(amounts: Amounts) -> str:
    """As a ledger has them: "+6¤ pay, −4¤ expenses"."""
    return ", ".join(f"{coins(amount, signed=True)} {_why(why, amount)}" for why, amount in amounts)


def added_up(amounts: Amounts) -> str:
    """As the sum that ends a roll: "6¤ pay − 4¤ expenses = +2¤"."""
    if len(amounts := list(amounts)) < 2:
        return listed(amounts) or "nothing spent or earned"
    (reason, amount), *rest = amounts
    terms = [f"{coins(amount)} {REASONS[reason]}"]
    terms += [f"{'+' if more > 0 else '−'} {coins(abs(more))} {REASONS[why]}" for why, more in rest]
    return f"{' '.join(terms)} = {coins(net(amounts), signed=True)}"


def _why(reason: Reason, amount: int) -> str:
    """To undo a roll that made a profit takes ¤ away, which nobody would call a refund."""
    return "taken back" if reason == "refund" and amount < 0 else REASONS[reason]
