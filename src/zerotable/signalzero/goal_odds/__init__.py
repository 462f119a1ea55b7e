"""The exact odds of a goal: the chance, before the roll, that some legal play meets its wants."""

from zerotable.signalzero.goal_odds.counting import chances
from zerotable.signalzero.goal_odds.goal import Odds, odds, odds_by_pool

__all__ = ["Odds", "chances", "odds", "odds_by_pool"]
