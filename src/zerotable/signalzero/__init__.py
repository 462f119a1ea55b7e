"""Signal Zero's Foundation roll: gather a pool, roll it, keep groups, assign them to Aspects."""

from zerotable.signalzero.adviser import Advice, Offer, advise, best_play
from zerotable.signalzero.amounts import Amount
from zerotable.signalzero.character import Character, Kind, Marks, Trait
from zerotable.signalzero.goal_odds import Odds, odds, odds_by_pool
from zerotable.signalzero.outcome import AspectResult, Outcome, resolve, settle
from zerotable.signalzero.pool import Pool, Source, gather, plain_pool
from zerotable.signalzero.rolling import Group, Roll, roll
from zerotable.signalzero.rulings import EXTRA_BAD, FAILURE, Rulings

__all__ = [
    "EXTRA_BAD",
    "FAILURE",
    "Advice",
    "Amount",
    "AspectResult",
    "Character",
    "Group",
    "Kind",
    "Marks",
    "Odds",
    "Offer",
    "Outcome",
    "Pool",
    "Roll",
    "Rulings",
    "Source",
    "Trait",
    "advise",
    "best_play",
    "gather",
    "odds",
    "odds_by_pool",
    "plain_pool",
    "resolve",
    "roll",
    "settle",
]
