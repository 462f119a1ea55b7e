"""Batches of simulated play. A batch's dice depend on the seed and its number, and on no more."""

from collections import defaultdict
from collections.abc import Hashable

from zerotable.dice import SeededDice
from zerotable.limits import MAX_COINS
from zerotable.playtest.estimates import Tally
from zerotable.playtest.signal import players
from zerotable.playtest.signal.study import CAMPAIGN_ROLLS, Study
from zerotable.signalzero import Outcome, Rulings, roll
from zerotable.signalzero.adviser import best_play

BEST, BY_TOTAL, BY_COUNT = "Best play", "Hurried, by total", "Hurried, by count"
SAVER, SPENDER, PROFITEER = "Never buys", "Buys for results", "Buys for Currency"

Tallies = defaultdict[Hashable, Tally]


def play_rolls(study: Study, rulings: Rulings, size: int, batch: int, rolls: int) -> Tallies:
    """Give the same rolls to every kind of player. Tallies are keyed (pool, player, what)."""
    source, tallies = SeededDice(f"{study.seed}/rolls/{size}/{batch}"), Tallies(Tally)
    pool, aspects = study.gathered(size, rulings), players.aspect_names(study.aspects)
    for _ in range(rolls):
        rolled = roll(pool, aspects, dice=source)
        advice = best_play(rolled)
        tallies["unproven"].add(not advice.proven)
        plays = {
            BEST: advice.best,
            BY_TOTAL: players.hurried(rolled, players.by_total),
            BY_COUNT: players.hurried(rolled, players.by_count),
        }
        best = players.standing(advice.best)
        for player, outcome in plays.items():
            harm, successes, tiers = standing = players.standing(outcome)
            counts = {
                "all_succeed": successes == study.aspects,
                "extra_bad": harm < 0,
                "worse": standing < best,
                "missed": successes < best[1] == study.aspects,
                "tiers": tiers,
                "tiers_lost": best[2] - tiers,
            }
            for what, value in counts.items():
                tallies[size, player, what].add(value)
        # Best play has taken all the pay that is free, so what is added here comes of buying.
        profit = players.profiteer(advice.best, MAX_COINS).net - advice.best.net
        tallies[size, PROFITEER, "profit"].add(profit)
        tallies[size, PROFITEER, "profits"].add(profit > 0)
    return tallies


def play_campaigns(study: Study, rulings: Rulings, batch: int, campaigns: int) -> Tallies:
    """Follow each kind of spender's purse. Tallies are keyed (player, what, roll's number)."""
    source, tallies = SeededDice(f"{study.seed}/campaigns/{batch}"), Tallies(Tally)
    pool, aspects = study.gathered(study.pool, rulings), players.aspect_names(study.aspects)
    for _ in range(campaigns):
        purses = dict.fromkeys((SAVER, SPENDER, PROFITEER), study.purse)
        won = dict.fromkeys(purses, 0)
        for number in range(1, CAMPAIGN_ROLLS + 1):
            rolled = roll(pool, aspects, dice=source, expenses=study.expenses)
            free, budget = best_play(rolled).best, min(MAX_COINS, max(0, purses[SPENDER]))
            plays: dict[str, Outcome] = {
                SAVER: free,
                SPENDER: best_play(rolled, budget=budget).best if budget else free,
                PROFITEER: players.profiteer(free, purses[PROFITEER]),
            }
            for player, outcome in plays.items():
                purses[player] += outcome.net
                won[player] += players.successes(outcome) == study.aspects
                tallies[player, "purse", number].add(purses[player])
        for player, purse in purses.items():
            tallies[player, "broke", CAMPAIGN_ROLLS].add(purse <= 0)
            tallies[player, "won", CAMPAIGN_ROLLS].add(won[player])
    return tallies
