"""The best play of a roll, and the plays worth offering beside it.

`ranking` says what best means, `search` finds it, and `offers` chooses the other plays. The
rest answers the search's one question: can these dice reach these totals?
"""

from zerotable.signalzero.adviser.advice import Advice, advise, best_play
from zerotable.signalzero.adviser.offers import Offer
from zerotable.signalzero.adviser.standings import Priority, Standing, standing

__all__ = ["Advice", "Offer", "Priority", "Standing", "advise", "best_play", "standing"]
