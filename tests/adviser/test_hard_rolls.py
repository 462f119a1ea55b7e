import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.adviser.plain import NAMES, cp_sat_rank, lines_for, make_roll, random_rulings
from tests.support.parts import need
from zerotable.dice import parse_faces
from zerotable.signalzero import resolve
from zerotable.signalzero.adviser import advice, advise, best_play, solver
from zerotable.signalzero.adviser.ranking import most_successes, most_tiers, rank

# The dice, the Skillset and the budget.
HARD = [
    ("4x2 14x3 1x5 3x6 3x8 3x9", 5, 2),
    ("15x5 15x10", 1, 0),
    ("1x2 2x3 2x4 9x5 1x6 3x8 2x9 10x10", 3, 2),
    ("1x1 1x2 2x3 2x4 11x5 4x9 9x10", 2, 5),
    ("1x4 9x9 20x10", 7, 0),
    ("1x2 12x3 1x5 10x6 1x8 4x9 1x10", 5, 2),
    ("5x2 8x4 7x6 6x8 4x10", 6, 0),
    ("30x9", 0, 0),
    ("3x1 3x2 3x3 3x4 3x5 3x6 3x7 3x8 3x9 3x10", 9, 0),
]
WEIGHTS = [[1] * 10, [1, 1, 1, 1, 9] * 2, [1, 8] * 5, [1, 1, 9] * 3 + [1], [0] * 6 + [1, 2, 3, 4]]


def hard_question(seed, size, **rulings):
    rng = random.Random(seed)
    dice = rng.choices(range(1, 11), WEIGHTS[seed % len(WEIGHTS)], k=size)
    roll = make_roll(dice, 8, rng.randint(2, 9), "Feared", **rulings)
    wanted = rng.sample(roll.all_aspects, rng.choice((0, 2, 10)))
    begun = {}
    for face in rng.sample(dice, rng.choice((0, 3, 10))):
        begun.setdefault(rng.choice(roll.all_aspects), []).append(face)
    wants = [(name, rng.randint(0, 20 if name == "Currency" else 5)) for name in wanted]
    return roll, wants, {"budget": rng.choice((0, 2)), "begun": begun}


@pytest.mark.parametrize(("dice", "skillset", "budget"), HARD)
def test_hard_rolls_of_30_dice_and_8_aspects_are_proven(dice, skillset, budget):
    roll = make_roll(parse_faces(dice), 8, skillset)
    begun = {name: [face] for name, face in zip(NAMES, roll.dice[::4], strict=False)}
    assert best_play(roll, budget=budget).proven
    assert best_play(roll, {"Wit": 6, "Size": 3, "Currency": 9}, budget=budget).proven
    assert best_play(roll, budget=budget, begun=begun).proven


def test_seeded_rolls_of_30_dice_are_proven_with_wants_and_begun_plays():
    for seed in range(60):
        roll, wants, options = hard_question(seed, 30)
        assert best_play(roll, wants, **options).proven, seed


def test_the_dealer_and_the_lattice_agree_on_rolls_too_large_to_enumerate(monkeypatch):
    for seed in range(60):
        rulings = random_rulings(random.Random(seed)) if seed % 2 else {}
        roll, wants, options = hard_question(seed, 18, **rulings)
        ranks = []
        for steps in 100_000, -1:
            monkeypatch.setattr(solver, "QUICK_STEPS", steps)
            ranks.append(rank(best_play(roll, wants, **options).best, lines_for(wants)))
        assert ranks[0] == ranks[1], seed


def test_ranks_equal_cp_sats_on_lopsided_rolls():
    need("ortools")
    from benchmarks.baselines.cpsat_advice import best_rank

    for seed in range(10):
        dice = random.Random(seed).choices(range(1, 11), WEIGHTS[seed % len(WEIGHTS)], k=16)
        roll = make_roll(dice, 4, skillset=2)
        assert cp_sat_rank(best_play(roll, budget=2).best) == best_rank(dice, 3, 4, 2), seed


def test_past_the_work_limit_the_play_is_legal_good_and_called_unproven(monkeypatch):
    roll = make_roll(parse_faces(HARD[2][0]), 8, skillset=5)
    full = most_tiers(best_play(roll).best)
    monkeypatch.setattr(advice, "WORK_LIMIT", 2_000)
    cut = best_play(roll)
    assert not cut.proven
    assert not cut.as_data()["proven"]
    assert resolve(roll, cut.best.play) == cut.best
    harm, won, tiers, _ = cp_sat_rank(cut.best)
    assert (harm, won) == (0, 8)
    assert tiers >= 0.9 * full


@pytest.mark.parametrize("limit", [0, 150, 1_000, 5_000])
def test_running_out_of_work_at_any_point_keeps_the_begun_dice(limit, monkeypatch):
    monkeypatch.setattr(advice, "WORK_LIMIT", limit)
    for seed in range(15):
        roll, wants, options = hard_question(seed, 60)
        play = best_play(roll, wants, **options).best.play
        for name, dice in options["begun"].items():
            assert all(play[name].count(face) >= dice.count(face) for face in dice)


def test_the_largest_roll_under_any_rulings_gets_advice():
    standard = ("Currency", "Reputation", "Advancement", *"ABCDE")
    for seed in range(5):
        rulings = random_rulings(random.Random(seed))
        roll, wants, options = hard_question(seed, 60, standard_aspects=standard, **rulings)
        best = best_play(roll, wants, **options).best
        assert most_successes(best) > 0


def test_threads_get_the_same_advice_as_one_caller():
    rolls = [hard_question(seed, 14)[0] for seed in range(8)]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(advise, rolls)) == [advise(roll) for roll in rolls]
