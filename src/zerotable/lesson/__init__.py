"""A game's lesson, made from the rulings in force. The same rulings give the same lesson."""

from zerotable import doublezero, signalzero
from zerotable.lesson import doublezero_steps, signal_steps
from zerotable.lesson.steps import Lesson

__all__ = ["Lesson", "lesson_for"]


def lesson_for(rulings: doublezero.Rulings | signalzero.Rulings) -> Lesson:
    if isinstance(rulings, doublezero.Rulings):
        return doublezero_steps.lesson(rulings)
    return signal_steps.lesson(rulings)
