"""A play in the making. Each method is one thing that a player can do, and none draws."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from zerotable import signalzero
from zerotable.dice import parse_faces
from zerotable.errors import ZerotableError
from zerotable.signalzero import Outcome, Roll
from zerotable.signalzero.outcome import read
from zerotable.wording.advice import named_plays
from zerotable.wording.numbers import coins

Piles = dict[str, tuple[int, ...]]


class Placing:
    """The rows are the roll's Aspects and then Confirm, where `aspect` is None."""

    def __init__(
        self,
        roll: Roll,
        begun: Mapping[str, Sequence[int]],
        wants: Sequence[tuple[str, int]] = (),
        budget: int = 0,
    ) -> None:
        self.outcome = read(roll, begun)
        self.row = 0
        self.notice = ""
        self.confirmed = False
        self._wants, self._budget = wants, budget
        # In the order placed, so that the last die on is the first one off.
        self._piles: Piles = {name: tuple(begun.get(name, ())) for name in roll.all_aspects}
        self._history: list[tuple[Piles, int]] = []
        self._hints: list[tuple[str, Outcome]] = []
        self._word = ""
        self._placed_by_word = False

    @property
    def roll(self) -> Roll:
        return self.outcome.roll

    @property
    def aspect(self) -> str | None:
        return (*self.roll.all_aspects, None)[self.row]

    @property
    def hint(self) -> Outcome | None:
        return self._hints[0][1] if self._hints else None

    @property
    def hint_name(self) -> str:
        return self._hints[0][0]

    def type(self, key: str) -> None:
        """A digit is a die at once, and is taken back if it turns out to begin 10 or 2x9."""
        word = self._word + key
        if self._word and re.fullmatch(r"10|[1-9]x(10|[0-9])?", word):
            if self._placed_by_word:
                self.undo()
        else:
            word = key
        self.pause()
        self._word = word
        if word[-1].isdigit():
            self._placed_by_word = self._put(parse_faces(word))

    def pause(self) -> None:
        """Any other key ends the number being typed, and clears the last notice."""
        self._word, self._placed_by_word, self.notice = "", False, ""

    def take_back(self) -> None:
        """Take the last die off this Aspect."""
        if self.aspect and self._piles[self.aspect]:
            self._change({**self._piles, self.aspect: self._piles[self.aspect][:-1]})
        else:
            self.notice = "There is no die here to take off."

    def restart(self) -> None:
        if self.outcome.play:
            self._change(dict.fromkeys(self._piles, ()))
        self.row = 0

    def undo(self) -> None:
        if not self._history:
            self.notice = "There is nothing to undo."
            return
        self._piles, self.row = self._history.pop()
        self.outcome, self._hints = read(self.roll, self._piles), []

    def move(self, rows: int) -> None:
        self.row = (self.row + rows) % (len(self._piles) + 1)

    def enter(self) -> None:
        """Go on to the next Aspect or, at the end, confirm."""
        if self.aspect:
            self.move(1)
            return
        try:
            signalzero.resolve(self.roll, self._piles)
            self.confirmed = True
        except ZerotableError as error:
            self.notice = str(error) + (" Press m to choose it." if self.reputations else "")

    @property
    def reputations(self) -> list[str]:
        character = self.roll.pool.character
        return list(character.reputations) if character else []

    def next_mark(self) -> None:
        """Send this roll's marks to the character's next Reputation."""
        if not (known := self.reputations):
            self.notice = "There is no Reputation to choose."
            return
        place = known.index(self.roll.mark) + 1 if self.roll.mark else 0
        roll = replace(self.roll, mark=known[place % len(known)])
        self.outcome, self._hints = read(roll, self._piles), []
        self.notice = f"Marks on Reputation go to {roll.mark}."

    def next_hint(self) -> None:
        """Show the best way to finish from here and, at each further call, another play."""
        if self._hints:
            self._hints.append(self._hints.pop(0))
            if len(self._hints) == 1:
                self.notice = "There is no other play worth a look."
            return
        budget = max(self._budget, self.outcome.group_cost)
        advice = signalzero.advise(self.roll, self._wants, budget=budget, begun=self.outcome.play)
        self._hints = named_plays(advice)
        if self.outcome.play:
            ((name, fresh),) = named_plays(
                signalzero.best_play(self.roll, self._wants, budget=budget)
            )
            if all(_results(fresh) != _results(play) for _, play in self._hints):
                self._hints.insert(1, (f"Start over. {name}", fresh))
        if advice.unmet:
            self.notice = f"No play from here meets your want on {', '.join(advice.unmet)}."
        elif not advice.proven:
            self.notice = "This is the best play found within the work limit."

    def take_hint(self) -> None:
        if not self.hint:
            self.notice = "Press h for a hint first."
            return
        self._change({name: result.dice for name, result in self.hint.aspects.items()})
        self.row = len(self._piles)

    def _put(self, faces: tuple[int, ...]) -> bool:
        if not self.aspect:
            self.notice = "Go up to an Aspect to put a die on it."
            return False
        before = self.outcome.group_cost
        try:
            self._change({**self._piles, self.aspect: self._piles[self.aspect] + faces})
        except ZerotableError as error:
            self.notice = str(error)
            return False
        if cost := self.outcome.group_cost - before:
            self.notice = f"That keeps one more group, for {coins(cost)}. Press u to undo it."
        return True

    def _change(self, piles: Piles) -> None:
        self.outcome = read(self.roll, piles)
        self._history.append((self._piles, self.row))
        self._piles, self._hints = piles, []


def _results(outcome: Outcome) -> tuple[list[int | None], int]:
    return [result.tier for result in outcome.aspects.values()], outcome.net
