"""The best play of a roll, and the plays worth offering beside it.

docs/rules.md defines the ranking, and docs/performance.md has the method.
"""

from zerotable.signalzero.adviser.advice import Advice, advise, best_play
from zerotable.signalzero.adviser.offers import Offer

__all__ = ["Advice", "Offer", "advise", "best_play"]
