"""The names of the adviser's plays.

"Highest" and "most" are among the plays within the budget with the fewest extra bad Aspects.
"""

from collections.abc import Sequence

from zerotable.signalzero import Advice, Offer, Outcome
from zerotable.signalzero.adviser import offers, ranking


def named_plays(advice: Advice) -> list[tuple[str, Outcome]]:
    """The best play and then each offer, with a few words on what it is best at."""
    others = [(_offer_name(offer, advice.best), offer.outcome) for offer in advice.offers]
    return [(_best_name(advice.best, advice.wants), advice.best), *others]


def _best_name(best: Outcome, wants: Sequence[ranking.Wanted] = ()) -> str:
    if wants:
        return "every want met" if all(ranking.rank(best, wants)) else "closest to your wants"
    won = ranking.most_successes(best)
    if won == len(best.roll.aspects):
        return "every Aspect succeeds"
    if ranking.fewest_extra_bad(best):
        return "least harm"
    return "most successes without harm" if won else "nothing extra bad"


def _offer_name(offer: Offer, best: Outcome) -> str:
    match offer:
        case offers.WithOneMoreGroup(outcome, criterion):
            return (
                f"{outcome.group_cost - best.group_cost}¤ more {_bought(criterion, outcome, best)}"
            )
        case offers.Favouring(outcome, ranking.Highest(aspect)):
            return f"highest {aspect}" if aspect in outcome.roll.aspects else f"most {aspect}"
        case offers.Favouring(outcome, _, ranking.most_successes):
            won = ranking.most_successes(outcome)
            return f"most ¤ with {won} success{'es' * (won != 1)}"
        case offers.Favouring():
            return "most ¤"
    return _best_name(offer.outcome)


def _bought(criterion: ranking.Criterion, outcome: Outcome, best: Outcome) -> str:
    match criterion:
        case ranking.Wanted(aspect, 0):
            return f"saves {aspect} from extra bad"
        case ranking.Wanted(aspect) if not outcome.roll.pays(aspect):
            return f"buys Tier {outcome.aspects[aspect].tier} on {aspect}"
        case ranking.Wanted():
            return f"buys {outcome.pay}¤ of pay"
        case ranking.fewest_extra_bad:
            saved = criterion(outcome) - criterion(best)
            return f"saves {'an Aspect' if saved == 1 else f'{saved} Aspects'} from extra bad"
        case ranking.most_successes if criterion(outcome) == len(outcome.roll.aspects):
            return "buys success on every Aspect"
        case ranking.most_successes:
            won = criterion(outcome)
            return "buys a success" if won == 1 else f"buys {won} successes"
    for highest in map(ranking.Highest, outcome.roll.aspects):
        if highest(outcome) > highest(best):
            return f"buys Tier {highest(outcome)} on {highest.aspect}"
    return (
        f"buys {outcome.pay}¤ of pay" if criterion is ranking.most_money else "buys a better play"
    )
