"""DoubleZero at a table."""

import pytest

from zerotable.errors import Conflict, IllegalPlay, NotAllowed, NotFound, UnknownName


@pytest.fixture
def game():
    return "doublezero"


@pytest.fixture
def agent(ann):
    return ann.character("agent")


@pytest.mark.parametrize(
    ("base", "edge", "dice", "roll", "quality"),
    [
        (30, 10, "00+0", 100, "failure"),
        (2, 1, "00+1", 1, "average"),
        (2, 1, "05", 5, "failure"),
        (14, 5, "10+0", 10, "very_good"),
        (18, 5, "90+0", 90, "average"),
    ],
)
def test_percentile_digits_and_automatic_results(gm, base, edge, dice, roll, quality):
    made = gm.do("doublezero_roll", base=base, edge=edge, dice=dice)["roll"]
    assert (made["roll"], made["quality"]) == (roll, quality)


def test_a_skill_brings_its_attribute_and_the_log_has_the_working(gm, ann, agent):
    gm.do("change_table", typed_dice=True)
    words = ann.do("doublezero_roll", character=agent, skill="driving ", dice="06")["words"]
    assert (words["who"], words["result"]) == ("The Agent (Ann)", "Excellent")
    assert words["working"] == [
        "Dexterity 9 + Driving 5",
        "Base Chance 14 × Edge Factor 5 = Target 70",
        "rolled 06",
    ]
    with pytest.raises(UnknownName, match='Did you mean "Driving"'):
        ann.do("doublezero_roll", character=agent, skill="Drivng")


def test_a_roll_has_exactly_one_source_of_its_base_chance(ann, agent):
    for fields in (
        {"character": agent},
        {"skill": "Driving"},
        {"character": agent, "base": 9, "skill": "Driving"},
        {"character": agent, "attribute": "Strength", "skill": "Driving"},
    ):
        with pytest.raises(IllegalPlay):
            ann.do("doublezero_roll", **fields)


def test_a_player_types_dice_only_with_leave_and_never_blind(gm, ann):
    with pytest.raises(NotAllowed, match="Typed dice are off"):
        ann.do("doublezero_roll", base=14, dice="01")
    gm.do("change_table", typed_dice=True)
    assert ann.do("doublezero_roll", base=14, dice="01")["words"]["flags"] == ["typed dice"]
    assert ann.do("doublezero_roll", base=14)["words"]["flags"] == []
    with pytest.raises(IllegalPlay, match="you have seen them"):
        ann.do("doublezero_roll", base=14, dice="01", visibility="blind")


def test_a_call_on_several_sets_each_ones_edge_and_offers_its_skill(gm, ann, bo, agent):
    gm.do("doublezero_call", seats=[ann.id, bo.id], edge=2, skill="Driving")
    hers, his = (call.id for call in gm.view.calls)
    assert ann.do("doublezero_roll", call=hers, character=agent, edge=10)["roll"]["target"] == 28
    assert bo.do("doublezero_roll", call=his, base=9)["roll"]["target"] == 18
    with pytest.raises(NotFound):
        bo.do("doublezero_roll", call=his, base=9)


def test_an_approved_roll_has_the_skill_that_was_asked_and_the_gms_edge(gm, ann, agent):
    gm.do("change_table", approval=True)
    call = ann.do("doublezero_roll", character=agent, skill="Driving", edge=10)["call"]["id"]
    with pytest.raises(Conflict, match="still waits"):
        ann.do("doublezero_roll", call=call)
    with pytest.raises(IllegalPlay, match="plays DoubleZero"):
        gm.do("approve", call=call, expenses=3)
    gm.do("approve", call=call, edge=3)
    assert ann.do("doublezero_roll", call=call, base=30, edge=10)["roll"]["target"] == 42


def test_a_blind_roll_is_the_gms_alone_until_it_is_revealed_with_its_story(gm, ann, bo):
    assert ann.do("doublezero_roll", base=14, visibility="blind") is None
    roll = gm.log[-1].roll
    with pytest.raises(NotFound):
        ann.do("tell_story", roll=roll.id, story="?")
    gm.do("tell_story", roll=roll.id, story="She hears nothing")
    assert not any(event.roll for event in ann.log)
    gm.do("reveal", roll=roll.id)
    (shown,) = (event.roll for event in bo.log if event.roll)
    assert (shown.roll, shown.story) == (roll.roll, "She hears nothing")


def test_new_house_rules_leave_past_rolls_alone(gm):
    before = gm.do("doublezero_roll", base=14, dice="70")["roll"]
    changed = gm.do("change_table", rulings={"target_succeeds": False})
    assert changed["text"] == 'GM changed the table: "A roll equal to the Target succeeds": off'
    assert gm.do("doublezero_roll", base=14, dice="70")["roll"]["quality"] == "failure"
    assert gm.do("tell_story", roll=before["id"], story="Just")["roll"]["quality"] == "average"


def test_skills_follow_a_renamed_attribute_and_an_edit_names_only_what_changed(ann, agent):
    edit = ann.do(
        "edit_character",
        character=agent,
        renames={"attributes": {"dexterity": "Agility"}},
        changes={"skills": {"driving": {"Rating": 6}}},
    )
    assert ann.sheet(agent)["skills"]["Driving"] == {"attribute": "Agility", "rating": 6}
    assert edit["note"] == "Dexterity is now Agility; Driving 5 (Agility) → 6 (Agility)"


def test_the_other_games_commands_are_refused(gm, agent):
    for kind, fields in {
        "signal_roll": {"pool": 3, "aspects": ["Speed"]},
        "signal_call": {"rollers": [{"seat": 1}], "aspects": ["Speed"]},
        "save_aspects": {"name": "Chase", "aspects": ["Speed"]},
        "change_purse": {"character": agent, "amount": 1},
        "turn_marks": {"character": agent, "marks": 1},
    }.items():
        with pytest.raises(IllegalPlay, match="This table plays DoubleZero"):
            gm.do(kind, **fields)
