"""Signal Zero from dice to ledger. `purse` checks each figure against the ledger."""

from collections import Counter

import pytest

from tests.table.playing import ADULATORY, DICE, FAME, PLAY, TRAITS, stakeout
from zerotable.errors import (
    CannotAfford,
    Conflict,
    IllegalPlay,
    NotAllowed,
    OutOfRange,
    OverLimit,
    UnknownName,
)
from zerotable.service import signal
from zerotable.table.signal.records import SignalRoll

WITH_CAMERA = {"use": [*TRAITS, "Camera"], "dice": f"{DICE} 10"}
MARKED = {"Reputation": [9, 9], "Advancement": [7, 6]}  # Tier 2 and Tier 1
NO_MARKS = {"advancement": 0, "reputations": {}}


def test_the_published_example_ends_two_coins_up(gm, ann, detective):
    done = ann.do("confirm", roll=stakeout(gm, ann, detective), play=PLAY)
    tiers = {name: pile["tier"] for name, pile in done["roll"]["result"]["aspects"].items()}
    assert [tiers[name] for name in ("Speed", "Accuracy", "Size", "Currency")] == [0, 2, 2, None]
    assert done["entry"]["amounts"] == {"pay": 6, "expenses": -4}
    assert done["words"]["settled"] == ["6¤ pay − 4¤ expenses = +2¤"]
    assert ann.purse(detective) == 7


def test_traits_are_paid_at_the_roll_and_groups_at_its_confirmation(gm, ann, detective):
    roll = stakeout(gm, ann, detective, **WITH_CAMERA)
    assert ann.purse(detective) == 4
    result = ann.do("confirm", roll=roll, play=PLAY | {"Speed": [6, 10]})["roll"]["result"]
    assert result["amounts"] == {"pay": 6, "traits": -1, "groups": -1, "expenses": -4}
    assert (result["spent"], result["bought_groups"], result["net"]) == (2, 1, 0)
    assert ann.purse(detective) == 5


@pytest.mark.parametrize("play", [{}, PLAY, PLAY | {"Speed": [6, 7]}, {"Currency": [3]}])
def test_the_boards_look_ups_add_up_to_what_confirming_moves(gm, ann, detective, play):
    roll = stakeout(gm, ann, detective, **WITH_CAMERA)
    lookups = ann.reader.ask(signal.lookups, roll)
    expected = Counter(lookups.amounts_by_groups[len(set().union(*play.values()))])
    for aspect, read_as in lookups.read_as.items():
        expected.update(lookups.totals[read_as][sum(play.get(aspect, ()))].amounts)
    assert ann.do("confirm", roll=roll, play=play)["entry"]["amounts"] == expected


def test_a_result_that_was_stored_with_only_its_sums_gets_its_amounts(gm, ann, detective):
    roll = stakeout(gm, ann, detective, **WITH_CAMERA)
    stored = ann.do("confirm", roll=roll, play=PLAY | {"Speed": [6, 10]})["roll"]
    amounts = stored["result"].pop("amounts")
    assert SignalRoll.model_validate(stored).result.amounts == amounts


def test_a_rolls_own_pay_cannot_buy_its_groups(gm, ann, detective):
    roll = stakeout(gm, ann, detective)
    gm.do("change_purse", character=detective, amount=-5)
    with pytest.raises(CannotAfford, match=r"Keeping 5 groups costs 1¤ \(4 are free\)"):
        ann.do("confirm", roll=roll, play=PLAY | {"Currency": [6, 7]})
    assert ann.purse(detective) == 0


def test_a_character_in_debt_can_roll_but_cannot_buy(gm, ann, detective):
    gm.do("change_purse", character=detective, amount=-8, note="rent")
    with pytest.raises(CannotAfford):
        stakeout(gm, ann, detective, **WITH_CAMERA)
    roll = stakeout(gm, ann, detective)
    with pytest.raises(CannotAfford):
        gm.do("add_trait", roll=roll, trait="Camera")
    ann.do("confirm", roll=roll, play={})
    assert ann.purse(detective) == -7


def test_a_void_refunds_every_trait_and_ends_the_roll(gm, ann, detective):
    roll = stakeout(gm, ann, detective, **WITH_CAMERA)
    gm.do("add_trait", roll=roll, trait="car")
    assert ann.purse(detective) == 3
    assert gm.do("void", roll=roll)["entry"]["amounts"] == {"refund": 2}
    for seat, kind, fields in (gm, "void", {}), (gm, "undo", {}), (ann, "confirm", {"play": {}}):
        with pytest.raises(Conflict, match="voided"):
            seat.do(kind, roll=roll, **fields)
    assert ann.purse(detective) == 5


def test_undoing_twice_refunds_once_and_the_log_shows_both(gm, ann, detective):
    roll = stakeout(gm, ann, detective, **WITH_CAMERA)
    with pytest.raises(Conflict, match="Void it"):
        gm.do("undo", roll=roll)
    ann.do("confirm", roll=roll, play=MARKED)
    assert ann.purse(detective) == 0
    gm.do("undo", roll=roll)
    with pytest.raises(Conflict, match="undone already"):
        gm.do("undo", roll=roll)
    assert (ann.purse(detective), ann.sheet(detective)["marks"]) == (5, NO_MARKS)
    assert [e.type for e in ann.log if e.roll] == ["rolled", "roll_confirmed", "roll_undone"]


def test_an_undo_can_leave_a_debt(gm, ann, detective):
    roll = stakeout(gm, ann, detective)
    ann.do("confirm", roll=roll, play=PLAY)
    gm.do("change_purse", character=detective, amount=-7)
    gm.do("undo", roll=roll)
    assert ann.purse(detective) == -2


def test_an_amendment_keeps_the_dice_and_refuses_a_play_made_before_it(gm, ann, detective):
    roll = stakeout(gm, ann, detective)
    (before,) = ann.view.open_rolls
    gm.do("amend", roll=roll, aspects=["Speed"], expenses=0)
    assert ann.view.open_rolls[0].dice == before.dice
    with pytest.raises(Conflict, match="just amended"):
        ann.do("confirm", roll=roll, play={}, revision=0)
    with pytest.raises(UnknownName, match="Accuracy"):
        ann.do("confirm", roll=roll, play=PLAY)
    with pytest.raises(IllegalPlay):
        gm.do("amend", roll=roll)
    ann.do("confirm", roll=roll, play={"currency": [9]}, revision=1)
    assert ann.purse(detective) == 14


def test_a_forgotten_trait_adds_only_its_own_dice(gm, ann, detective):
    roll = stakeout(gm, ann, detective, use=TRAITS[:3], dice="10x5")
    free = gm.do("add_trait", roll=roll, trait="Binoculars", dice="0 7")
    assert free["roll"]["dice"] == [5] * 10 + [7, 10]
    assert "entry" not in free
    with pytest.raises(IllegalPlay, match="type none"):
        gm.do("add_trait", roll=roll, trait="Detective", dice="3x9")
    skilled = gm.do("add_trait", roll=roll, trait="Detective")["roll"]
    assert (skilled["free_groups"], len(skilled["dice"])) == (4, 12)
    assert (
        len(gm.do("add_trait", roll=roll, against={"name": "Vain", "rank": 3})["roll"]["dice"])
        == 15
    )


@pytest.mark.parametrize("trait", ["Binoculars", "Cunning", "Alcoholic", "Detective"])
def test_an_added_trait_obeys_the_rules_of_gathering(gm, ann, detective, trait):
    roll = stakeout(gm, ann, detective)
    with pytest.raises(IllegalPlay):
        gm.do("add_trait", roll=roll, trait=trait)


def test_added_traits_stop_at_the_pools_limit(gm):
    roll = gm.do("signal_roll", pool=59, aspects=["Speed"])["roll"]["id"]
    with pytest.raises(OverLimit, match="60 dice"):
        gm.do("add_trait", roll=roll, against=ADULATORY)


def test_a_trait_can_be_added_after_the_rolled_ones_were_renamed_or_lost(gm, ann, detective):
    roll = stakeout(gm, ann, detective)
    renames = {"attributes": {"Cunning": "Guile"}, "reputations": {FAME: "Sleuth"}}
    lost = {"equipment": {"Binoculars": None}}
    ann.do("edit_character", character=detective, renames=renames, changes=lost)
    with pytest.raises(IllegalPlay, match="used twice"):
        gm.do("add_trait", roll=roll, trait="Sleuth")
    assert gm.do("add_trait", roll=roll, trait="Camera")["entry"]["amounts"] == {"traits": -1}


def test_the_gm_turns_marks_into_ranks(gm, ann, detective):
    ann.do("confirm", roll=stakeout(gm, ann, detective), play=MARKED)
    assert ann.sheet(detective)["marks"] == {"advancement": 1, "reputations": {FAME: 2}}
    with pytest.raises(IllegalPlay, match="has 2"):
        gm.do("turn_marks", character=detective, reputation=FAME, marks=3)
    with pytest.raises(IllegalPlay, match="Name the trait"):
        gm.do("turn_marks", character=detective, marks=1)
    with pytest.raises(OutOfRange, match="to 20"):
        gm.do("turn_marks", character=detective, marks=1, trait="Cunning", ranks=18)
    gm.do("turn_marks", character=detective, reputation="seattle’s greatest detective", marks=2)
    gm.do("turn_marks", character=detective, marks=1, trait="skillset:Detective", ranks=2)
    sheet = ann.sheet(detective)
    assert (sheet["reputations"], sheet["skillsets"]) == ({FAME: 5}, {"Detective": 5})
    assert (sheet["marks"], ann.purse(detective)) == (NO_MARKS, 1)


def test_an_undo_leaves_the_ranks_that_its_marks_became(gm, ann, detective):
    roll = stakeout(gm, ann, detective)
    ann.do("confirm", roll=roll, play=MARKED)
    gm.do("turn_marks", character=detective, reputation=FAME, marks=2)
    gm.do("undo", roll=roll)
    sheet = ann.sheet(detective)
    assert (sheet["reputations"], sheet["marks"]) == ({FAME: 5}, NO_MARKS)


def test_marks_follow_a_reputation_through_renames_and_their_undo_finds_them(gm, ann):
    sleuth = ann.character("detective", reputations={"Honest": 1, FAME: 4})

    def rename(old, new):
        ann.do("edit_character", character=sleuth, renames={"reputations": {old: new}})

    roll = stakeout(gm, ann, sleuth)
    rename(FAME, "Famous")
    ann.do("confirm", roll=roll, play=MARKED)
    rename("Famous", "Notorious")
    gm.do("turn_marks", character=sleuth, marks=1, trait="Cunning")
    rename("Notorious", "Retired")
    assert ann.sheet(sleuth)["marks"]["reputations"] == {"Retired": 2}
    gm.do("undo", roll=roll)
    assert ann.sheet(sleuth)["marks"] == NO_MARKS


def test_a_lost_reputation_takes_no_marks(gm, ann, detective):
    roll = stakeout(gm, ann, detective)
    changes = {"reputations": {FAME: None, "Honest": 1, "Cheap": 1}}
    ann.do("edit_character", character=detective, changes=changes)
    assert ann.reader.ask(signal.lookups, roll).mark == "Honest"
    ann.do("confirm", roll=roll, play=MARKED, mark="cheap")
    assert ann.sheet(detective)["marks"]["reputations"] == {"Cheap": 2}


def test_a_new_players_ledger_has_the_undo_of_a_private_roll_but_not_the_roll(
    gm, ann, bo, detective
):
    roll = stakeout(gm, ann, detective, visibility="private")
    with pytest.raises(Conflict, match="has a roll open"):
        gm.do("give_character", character=detective, seat=bo.id)
    ann.do("confirm", roll=roll, play=PLAY)
    gm.do("give_character", character=detective, seat=bo.id)
    assert bo.purse(detective) == 7
    gm.do("undo", roll=roll, note="SECRET")
    assert bo.purse(detective) == gm.purse(detective) == 5
    assert not any(event.roll or "SECRET" in event.note for event in bo.log)
    assert "currency" not in ann.sheet(detective)


def test_a_removed_characters_roll_can_still_be_undone(gm, ann, detective):
    roll = stakeout(gm, ann, detective)
    ann.do("confirm", roll=roll, play=PLAY)
    gm.do("remove_character", character=detective)
    assert "entry" not in gm.do("undo", roll=roll)


@pytest.mark.parametrize("changes", [{"currency": 99}, {"Marks": {"advancement": 9}}])
def test_no_edit_reaches_the_purse_or_the_marks(gm, detective, changes):
    with pytest.raises(NotAllowed, match="ledger"):
        gm.do("edit_character", character=detective, changes=changes)


def test_a_grant_and_an_edit_made_from_the_same_sheet_both_hold(gm, ann, detective):
    gm.do("change_purse", character=detective, amount=2)
    edit = ann.do("edit_character", character=detective, changes={"skillsets": {"detective": 4}})
    assert edit["text"] == "Ann edited The Detective: Detective 3 → 4"
    assert (ann.purse(detective), ann.sheet(detective)["skillsets"]) == (7, {"Detective": 4})


def test_an_open_roll_and_a_past_one_keep_the_house_rules_of_their_dice(gm, ann, detective):
    roll = stakeout(gm, ann, detective)
    harsh = {"points_per_coin": 3, "extra_trait_cost": 4, "standard_aspects": ["Currency"]}
    gm.do("change_table", rulings=harsh)
    assert gm.do("add_trait", roll=roll, trait="Camera")["entry"]["amounts"] == {"traits": -1}
    assert ann.do("confirm", roll=roll, play=PLAY)["roll"]["result"]["earned"] == 6
    later = ann.do("confirm", roll=stakeout(gm, ann, detective), play=PLAY)["roll"]
    assert (later["result"]["earned"], later["standard_aspects"]) == (2, ["Currency"])
    gm.do("undo", roll=roll)
    assert ann.purse(detective) == 5 + 2 - 4


@pytest.mark.parametrize(
    ("more", "earned", "step"),
    [({}, 4, "the most that a roll pays"), ({"Speed": [7]}, 0, "no pay with a bought group")],
)
def test_the_board_and_the_purse_follow_the_limits_on_pay(gm, ann, detective, more, earned, step):
    changed = gm.do("change_table", rulings={"pay_cap": "4", "pay_with_bought_groups": False})
    assert 'one roll pays": 4; "A roll that buys a group still pays": off' in changed["text"]
    roll = stakeout(gm, ann, detective)
    lookups = ann.reader.ask(signal.lookups, roll)
    six = (lookups.totals_once_bought if more else lookups.totals)["Currency"][6]
    assert (six.amounts.get("pay", 0), six.result, six.next) == (earned, f"pays {earned}¤", step)
    assert ann.do("confirm", roll=roll, play=PLAY | more)["roll"]["result"]["earned"] == earned
    assert ann.purse(detective) == 5 + earned - len(more) - 4
    assert 'one roll pays": none' in gm.do("change_table", rulings={"pay_cap": ""})["text"]


def test_an_open_roll_cannot_be_left_for_another(gm, ann, detective):
    second = ann.character("detective", name="The Partner")
    roll = stakeout(gm, ann, detective)
    call = gm.do("signal_call", rollers=[{"seat": ann.id}], aspects=["Speed"])["call"]["id"]
    for again in (
        {"character": detective, "use": TRAITS},
        {"character": second, "use": TRAITS},
        {"pool": 12, "visibility": "private"},
        {"pool": 12, "call": call},
    ):
        with pytest.raises(Conflict, match="has a roll open"):
            ann.do("signal_roll", aspects=["Speed"], **again)
    with pytest.raises(Conflict, match="has a roll open"):
        gm.do("remove_character", character=detective)
    ann.do("edit_character", character=detective, changes={"skillsets": {"Detective": 9}})
    assert [(held.id, held.free_groups) for held in ann.view.open_rolls] == [(roll, 4)]


def test_a_play_uses_only_the_dice_that_were_rolled(gm, ann, detective):
    roll = stakeout(gm, ann, detective)
    with pytest.raises(IllegalPlay, match="Cannot put a third 9 on Size: the roll has 2×9"):
        ann.do("confirm", roll=roll, play={"Speed": [9], "Size": [9, 9]})
