"""Batches of simulated play. A batch's dice depend on the seed and its number, and on no more."""

from collections import defaultdict
from collections.abc import Hashable

from zerotable.dice import SeededDice
from zerotable.limits import MAX_COINS
from zerotable.playtest.estimates import Tally
from zerotable.playtest.signalzero import players
from zerotable.playtest.signalzero.study import CAMPAIGN_ROLLS, Study
from zerotable.signalzero import Outcome, Rulings, roll
from zerotable.signalzero.adviser import best_play

BEST, BY_TOTAL, BY_COUNT = "Best play", "Hurried, by total", "Hurried, by count"
SAVER, SPENDER = "Never buys", "Buys for tiers"
PROFITEER, FIXER = "Buys for Currency", "Buys for both"
BUYERS = (SAVER, SPENDER, PROFITEER, FIXER)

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
        purses = dict.fromkeys(BUYERS, study.purse)
        won = dict.fromkeys(purses, 0)
        for number in range(1, CAMPAIGN_ROLLS + 1):
            rolled = roll(pool, aspects, dice=source, expenses=study.expenses)
            free = best_play(rolled).best
            for player, purse in purses.items():
                outcome = spend(player, free, purse)
                purses[player] += outcome.net
                won[player] += players.successes(outcome) == study.aspects
                tallies[player, "purse", number].add(purses[player])
        for player, purse in purses.items():
            tallies[player, "broke", CAMPAIGN_ROLLS].add(purse <= 0)
            tallies[player, "won", CAMPAIGN_ROLLS].add(won[player])
    return tallies


def spend(player: str, free: Outcome, purse: int) -> Outcome:
    """What one of the `BUYERS` makes of a roll whose best play without buying is `free`."""
    outcome, aspects = free, len(free.roll.aspects)
    if purse > 0 and (player == SPENDER or (player == FIXER and players.successes(free) < aspects)):
        outcome = best_play(free.roll, budget=min(MAX_COINS, purse)).best
    return players.profiteer(outcome, purse) if player in (PROFITEER, FIXER) else outcome
