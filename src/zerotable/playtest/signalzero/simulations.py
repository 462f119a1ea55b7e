"""Simulated play: single rolls, and campaigns."""

from collections import Counter

from zerotable.dice import Dice
from zerotable.limits import MAX_COINS
from zerotable.playtest.estimates import Sample
from zerotable.playtest.evidence import Samples, Simulation
from zerotable.playtest.figures import Method
from zerotable.playtest.signalzero import players
from zerotable.playtest.signalzero.players import BEST, BY_COUNT, BY_TOTAL, CAMPAIGNERS, PROFITEER
from zerotable.playtest.signalzero.study import Study
from zerotable.signalzero import Pool
from zerotable.signalzero.adviser import standing

CAMPAIGN_ROLLS = 40

# These decide which dice a seed gives, so changing them changes every simulated figure.
_BATCH_ROLLS = 125
_BATCH_CAMPAIGNS = 5
_ROLLS_PER_CAMPAIGN = 20
_FEWEST_CAMPAIGNS = 30


def roll_samples(study: Study, size: int) -> Samples:
    """The samples of `play_rolls` so far."""
    evidence, terms = study.evidence, (study.gathered(size), study.aspects)
    seed = f"{evidence.seed}/rolls/{size}"
    return evidence.samples(Simulation(seed, play_rolls, terms, evidence.rolls, _BATCH_ROLLS))


def campaign_samples(study: Study) -> Samples:
    """The samples of `play_campaigns` so far."""
    evidence = study.evidence
    terms = study.gathered(study.pool), study.aspects, study.purse, study.expenses, study.budget
    trials = max(_FEWEST_CAMPAIGNS, evidence.rolls // _ROLLS_PER_CAMPAIGN)
    seed = f"{evidence.seed}/campaigns"
    return evidence.samples(Simulation(seed, play_campaigns, terms, trials, _BATCH_CAMPAIGNS))


def simulated(study: Study, what: str, *samples: Samples) -> Method:
    words = f"{what}, from seed {study.evidence.seed}. Brackets and shading are 95% intervals."
    if cut := sum(it["unproven"].total for it in samples):
        words += f" On {cut:,} plays the adviser ran out of work, so a better one may exist."
    return Method("simulated", words)


def play_rolls(dice: Dice, rolls: int, pool: Pool, aspects: int) -> Samples:
    """Give the same rolls to every kind of player. Samples are keyed (player, what)."""
    samples, size, tier = Samples(Sample), pool.size, pool.rulings.tier
    ranks: Counter[tuple[str, tuple[int, int, int], tuple[int, int, int]]] = Counter()
    for _ in range(rolls):
        faces = dice.pool(size)
        play, groups = standing(faces, pool, aspects), players.grouped(faces)
        samples["unproven"].add(not play.proven)
        best = -play.extra_bad, play.successes, play.tiers
        ranks[BEST, best, best] += 1
        for player, order in (BY_TOTAL, groups), (BY_COUNT, players.by_count(groups)):
            totals = players.hurried(order, pool, aspects)
            ranks[player, players.rank(list(map(tier, totals))), best] += 1
        # Best play has taken all the pay that is free, so what is added here comes of buying.
        profit = players.profiteer(play, groups, pool, MAX_COINS) - play.net
        samples[PROFITEER, "profit"].add(profit)
        samples[PROFITEER, "profits"].add(profit > 0)
    for (player, own, best), times in ranks.items():
        harm, successes, tiers = own
        counts = {
            "all_succeed": successes == aspects,
            "extra_bad": harm < 0,
            "worse": own < best,
            "missed": successes < best[1] == aspects,
            "tiers": tiers,
            "tiers_lost": best[2] - tiers,
        }
        for what, value in counts.items():
            samples[player, what].add(value, times)
    return samples


def play_campaigns(
    dice: Dice, campaigns: int, pool: Pool, aspects: int, start: int, expenses: int, budget: int
) -> Samples:
    """Follow each player's purse, in samples keyed (player, what).

    Two take a number too: (player, "purse", roll), and (player, "cleared", ¤) for a count of rolls.
    """
    samples, size = Samples(Sample), pool.size
    for _ in range(campaigns):
        purses, won = dict.fromkeys(CAMPAIGNERS, start), dict.fromkeys(CAMPAIGNERS, 0)
        for number in range(1, CAMPAIGN_ROLLS + 1):
            plays = players.campaigners(dice.pool(size), pool, aspects, purses, budget)
            for player, (play, cleared) in plays.items():
                purses[player] += cleared - expenses
                won[player] += play.successes == aspects
                samples[player, "purse", number].add(purses[player])
                samples[player, "cleared", cleared].add(1)
                if not play.proven:
                    samples["unproven"].add(1)
        for player, purse in purses.items():
            samples[player, "broke"].add(purse <= 0)
            samples[player, "won"].add(won[player])
            samples[player, "income"].add(purse - start + expenses * CAMPAIGN_ROLLS)
    return samples
