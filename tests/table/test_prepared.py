"""Prepared rolls: what they keep, what they outlast, and that nobody else can tell."""

import io
import json

import pytest

from tests.table.playing import ASPECTS, TRAITS, new_table
from zerotable.errors import Ambiguous, BadFile, Conflict, IllegalPlay, NotFound, OverLimit
from zerotable.service.exports import export
from zerotable.table import archive
from zerotable.table.prepared import MAX_PREPARED

STAKEOUT = {
    "label": "Watch the husband",
    "aspects": [{"name": "Speed", "decides": "how soon"}, "Size"],
    "expenses": 4,
    "standard": False,
    "against": [{"name": "Adulatory", "rank": 2, "concealed": True}],
    "situation": {"reason": "Heavy rain", "dice": -2},
    "visibility": "private",
}
CHASE = {"label": "Lose the tail", "skill": "Driving", "edge": 3, "visibility": "blind"}
TERMS = {"signal": STAKEOUT, "doublezero": CHASE}
both_games = pytest.mark.parametrize("game", TERMS)


def prepare(gm, **changes):
    game = gm.view.setup.game
    return gm.do(f"{game}_prepare", **TERMS[game] | changes)["prepared"]["id"]


def labels(gm):
    return "".join(one.label for one in gm.view.prepared)


def on(game, seat):
    return {"rollers": [{"seat": seat.id}]} if game == "signal" else {"seats": [seat.id]}


@pytest.fixture
def husband(gm):
    return gm.character("detective", name="The Husband", baggage={"Adulatory": 2})


@both_games
def test_a_player_cannot_tell_a_prepared_call_from_one_made_on_the_spot(game):
    def seen_by_ann(prepared):
        gm = new_table(game)
        ann, ready = gm.join("Ann"), prepare(gm, visibility="public")
        if prepared:
            gm.do("call_prepared", prepared=ready)
        else:
            gm.do(f"{game}_call", **TERMS[game] | on(game, ann) | {"visibility": "public"})
        assert gm.view.prepared[0].called == prepared
        log = [event.model_dump(exclude={"at"}) for event in ann.log]
        return log, ann.view, ann.reader.seq, gm.view.calls

    assert seen_by_ann(True) == seen_by_ann(False)


@both_games
def test_preparing_changes_nothing_that_a_player_is_sent(gm, ann):
    before = ann.view, ann.log, "".join(export(ann.reader, "json"))
    first, second = prepare(gm), prepare(gm)
    gm.do("move_prepared", prepared=second, place=1)
    gm.do("remove_prepared", prepared=first)
    assert (ann.view, ann.log, "".join(export(ann.reader, "json"))) == before


@both_games
def test_the_order_is_the_gms_and_outlasts_edits_and_calls(gm, ann):
    a, b, c, _ = (prepare(gm, label=label) for label in "abcd")
    gm.do("move_prepared", prepared=c, place=1)
    gm.do("move_prepared", prepared=a, place=99)
    assert labels(gm) == "cbda"
    assert gm.do("move_prepared", prepared=b, place=2) is None
    gm.do("remove_prepared", prepared=c)
    prepare(gm, label="B", prepared=b)
    gm.do("call_prepared", prepared=b)
    assert labels(gm) == "Bda"
    with pytest.raises(NotFound, match="no such prepared roll"):
        gm.do("call_prepared", prepared=c)


@both_games
def test_prepared_rolls_come_back_from_the_gms_export(gm, ann):
    first, second, third = (prepare(gm, label=label) for label in "abc")
    gm.do("move_prepared", prepared=third, place=1)
    gm.do("call_prepared", prepared=first)
    gm.do("remove_prepared", prepared=second)
    state, _ = archive.read(io.BytesIO("".join(export(gm.reader, "json")).encode()))
    assert [(one.label, one.called) for one in state.prepared.values()] == [
        ("c", False),
        ("a", True),
    ]
    assert state.model_validate_json(state.model_dump_json()) == state
    assert "GM moved a prepared roll: c" in "".join(export(gm.reader, "markdown"))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"aspects": []}, "no Aspect"),
        ({"against": [{"name": "Adulatory"}]}, "in its prepared roll has no Rank"),
        ({"id": 77}, "makes prepared 77"),
        ({"removed": True}, "removed already"),
    ],
)
def test_a_damaged_prepared_roll_is_not_imported(gm, damage, cause):
    prepare(gm)
    whole = json.loads("".join(export(gm.reader, "json")))
    whole["events"][-1]["prepared"] |= damage
    with pytest.raises(BadFile, match=cause):
        archive.read(io.BytesIO(json.dumps(whole).encode()))


def test_it_follows_an_opponent_whose_name_trait_and_rank_change(gm, ann, husband):
    ready = prepare(gm, against=[{"character": husband, "name": "adulatory"}])
    changes = {"name": "Mr Hale", "baggage": {"Vain": 3}}
    renames = {"baggage": {"Adulatory": "Vain"}}
    gm.do("edit_character", character=husband, renames=renames, changes=changes)
    assert gm.view.prepared[0].lost_traits == ()
    (trait,) = gm.do("call_prepared", prepared=ready)["call"]["against"]
    assert (trait["name"], trait["rank"], trait["character"]) == ("Vain", 3, husband)
    assert ann.view.calls[0].against[0].character is None


@pytest.mark.parametrize(
    ("command", "fields"),
    [("remove_character", {}), ("edit_character", {"changes": {"baggage": {"Adulatory": None}}})],
)
def test_a_trait_that_has_left_its_sheet_stays_as_prepared(gm, ann, husband, command, fields):
    ready = prepare(gm, against=[{"character": husband, "name": "Adulatory", "concealed": True}])
    gm.do(command, character=husband, **fields)
    assert gm.view.prepared[0].lost_traits == ("Adulatory",)
    (trait,) = gm.do("call_prepared", prepared=ready)["call"]["against"]
    assert (trait["name"], trait["rank"], trait["concealed"]) == ("Adulatory", 2, True)


def test_an_aspect_that_has_become_standard_stays_the_gms(gm, ann, detective):
    ready = prepare(gm, aspects=ASPECTS, standard=True)
    gm.do("change_table", ruling_changes={"standard_aspects": ["Currency", "Speed"]})
    call = gm.do("call_prepared", prepared=ready)["call"]["id"]
    roll = ann.do("signal_roll", call=call, character=detective, use=TRAITS)["roll"]
    assert (len(roll["aspects"]), roll["standard_aspects"]) == (3, ["Currency"])
    with pytest.raises(Ambiguous, match='"Speed" is a standard Aspect'):
        prepare(gm, aspects=ASPECTS, standard=True)


@pytest.mark.parametrize("game", ["doublezero"])
def test_it_follows_a_skill_that_is_renamed(gm, ann):
    agent, ready = ann.character("agent"), prepare(gm)
    ann.do("edit_character", character=agent, renames={"skills": {"Driving": "Piloting"}})
    assert gm.do("call_prepared", prepared=ready)["call"]["skill"] == "Piloting"


@both_games
def test_one_for_a_player_who_left_is_not_called_on_everyone(game, gm, ann, bo):
    ready = prepare(gm, **on(game, ann))
    gm.do("remove_seat", seat=ann.id)
    with pytest.raises(Conflict, match=r"a player who has left\. Say who rolls"):
        gm.do("call_prepared", prepared=ready)
    assert gm.do("call_prepared", prepared=ready, seats=[bo.id])["call"]["seat"] == bo.id


def test_each_side_of_an_opposed_roll_keeps_its_own_terms(gm, ann, bo):
    rollers = [{"seat": ann.id, "situation": "High ground=1"}, {"seat": bo.id}]
    gm.do("call_prepared", prepared=prepare(gm, rollers=rollers, opposed=True))
    first, second = gm.view.calls
    assert (first.situation.dice, second.situation.dice) == (1, -2)
    assert first.contest == second.contest == first.id


@both_games
def test_a_prepared_roll_needs_a_label_and_has_a_limit(gm):
    with pytest.raises(IllegalPlay, match="found by its label"):
        prepare(gm, label=" ")
    last = [prepare(gm) for _ in range(MAX_PREPARED)][-1]
    with pytest.raises(OverLimit, match="limit is 100 prepared rolls"):
        prepare(gm)
    prepare(gm, label="Still editable", prepared=last)
