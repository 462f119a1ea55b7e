"""Signal Zero's plays, set against the best that their dice allowed."""

import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from zerotable.errors import OverLimit
from zerotable.playtest.differences import differences
from zerotable.playtest.figures import Analysis, CsvRow, Grid, Method
from zerotable.playtest.real.campaign import Figures, Row
from zerotable.signalzero import EXTRA_BAD, Roll, Rulings, best_play, plain_pool
from zerotable.signalzero.goal_odds import chances
from zerotable.signalzero.rulings import CURRENCY
from zerotable.table.signal.views import SignalRollView
from zerotable.wording.numbers import count, percent

_VERDICTS = {
    "best": "As good as the best",
    "trade": "Traded for pay or marks",
    "choice": "Favoured an Aspect",
    "short": "Fell short",
}
_FIGURES = {
    "rolls": "Rolls",
    "all_won": "Rolls with every Aspect won",
    "harmed": "Rolls with something extra bad",
    "won": "Aspects won",
    "tiers": "Sum of their tiers",
    "pay": "¤ of pay besides",
}
_JUDGED = Method(
    "observed",
    "The best play is the adviser's, spending no more on groups than the play did. A play that "
    "does less on the GM's Aspects is a trade if it pays more or wins a mark. It favours an Aspect "
    "if no better play keeps every tier that it reached. Only the rest fall short. A play counts "
    "for whoever confirmed it.",
)
_COMPARED = Method(
    "exact",
    "Each roll's own dice get the best play with the free groups, once under the rulings that it "
    "was made with and once under the compared ones. Players who knew those rules might have "
    "gathered other pools.",
)


class Score(NamedTuple):
    """What a play comes to. `tiers` is their sum, over the GM's Aspects."""

    extra_bad: int
    won: int
    tiers: int
    pay: int
    proven: bool = True

    @property
    def rank(self) -> tuple[int, int, int]:
        return -self.extra_bad, self.won, self.tiers


def judge(roll: SignalRollView, compared: Rulings | None) -> Figures:
    """`best_` spends no more on groups than the play did; `free_` and `other_` spend nothing."""
    result = roll.result
    assert result
    tiers = [result.aspects[aspect.name].tier or 0 for aspect in roll.aspects]
    others = [result.aspects[name].tier or 0 for name in roll.standard_aspects]
    played = _score(tiers, others, result.earned)
    budget = result.bought_groups * roll.rulings.group_cost
    free = _best(roll, roll.rulings)
    best = _best(roll, roll.rulings, budget) if budget else free
    verdict = "short"
    if played.rank >= best.rank:
        verdict = "best"
    elif played.pay > best.pay or max(others, default=0) > 0:
        verdict = "trade"
    elif played.rank >= _best(roll, roll.rulings, budget, keeping=tiers).rank:
        verdict = "choice"
    scores = {"": played, "best_": best, "free_": free}
    figures: Figures = {
        "pool": len(roll.dice),
        "skillset": roll.skillset,
        "groups": max(roll.free_groups, _free_groups(roll, roll.rulings)),
        "aspects": len(tiers),
        "chance": _chance(roll, roll.rulings),
    }
    if compared:
        scores["other_"], figures["other_chance"] = _best(roll, compared), _chance(roll, compared)
    for key in "won", "tiers", "extra_bad", "pay":  # interned, or each row has its own headings
        figures |= {sys.intern(prefix + key): getattr(it, key) for prefix, it in scores.items()}
    figures |= {key: int(verdict == key) for key in _VERDICTS}
    return figures | {
        "proven": int(all(it.proven for it in scores.values())),
        "bought": result.bought_groups,
        "spent": result.spent,
        "expenses": roll.expenses,
        "advancement_marks": result.advancement_marks,
        "reputation_marks": result.reputation_marks,
        "amended": int(roll.revision > 0),
    }


def against_the_best(rows: Sequence[Row]) -> Analysis:
    players = defaultdict[str, Counter[str]](Counter)
    for row in rows:
        verdicts = {key: row.figures[key] for key in _VERDICTS}
        players[row.grouped(row.confirmer)].update(verdicts, plays=1)
    every = sum(players.values(), Counter[str]())
    finding = (
        f"Of {count(len(rows), 'play')}, {every['best']:,} did as well as the best on the GM's "
        f"Aspects, {every['trade']:,} traded some of that for pay or marks, {every['choice']:,} "
        f"favoured an Aspect, and {every['short']:,} ({percent(every['short'] / len(rows))}) fell "
        "short with nothing to show for it."
    )
    keys, by_name = ("plays", *_VERDICTS), sorted(players.items())
    lines = [[name, *(f"{it[key]:,}" for key in keys)] for name, it in by_name]
    table = Grid("Plays by player", ("Player", "Plays", *_VERDICTS.values()), lines)
    data: list[CsvRow] = [{"player": name} | {key: it[key] for key in keys} for name, it in by_name]
    return Analysis(finding, _JUDGED, _limit_notes(rows), [], [table], data)


def under_other_rules(rows: Sequence[Row], compared: Rulings) -> Analysis:
    totals, every = defaultdict[str, Counter[str]](Counter), Counter[str]()
    for row in rows:
        it = row.figures
        for rules, prefix in ("Own rulings", "free_"), ("Compared", "other_"):
            total, all_won = totals[row.grouped(rules)], it[prefix + "won"] == it["aspects"]
            total.update({key: it[prefix + key] for key in ("won", "tiers", "pay")})
            total.update(rolls=1, all_won=int(all_won), harmed=int(it[prefix + "extra_bad"] > 0))
            every[rules] += all_won
        every["more"] += it["other_won"] > it["free_won"]
        every["fewer"] += it["other_won"] < it["free_won"]
    was, now = every["Own rulings"], every["Compared"]
    finding = (
        f"The same dice would have allowed a win on every Aspect on {now:,} of "
        f"{count(len(rows), 'roll')} ({percent(now / len(rows))}), against {was:,} "
        f"({percent(was / len(rows))}) under their own rulings. The best play wins more Aspects on "
        f"{every['more']:,}, and fewer on {every['fewer']:,}."
    )
    notes = [it.words for it in differences(rows[-1].rulings, compared)] + _limit_notes(rows)
    lines = [[head, *(f"{it[key]:,}" for it in totals.values())] for key, head in _FIGURES.items()]
    table = Grid("The best play of the same dice", ("Figure", *totals), lines)
    data: list[CsvRow] = [
        {"rules": name} | {key: it[key] for key in _FIGURES} for name, it in totals.items()
    ]
    return Analysis(finding, _COMPARED, notes, [], [table], data)


def _limit_notes(rows: Sequence[Row]) -> list[str]:
    rolls = sum(not row.figures["proven"] for row in rows)
    note = f"The search reached its work limit on {count(rolls, 'roll')}: a better play may exist."
    return [note] if rolls else []


def _score(tiers: Sequence[int], others: Sequence[int], pay: int) -> Score:
    won = [tier for tier in tiers if tier > 0]
    return Score([*tiers, *others].count(EXTRA_BAD), len(won), sum(won), pay)


def _best(
    roll: SignalRollView, rulings: Rulings, budget: int = 0, keeping: Sequence[int] = ()
) -> Score:
    """The best play of a roll's dice that is at least as high as `keeping` on each Aspect."""
    pool = plain_pool(len(roll.dice), skillset=roll.skillset, rulings=rulings)
    # By number, since the compared rules may have made one of their names a standard Aspect's.
    aspects = tuple(map(str, range(len(roll.aspects))))
    pays = roll.standard_aspects and CURRENCY in rulings.standard_aspects
    wants = {str(place): tier for place, tier in enumerate(keeping) if tier != EXTRA_BAD}
    advice = best_play(
        Roll(pool, roll.dice, aspects, (CURRENCY,) if pays else ()), wants, budget=budget
    )
    tiers = [advice.best.aspects[name].tier or 0 for name in aspects]
    return _score(tiers, (), advice.best.earned)._replace(proven=advice.proven)


def _free_groups(roll: SignalRollView, rulings: Rulings) -> int:
    return plain_pool(1, skillset=roll.skillset, rulings=rulings).groups_within(0)


def _chance(roll: SignalRollView, rulings: Rulings) -> float | None:
    needs = [rulings.success_total] * len(roll.aspects)
    try:
        return float(chances(needs, _free_groups(roll, rulings), len(roll.dice))[-1])
    except OverLimit:
        return None
