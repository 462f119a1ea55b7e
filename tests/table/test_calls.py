"""Calls, approval, consent and opposed rolls in Signal Zero."""

import pytest

from tests.table.playing import ADULATORY, ASPECTS, TRAITS, stakeout
from zerotable.errors import (
    Ambiguous,
    Conflict,
    IllegalPlay,
    NotAllowed,
    NotFound,
    OverLimit,
    UnknownName,
)


@pytest.fixture
def ask(ann, detective):
    def roll(**changes):
        terms = {"character": detective, "use": TRAITS, "aspects": ASPECTS} | changes
        return ann.do("signal_roll", **terms)

    return roll


@pytest.fixture
def drink(bo):
    """The Baggage of Bo's character."""
    return {"name": "alcoholic", "character": bo.character("detective", name="The Rival")}


def call_on(gm, *seats, **terms):
    rollers = [{"seat": seat.id} for seat in seats]
    gm.do("signal_call", **{"rollers": rollers, "aspects": ["Wit"]} | terms)
    return [call.id for call in gm.view.calls][-len(seats) :]


def test_a_call_overrules_the_players_terms_and_is_answered_once(gm, ann, ask):
    (call,) = call_on(gm, ann, expenses=4, standard=False, label="Haggle")
    with pytest.raises(IllegalPlay, match="names the opponent's traits"):
        ask(call=call, against=[ADULATORY])
    roll = ask(call=call, expenses=0, label="Mine", visibility="private")["roll"]
    assert (roll["expenses"], roll["label"], roll["visibility"]) == (4, "Haggle", "public")
    assert (roll["aspects"], roll["standard_aspects"]) == ([{"name": "Wit", "decides": ""}], [])
    ann.do("confirm", roll=roll["id"], play={})
    with pytest.raises(NotFound, match="answered or cancelled"):
        ask(call=call)


def test_only_the_gm_cancels_the_gms_call(gm, ann, bo):
    (call,) = call_on(gm, ann)
    with pytest.raises(NotAllowed):
        bo.do("signal_roll", call=call, pool=3)
    with pytest.raises(NotAllowed):
        ann.do("cancel_call", call=call)
    gm.do("cancel_call", call=call)
    assert not ann.view.calls


def test_the_gm_answers_for_an_absent_player_with_that_players_character(gm, ann, drink, detective):
    (call,) = call_on(gm, ann)
    with pytest.raises(NotAllowed, match="not a character of the player"):
        gm.do("signal_roll", call=call, character=drink["character"], use=TRAITS)
    rolled = gm.do("signal_roll", call=call, character=detective, use=TRAITS)
    assert (rolled["by"], rolled["roll"]["seat"]) == (gm.id, ann.id)


def test_with_approval_on_no_dice_fall_and_nothing_is_paid_before_the_gms_yes(
    gm, ann, bo, ask, detective
):
    gm.do("change_table", approval=True)
    call = ask(use=[*TRAITS, "Camera"])["call"]["id"]
    with pytest.raises(Conflict, match="still waits"):
        ask(call=call)
    for player in ann, bo:
        with pytest.raises(NotAllowed):
            player.do("approve", call=call)
    assert (ann.view.open_rolls, ann.purse(detective)) == ((), 5)
    with pytest.raises(IllegalPlay, match="plays Signal Zero"):
        gm.do("approve", call=call, edge=3)
    gm.do("approve", call=call, aspects=["Nerve"], expenses=2)
    with pytest.raises(Conflict, match="approved already"):
        gm.do("approve", call=call)
    roll = ask(call=call, use=[*TRAITS, "Camera", "Car"])["roll"]
    assert (len(roll["dice"]), roll["aspects"][0]["name"], roll["expenses"]) == (11, "Nerve", 2)
    assert ann.purse(detective) == 4


def test_a_player_can_withdraw_a_request(gm, ann, bo, ask):
    gm.do("change_table", approval=True)
    call = ask()["call"]["id"]
    with pytest.raises(NotAllowed):
        bo.do("cancel_call", call=call)
    assert ann.do("cancel_call", call=call)["call"]["status"] == "cancelled"


@pytest.mark.parametrize("consenter", ["bo", "gm"])
def test_another_players_trait_takes_their_consent_or_the_gms(request, bo, ask, drink, consenter):
    call = ask(against=[drink])["call"]
    assert call["waiting_for"] == [bo.id]
    with pytest.raises(NotAllowed):
        bo.do("approve", call=call["id"], expenses=99)
    request.getfixturevalue(consenter).do("approve", call=call["id"])
    source = ask(call=call["id"])["roll"]["sources"][-1]
    assert (source["name"], source["dice"]) == ("Alcoholic", 3)


def test_a_player_can_refuse_consent(bo, ask, drink):
    call = ask(against=[drink])["call"]["id"]
    bo.do("cancel_call", call=call)
    with pytest.raises(NotFound):
        ask(call=call)


def test_a_players_consent_is_not_the_gms_approval(gm, bo, ask, drink):
    gm.do("change_table", approval=True)
    call = ask(against=[drink])["call"]["id"]
    assert bo.do("approve", call=call)["call"]["waiting_for"] == [gm.id]


def test_the_gm_decides_where_no_other_player_can(gm, ann, bo, ask, drink):
    own = {"name": "Alcoholic", "character": ann.character("detective", name="The Partner")}
    asked = [
        ask(against=[ADULATORY]),
        ask(against=[own]),
        ask(against=[drink], visibility="private"),
    ]
    gm.do("remove_seat", seat=bo.id)
    asked.append(ask(against=[drink]))
    assert [event["call"]["waiting_for"] for event in asked] == [[gm.id]] * 4


def test_a_call_cannot_set_a_players_only_character_against_itself(gm, ann, detective):
    rollers = [{"seat": ann.id, "against": [{"name": "Alcoholic", "character": detective}]}]
    with pytest.raises(IllegalPlay, match="its own opponent"):
        gm.do("signal_call", rollers=rollers, aspects=["Speed"])


def test_only_an_opponents_reputations_and_baggage_can_be_used(ask, drink, detective):
    with pytest.raises(UnknownName):
        ask(against=[drink | {"name": "Binoculars"}])
    with pytest.raises(IllegalPlay, match="its own opponent"):
        ask(against=[drink | {"character": detective}])
    with pytest.raises(IllegalPlay, match="needs its Rank"):
        ask(against=[{"name": "Vain"}])
    with pytest.raises(Conflict, match="at Rank 3, not 9"):
        ask(against=[drink | {"rank": 9}])
    with pytest.raises(Ambiguous):
        ask(against=[drink, drink])
    with pytest.raises(NotAllowed, match="conceal"):
        ask(against=[drink | {"concealed": True}])


def test_typed_dice_wait_for_the_approval_too(gm, ask):
    gm.do("change_table", approval=True, typed_dice=True)
    with pytest.raises(IllegalPlay, match="waits for approval"):
        ask(dice="10x9")


def test_two_opposed_rolls_share_a_contest(gm, ann, bo):
    with pytest.raises(IllegalPlay, match="two rollers"):
        call_on(gm, ann, opposed=True)
    calls = call_on(gm, ann, bo, opposed=True)
    for player, call in zip((ann, bo), calls, strict=True):
        player.do("signal_roll", call=call, pool=5)
    assert [roll.contest for roll in ann.view.open_rolls] == [calls[0]] * 2


def test_a_player_can_oppose_a_roll_that_stands(gm, ann, bo, ask):
    first = ask()["roll"]["id"]
    ann.do("confirm", roll=first, play={})
    assert bo.do("signal_roll", pool=4, aspects=ASPECTS, opposes=first)["roll"]["contest"] == first
    gm.do("undo", roll=first)
    with pytest.raises(Conflict, match="undone"):
        ask(opposes=first)


def test_a_concealed_name_comes_out_only_when_the_gm_asks(gm, ann, detective):
    secret = ADULATORY | {"concealed": True}
    roll = stakeout(gm, ann, detective, against=secret, visibility="private")
    gm.do("reveal", roll=roll)
    with pytest.raises(Conflict, match="public already"):
        gm.do("reveal", roll=roll)
    assert "Adulatory" not in repr((ann.log, ann.view))
    gm.do("reveal", roll=roll, traits=True)
    assert ann.view.open_rolls[0].sources[-1].name == "Adulatory"


def test_a_signal_zero_roll_is_never_blind(gm, ann, ask):
    with pytest.raises(IllegalPlay, match="cannot be blind"):
        ask(visibility="blind")
    with pytest.raises(IllegalPlay, match="cannot be blind"):
        call_on(gm, ann, visibility="blind")


def test_a_call_is_on_each_seated_player_once_and_at_most_ten_wait(gm, ann):
    for rollers in [], [{"seat": ann.id}] * 2:
        with pytest.raises(IllegalPlay):
            call_on(gm, rollers=rollers)
    with pytest.raises(NotFound):
        call_on(gm, rollers=[{"seat": ann.id}, {"seat": 99}])
    for _ in range(10):
        call_on(gm, ann)
    with pytest.raises(OverLimit, match="10 rolls waiting for Ann"):
        call_on(gm, ann)


def test_the_gm_keeps_one_roll_open_for_each_non_player_character(gm):
    one, two = gm.character("detective"), gm.character("detective", name="Two")
    for npc in one, two:
        gm.do("signal_roll", character=npc, use=TRAITS, aspects=ASPECTS)
    with pytest.raises(Conflict):
        gm.do("signal_roll", character=one, use=TRAITS, aspects=ASPECTS)


def test_sets_of_aspects_are_saved_replaced_and_deleted_for_the_gm_alone(gm, ann):
    gm.do("save_aspects", name="Tailing", aspects=ASPECTS)
    gm.do("save_aspects", name="tailing", aspects=[{"name": "Nerve", "decides": "who blinks"}])
    gm.do("change_table", name="Saturday")
    assert [a.decides for a in gm.view.setup.aspect_sets["tailing"]] == ["who blinks"]
    assert "Nerve" not in repr((ann.log, ann.view))
    gm.do("save_aspects", name="TAILING", aspects=[])
    assert gm.view.setup.aspect_sets == {}
