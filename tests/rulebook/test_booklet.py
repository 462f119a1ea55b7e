"""What a rulebook says, under any rules."""

import re
from fractions import Fraction

import pytest

from tests.rulebook.editions import random_rulings
from zerotable import doublezero, signalzero
from zerotable.dice import TypedDice
from zerotable.files import Edition, HouseRules
from zerotable.lesson import lesson_for
from zerotable.rulebook import booklet
from zerotable.rulebook.markdown import as_markdown
from zerotable.signalzero import Rulings
from zerotable.web.rulebook.documents import html_file

# Each sentence that has a ruling's number in it, wherever it stands.
SENTENCES = {
    "success_total": r"(\d+) or more (?:succeeds|wins)",
    "tier_two_total": r"Tier 2 starts at (\d+)",
    "tier_step": r"Every (\d+) more",
    "extra_bad_below": r"[Uu]nder (\d+) is extra bad|on a total of (\d+) or more",
    "points_per_coin": r"every full (\d+) points",
    "free_groups": r"Keep (\d+) groups? free, plus",
    "group_cost": r"further group costs (\d+)¤|That cost (\d+)¤",
    "extra_trait_cost": r"Pay (\d+)¤ for each Reputation",
    "opponent_trait_cost": r"Pay (\d+)¤ for each of the opponent",
    "pay_cap": r"at most (\d+)¤",
}


def section(rulings, title):
    found = booklet("signal", HouseRules(signal=rulings))
    return next(one for one in found.sections if one.title == title).blocks


def all_text(rulings):
    steps = [step.as_data() for step in lesson_for(rulings).steps]
    words = [text for step in steps for text in step.values() if isinstance(text, str)]
    return "\n".join([as_markdown(booklet("signal", HouseRules(signal=rulings))), *words])


def said_of(key, text):
    return {int("".join(found.groups(""))) for found in re.finditer(SENTENCES[key], text)}


@pytest.mark.parametrize("seed", range(12))
def test_every_number_is_that_of_the_rules_in_force(seed):
    rulings = random_rulings(seed)
    text = all_text(rulings)
    for key in SENTENCES:
        assert said_of(key, text) <= {getattr(rulings, key)}, key
    rows = re.findall(r"^\| (\d+)(?:–(\d+))? \| (Extra bad|Failure|Tier \d+) \|", text, re.M)
    assert len(rows) >= 6
    for low, high, result in rows:
        tier = int({"Extra bad": "-1", "Failure": "0"}.get(result, result[5:]))
        assert rulings.tier(int(low)) == rulings.tier(int(high or low)) == tier

    (table,) = section(rulings, "An example")[3].tables
    piles = section(rulings, "An example")[1].piles
    dice = [face for pile in piles for face in pile.faces]
    play = {name: re.findall(r"\d+", faces) for name, faces, *_ in table.rows}
    named = [name for name in play if name not in rulings.standard_aspects]
    pool = signalzero.plain_pool(len(dice), rulings=rulings)
    outcome = signalzero.resolve(signalzero.roll(pool, named, dice=TypedDice(" ".join(dice))), play)
    for name, _, total, result in table.rows:
        read = outcome.aspects[name]
        words = {-1: "extra bad", 0: "failure", None: f"pays {rulings.pay(read.total)}¤"}
        assert (int(total), result) == (read.total, words.get(read.tier, f"Tier {read.tier}"))
    assert any(result.startswith("Tier") for *_, result in table.rows)


@pytest.mark.parametrize("success", [8, 9, 20, 24])
def test_no_number_of_the_default_rules_is_left(success):
    rulings = Rulings(
        success_total=success,
        tier_two_total=success + 9,
        tier_step=10,
        extra_bad_below=7,
        points_per_coin=2,
        free_groups=2,
        group_cost=3,
        extra_trait_cost=6,
        opponent_trait_cost=7,
        pay_cap=9,
    )
    text = all_text(rulings)
    for key in SENTENCES:
        assert said_of(key, text) == {getattr(rulings, key)}, key
    # Tables and chances are computed, so any number can come up in them.
    prose = re.sub(r"^\|.*|\d+%|\d+ dice", "", text, flags=re.M)
    assert re.findall(r"\b(?:12|13|15|16)\b", prose) == []
    assert set(re.findall(r"\w+ 1¤", prose)) == {"Pays 1¤", "pays 1¤", "for 1¤"}
    assert "1 group" not in prose


def test_the_gms_guide_has_the_exact_odds():
    rulings = Rulings(success_total=11, free_groups=2)
    _, chances, _ = section(rulings, "For the GM")
    for table, skillset in zip(chances.tables, (0, 1, 3), strict=True):
        for size, *cells in table.rows:
            pool = signalzero.plain_pool(int(size), skillset=skillset, rulings=rulings)
            for aspects, cell in enumerate(cells, 1):
                chance = signalzero.odds(pool, dict.fromkeys("ABCD"[:aspects], 1)).chance
                assert abs(Fraction(cell.strip("<>%")) - 100 * chance) <= 1
                assert (cell in ("0%", "100%")) == (chance in (0, 1))


def test_it_tells_changes_from_our_rulings_and_credits_the_authors():
    default = as_markdown(booklet("signal", HouseRules()))
    assert "Nothing in this booklet differs" in default and "author is not known to us" in default
    rules = HouseRules(signal=Rulings(success_total=12, points_per_coin=3, pay_cap=6))
    differs, ours = (
        as_markdown(booklet("signal", rules)).split("## What differs")[1].split("##")[:2]
    )
    assert "succeeds:** 12, which is lower than published" in differs
    assert "leave it open" in differs and "no such limit" in differs
    assert "An empty Aspect is extra bad" in ours and "Points on Currency" not in ours
    assert "Berin Kinsman" in as_markdown(booklet("doublezero", HouseRules()))


def test_doublezeros_reference_has_both_tables_whole():
    rulings = doublezero.Rulings(target_succeeds=False, quality_bands="rounded")
    text = as_markdown(booklet("doublezero", HouseRules(doublezero=rulings)))
    reference = text.split("## Reference")[1]
    assert "| 30 | 30 | 60 | 90 | 120 | 150 | 180 | 210 | 240 | 270 | 300 |" in reference
    assert "| 56 | 01–06 | 07–12 | 13–30 | 31–55 |" in reference
    rows = re.findall(r"^\| \d", reference, re.M)
    assert len(rows) == 29 + len(doublezero.quality_table(rulings))


def test_the_largest_html_file_is_under_400_kb():
    names = [f"{number}{'雨' * 79}" for number in range(5)]
    rulings = Rulings(
        success_total=260,
        tier_two_total=261,
        tier_step=1,
        extra_bad_below=100,
        group_cost=1000,
        pay_with_bought_groups=False,
        standard_aspects=["Currency", "Reputation", "Advancement", *names],
    )
    assert lesson_for(rulings).lookups["most_dice"] == 60
    edition = Edition(title="雨" * 80, by="雨" * 80, notes="'\n" * 1000)
    size = len(html_file("signal", HouseRules(signal=rulings, edition=edition)).encode())
    assert size < 400_000
