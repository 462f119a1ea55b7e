"""The names of the adviser's plays: what each gains, and what it gives up."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from zerotable.signalzero import EXTRA_BAD, FAILURE, Advice, Outcome
from zerotable.signalzero.outcome import UNREAD
from zerotable.signalzero.rulings import ADVANCEMENT, REPUTATION
from zerotable.wording.numbers import coins, count, listed

MAX_NAME = 75  # two lines on a phone, and a Discord button takes 80

Phrase = tuple[str, str]  # a verb and its object


def named_plays(advice: Advice) -> list[tuple[str, Outcome]]:
    """The best play named by what it does, and then each offer by how it differs from that."""
    best, others = advice.best, [offer.outcome for offer in advice.offers]
    blank = Outcome(best.roll, dict.fromkeys(best.aspects, UNREAD))
    missed = sum(not want(best) for want in advice.wants)
    met = [("meets", "your wants")] if advice.wants and not missed else []
    unmet = [("misses", _some(missed, "want"))] if missed else []
    return [(_name(best, blank, met, unmet), best), *((_name(it, best), it) for it in others)]


def advice_data(advice: Advice) -> dict[str, Any]:
    """The keys of `signal advise --json`: `Advice.as_data`, with each play's name."""
    best, *others = ({"name": name, **play.as_data()} for name, play in named_plays(advice))
    return advice.as_data() | best | {"offers": others}


def _name(
    play: Outcome, other: Outcome, met: Sequence[Phrase] = (), unmet: Sequence[Phrase] = ()
) -> str:
    """The fullest name that fits. The last resort has only the first gain and the first loss."""
    for brief in False, True:
        change = _Change(play, other, brief)
        gains, losses = [*met, *change.gains()], [*change.losses(), *unmet]
        if len(name := _sentence(gains, losses)) <= MAX_NAME:
            return name
    return f"{_sentence(gains[:1], losses[:1])}…"


def _sentence(gains: list[Phrase], losses: list[Phrase]) -> str:
    if not gains and not losses:
        return "Wins nothing, but avoids extra bad"
    if not gains:
        return f"Wins nothing, and {_clause(losses)}"
    said = f"{_clause(gains)}, but {_clause(losses)}" if losses else _clause(gains)
    return said[0].upper() + said[1:]


def _clause(phrases: list[Phrase]) -> str:
    """A verb that comes twice running is said once."""
    by_verb = groupby(phrases, itemgetter(0))
    return listed([f"{verb} {listed([what for _, what in same])}" for verb, same in by_verb])


class _Change:
    """How a play differs from another. A `brief` one counts Aspects in place of naming them."""

    def __init__(self, play: Outcome, other: Outcome, brief: bool) -> None:
        self.play, self.other, self.brief = play, other, brief
        self.now, self.was = _tiers(play), _tiers(other)

    def gains(self) -> Iterator[Phrase]:
        play, other, now, was = self.play, self.other, self.now, self.was
        if won := _only_won_in(now, was):
            yield self._won(won)
        if saved := [it for it in _only_extra_bad_in(other, play) if it not in won]:
            yield "saves", f"{self._aspects(saved)} from extra bad"
        yield from self._marks("earns", play, other)
        if play.pay > other.pay:
            yield "earns", coins(play.pay - other.pay) + " more" * bool(other.pay)
        yield from self._moved(_tiers_above(now, was), "raises", "gains")
        if play.group_cost < other.group_cost:
            yield "costs", f"{coins(other.group_cost - play.group_cost)} less"

    def losses(self) -> Iterator[Phrase]:
        play, other, now, was = self.play, self.other, self.now, self.was
        if harmed := _only_extra_bad_in(play, other):
            yield "leaves", f"{self._aspects(harmed)} extra bad"
        if play.group_cost > other.group_cost:
            more = " more" * bool(other.group_cost)
            yield "costs", coins(play.group_cost - other.group_cost) + more
        if lost := [it for it in _only_won_in(was, now) if it not in harmed]:
            yield "loses", self._aspects(lost)
        yield from self._moved(_tiers_above(was, now), "drops", "gives up")
        if other.pay > play.pay:
            yield "gives up", coins(other.pay - play.pay)
        yield from self._marks("gives up", other, play)

    def _won(self, won: list[str]) -> Phrase:
        aspects = self.play.roll.aspects
        if len(won) > 1 and all(self.now[name] > FAILURE for name in aspects):
            return "wins", "every Aspect"
        besides = max(self.was.values()) > FAILURE and not _only_won_in(self.was, self.now)
        return "also wins" if besides else "wins", self._aspects(won)

    def _aspects(self, names: list[str]) -> str:
        return count(len(names), "Aspect") if self.brief else listed(names)

    def _moved(self, tiers: dict[str, int], one: str, several: str) -> Iterator[Phrase]:
        """The verb for `one` Aspect says where it ends up, and that for `several` adds them up."""
        if len(tiers) == 1 and not self.brief:
            (name,) = tiers
            yield one, f"{name} to Tier {self.now[name]}"
        elif tiers:
            yield several, _some(sum(tiers.values()), "Tier")

    def _marks(self, verb: str, more: Outcome, fewer: Outcome) -> Iterator[Phrase]:
        for name, high, low in (
            (ADVANCEMENT, more.advancement_marks, fewer.advancement_marks),
            (REPUTATION, more.reputation_marks, fewer.reputation_marks),
        ):
            if high > low:
                extra = low and more is self.play
                marks = count(high - low, "more mark") if extra else _some(high - low, "mark")
                yield verb, f"{marks} on {name}"


def _tiers(play: Outcome) -> dict[str, int]:
    """Of each Aspect but those whose tiers are marks."""
    marked = {ADVANCEMENT, REPUTATION} & set(play.roll.standard_aspects)
    return {name: it.tier or FAILURE for name, it in play.aspects.items() if name not in marked}


def _only_won_in(these: dict[str, int], those: dict[str, int]) -> list[str]:
    return [name for name in these if these[name] > FAILURE >= those[name]]


def _tiers_above(these: dict[str, int], those: dict[str, int]) -> dict[str, int]:
    """On the Aspects that both win."""
    return {it: these[it] - those[it] for it in these if these[it] > those[it] > FAILURE}


def _only_extra_bad_in(play: Outcome, other: Outcome) -> list[str]:
    results = play.aspects.items()
    return [name for name, it in results if it.tier == EXTRA_BAD != other.aspects[name].tier]


def _some(number: int, noun: str) -> str:
    return f"a {noun}" if number == 1 else count(number, noun)
