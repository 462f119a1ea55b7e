"""DoubleZero's questions. A roll has a hundred outcomes, so every answer is counted exactly."""

from zerotable.doublezero import Rulings
from zerotable.playtest.doublezero import character
from zerotable.playtest.doublezero.study import Situation, Study
from zerotable.playtest.question import QuestionSet, questions_in

QUESTION_SET = QuestionSet(Rulings, Situation, Study, questions_in(__name__), character.chances)
