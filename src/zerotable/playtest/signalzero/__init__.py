"""Signal Zero's questions. Each is declared in a module of this folder."""

from zerotable.playtest.question import QuestionSet, questions_in
from zerotable.playtest.signalzero import character
from zerotable.playtest.signalzero.study import Situation, Study
from zerotable.signalzero import Rulings

QUESTION_SET = QuestionSet(Rulings, Situation, Study, questions_in(__name__), character.chances)
