import re
from dataclasses import replace

import pytest

from tests.adviser.plain import make_roll, small_question, table_roll
from zerotable.dice import parse_faces
from zerotable.signalzero import Advice, Offer, advise, best_play, resolve
from zerotable.wording.advice import named_plays

EXAMPLE = make_roll(parse_faces("2x1 3x3 2x4 2x6 1x7 2x9"), skillset=3)


def names(advice):
    return [name for name, _ in named_plays(advice)]


def test_the_published_dice_offer_pay_a_group_and_a_mark():
    assert names(advise(EXAMPLE)) == [
        "Wins every Aspect",
        "Earns 6¤, but gives up 2 Tiers",
        "Gains 2 Tiers, but costs 1¤",
        "Earns a mark on Advancement, but loses Size and gives up 2 Tiers",
    ]


def test_a_player_who_asks_for_the_published_play_hears_that_speed_could_be_won_too():
    advice = advise(EXAMPLE, {"Accuracy": 2, "Size": 2, "Speed": 0, "Currency": 6})
    assert names(advice)[:2] == [
        "Meets your wants, wins Accuracy and Size and earns 9¤",
        "Also wins Speed, but drops Size to Tier 1 and gives up 9¤",
    ]


@pytest.mark.parametrize(
    ("dice", "wants", "name"),
    [
        ([7, 7, 7], {}, "Wins Speed"),
        ([6, 6], {}, "Wins nothing, but avoids extra bad"),
        ([6], {}, "Wins nothing, and leaves Accuracy extra bad"),
        ([7, 7, 7, 7], {"Speed": 9}, "Wins every Aspect, but misses a want"),
    ],
)
def test_the_best_play_is_named_by_what_it_does(dice, wants, name):
    assert names(best_play(make_roll(dice, aspects=2), wants)) == [name]


@pytest.mark.parametrize(
    ("was", "now", "name"),
    [
        ((3, 2, 0, 0), (2, 2, 1, 0), "Earns 7¤, but drops Speed to Tier 1"),
        ((3, 2, 1, 0), (2, 2, 2, 0), "Earns 7¤ more, but drops Speed to Tier 1"),
        ((2, 2, 0, 2), (2, 1, 0, 3), "Earns 2 more marks on Advancement, but loses Accuracy"),
        ((2, 1, 0, 2), (2, 2, 0, 0), "Also wins Accuracy, but gives up a mark on Advancement"),
        ((2, 0, 0, 0), (1, 1, 0, 0), "Saves Accuracy from extra bad, but loses Speed"),
        ((1, 1, 0, 0), (2, 0, 0, 0), "Wins Speed, but leaves Accuracy extra bad"),
    ],
)
def test_an_offer_is_named_by_how_it_differs_from_the_best_play(was, now, name):
    roll, aspects = make_roll([7] * 6, aspects=2), ("Speed", "Accuracy", "Currency", "Advancement")
    best, other = (
        resolve(roll, {aspect: [7] * dice for aspect, dice in zip(aspects, piles, strict=True)})
        for piles in (was, now)
    )
    assert names(Advice(best, offers=(Offer(other),)))[1] == name


def number(pattern, words):
    """The sum of the numbers that a pattern finds, where "a" is 1."""
    return sum(1 if it == "a" else int(it) for it in re.findall(pattern, words))


def check_name(name, play, best):
    """Reads a name back, and finds the whole difference between the plays."""
    gains, _, losses = name.lower().partition(", but ")
    cost = number(r"costs (\d+)¤", losses) - number(r"(\d+)¤ less", gains)
    assert cost == play.group_cost - best.group_cost
    gains, losses = (re.sub(r"costs \d+¤", "", half) for half in (gains, losses))

    def said(pattern):
        return number(pattern, gains) - number(pattern, losses)

    assert said(r"(\d+)¤") == play.pay - best.pay
    marks = r"(\w+)(?<!more) (?:more )?marks? on "
    assert said(marks + "advancement") == play.advancement_marks - best.advancement_marks
    assert said(marks + "reputation") == play.reputation_marks - best.reputation_marks
    moved = 0
    for aspect in {*play.aspects} - {"Advancement", "Reputation", "Currency"}:
        now, was = (it.aspects[aspect].tier or 0 for it in (play, best))
        half = gains if now > was else losses
        if now == was:
            assert aspect not in name
        elif min(now, was) <= 0:
            verb = "wins" if now > 0 else "leaves" if now < 0 else "saves" if was < 0 else "loses"
            assert re.search(rf"{verb} .*({aspect.lower()}|aspect)", half)
        elif f"{aspect.lower()} to tier {now}" not in half:
            moved += now - was
    assert said(r"\b(a|\d+) tier") == moved


def test_a_name_tells_the_whole_difference_or_says_that_there_is_more():
    questions = [
        *map(small_question, range(300)),
        *((table_roll(n), [], 0, {}) for n in range(300)),
    ]
    whole = cut = 0
    for roll, wants, budget, begun in questions:
        wants = [want for want in wants if roll.mark or want[0] != "Reputation"]
        (_, best), *others = named_plays(advise(roll, wants, budget=budget, begun=begun))
        for name, play in others:
            if name.endswith("…"):
                cut += 1
            else:
                check_name(name, play, best)
                whole += 1
    assert whole > 800 and cut < whole / 100


def test_a_name_fits_a_discord_button_however_long_the_aspects_names_are():
    for seed in range(100):
        roll = table_roll(seed)
        roll = replace(roll, aspects=tuple(name.ljust(80, "!") for name in roll.aspects))
        advice = advise(roll, {roll.aspects[-1]: 2, "Currency": 6}, budget=seed % 2)
        assert max(map(len, names(advice))) <= 75, seed
