"""No edit overwrites what its sender never saw, and what it leaves alone stays as it now is."""

import pytest

from tests.support.server import example_sheet
from tests.table.playing import ASPECTS, FAME, PLAY, imported, stakeout
from zerotable.errors import Conflict, OverLimit
from zerotable.table.edits import ChangedMeanwhile

RAIN = {"reason": "Heavy rain", "dice": -2}


@pytest.fixture
def edits(gm, ann, bo, detective):
    """By name: a command, its field, what that was, two values for it, and how the first reads."""
    roll = {"roll": stakeout(gm, ann, detective)}
    ready = {"prepared": gm.do("signal_prepare", label="Tail", aspects=["Wit"])["prepared"]["id"]}
    gm.do("save_aspects", name="Chase", aspects=["Wit"])
    sheet = {"character": detective}

    def edit(kind, target, field, was, first, second, shown, *, nest=None):
        def send(value, seen=None):
            seen = seen or (was if kind == "tell_story" else {field: was})
            return gm.do(kind, **target, **{nest or field: value}, was=seen)

        return send, first, second, shown

    def trait(first, second, shown, key="changes"):
        def send(value, seen=None):
            seen = seen or example_sheet("detective", equipment={"Car": 1})
            known = {"equipment": ["Car"]}
            return gm.do("edit_character", **sheet, **{key: value}, known=known, was=seen)

        return send, first, second, shown

    def kit(**changes):
        return {"equipment": changes}

    costs = [{"group_cost": cost} for cost in (1, 2, 3)]
    sides = [[{"seat": ann.id, "situation": RAIN}], [{"seat": bo.id}]]
    return {
        "story": edit("tell_story", roll, "story", "", "x" * 900, "Mine", f'"{"x" * 900}"'),
        "expenses": edit("amend", roll, "expenses", 4, 7, 9, "expenses became 7"),
        "Aspects": edit("amend", roll, "aspects", ASPECTS, ["Wit"], ["Luck"], "became Wit"),
        "seat": edit("rename_seat", {"seat": ann.id}, "name", "Ann", "Anna", "Annie", '"Anna"'),
        "table": edit("change_table", {}, "name", "Friday night", "Sat", "Sun", '"Sat"'),
        "ruling": edit(
            "change_table", {}, "rulings", *costs, 'group" became 2', nest="ruling_changes"
        ),
        "set": edit("save_aspects", {"name": "chase"}, "aspects", ["Wit"], ["A"], [], "became A"),
        "label": edit("signal_prepare", ready, "label", "Tail", "Chase", "Follow", '"Chase"'),
        "rollers": edit(
            "signal_prepare", ready, "rollers", [], *sides, "Annie · -2 for Heavy rain"
        ),
        "Rank": trait(kit(Car=3), kit(Car=2), '"Car" became 3'),
        "new trait": trait(kit(Gun=3), kit(Gun=2), '"Gun" became 3'),
        "removal": trait(kit(Car=3), kit(Car=None), '"Car" became 3'),
        "trait's name": trait(kit(Car="Van"), kit(Car="Bus"), '"Car" became "Van"', "renames"),
        "character's name": trait({"name": "Sam"}, {"name": "Max"}, '"Sam"'),
    }


def test_the_second_edit_is_shown_the_first_and_only_then_replaces_it(edits, gm):
    for name, (send, first, second, shown) in edits.items():
        if name in ("removal", "trait's name"):
            detective = gm.view.characters[0].id
            gm.do("edit_character", character=detective, changes={"equipment": {"Car": 1}})
        assert send(first), name
        assert send(first) is None, name  # the same change is no conflict
        before = gm.reader.seq
        with pytest.raises(ChangedMeanwhile) as refusal:
            send(second)
        assert shown in str(refusal.value), name
        assert gm.reader.seq == before
        assert send(second, refusal.value.now), name
    assert imported(gm).view == gm.view


def test_an_amendment_leaves_the_expenses_that_another_device_set(gm, ann, detective):
    roll, was = stakeout(gm, ann, detective), {"aspects": ASPECTS, "expenses": 4}
    gm.do("amend", roll=roll, expenses=9, was=was)
    amended = gm.do("amend", roll=roll, aspects=["Pace"], expenses=4, was=was)
    assert (amended["roll"]["expenses"], amended["note"]) == (9, "Aspects: Pace")


@pytest.mark.parametrize(
    ("aspects", "renames", "kept"),
    [
        (["Speed", "Accuracy", "Luck"], {}, {"Speed": (6,), "Accuracy": (9, 4, 3)}),
        (["Accuracy", "Size", "Luck"], None, {"Accuracy": (9, 4, 3), "Size": (9, 4, 3)}),
        (["Size", "Pace"], {"speed": "Pace"}, {"Pace": (6,), "Size": (9, 4, 3)}),
        (["Size"], {"Speed": "Size"}, {"Size": (6,)}),
    ],
)
def test_dice_follow_only_an_aspect_that_is_renamed(gm, ann, detective, aspects, renames, kept):
    roll = stakeout(gm, ann, detective)
    ann.service.place(ann.who, roll, lambda _: PLAY)
    gm.do("amend", roll=roll, aspects=aspects, renames=renames)
    gm.do("amend", roll=roll, expenses=1)
    assert ann.reader.drafts == {roll: kept | {"Currency": (6,)}}


def test_an_update_from_a_file_does_not_undo_a_rank_that_was_just_won(gm, ann, detective):
    was = ann.sheet(detective)
    gm.do("edit_character", character=detective, changes={"attributes": {"Cunning": 4}})
    with pytest.raises(ChangedMeanwhile, match='"Cunning" became 4'):
        ann.do("edit_character", character=detective, sheet=example_sheet("detective"), was=was)


@pytest.mark.parametrize("game", ["signal", "doublezero"])
def test_a_call_takes_what_its_prepared_roll_has_become(gm, ann, game):
    who = {"rollers": [{"seat": ann.id}], "aspects": ["Wit"]}
    terms = {"label": "Tail", "visibility": "public"}
    terms |= who if game == "signal" else {"seats": [ann.id]}
    ready = gm.do(f"{game}_prepare", **terms)["prepared"]["id"]
    gm.do(f"{game}_prepare", prepared=ready, visibility="private", was={"visibility": "public"})
    call = gm.do(f"{game}_call", **terms | {"label": "Tail him"}, prepared=ready, was=terms)["call"]
    assert (call["label"], call["visibility"]) == ("Tail him", "private")


@pytest.mark.parametrize("was", [None, {"label": "Tail"}])
@pytest.mark.parametrize("game", ["signal", "doublezero"])
def test_a_prepared_roll_whose_player_has_left_never_becomes_everyones(gm, ann, bo, game, was):
    terms = {"aspects": ["Wit"]} if game == "signal" else {}
    who = {"rollers": [{"seat": ann.id}]} if game == "signal" else {"seats": [ann.id]}
    ready = gm.do(f"{game}_prepare", label="Tail", **terms, **who)["prepared"]["id"]
    gm.do("remove_seat", seat=ann.id)
    nobody = dict.fromkeys(who, ())
    gm.do(f"{game}_prepare", prepared=ready, label="Chase", **terms, **nobody, was=was)
    with pytest.raises(Conflict, match='"Chase" was for a player who has left'):
        gm.do("call_prepared", prepared=ready)


@pytest.mark.parametrize("has_left", [False, True])
def test_whoever_rolls_in_anothers_place_gets_that_sides_terms(gm, ann, bo, has_left):
    rollers = [{"seat": ann.id, "situation": RAIN}, {"seat": bo.id}]
    ready = gm.do("signal_prepare", label="Duel", aspects=["Wit"], opposed=True, rollers=rollers)
    cy = gm.join("Cy")
    if has_left:
        gm.do("remove_seat", seat=ann.id)
    gm.do("call_prepared", prepared=ready["prepared"]["id"], seats=[bo.id, cy.id])
    given = {call.seat: call.situation and call.situation.dice for call in gm.view.calls}
    assert given == {bo.id: None, cy.id: -2}


def test_a_text_that_is_too_long_is_told_how_much_is_over(ann, detective):
    with pytest.raises(OverLimit, match="That is 400 too many"):
        ann.do("add_note", text="x" * 2_400)
    with pytest.raises(OverLimit, match="That is 501 too many"):
        ann.do("write_notes", character=detective, notes=f"{'x' * 2_400}\n{'y' * 100}")


@pytest.fixture
def famous(ann):
    reputations, marks = {FAME: 4, "Feared": 1}, {"reputations": {FAME: 2}}
    return ann.character("detective", reputations=reputations, marks=marks)


@pytest.mark.parametrize(
    "edit",
    [
        {"changes": {"reputations": {FAME: None}}},
        {"renames": {"reputations": {FAME: None}}},
        {"renames": {"reputations": {FAME: None, "Feared": FAME}}},
        {"sheet": example_sheet("detective", reputations={"Has-been": 4})},
    ],
)
def test_no_edit_drops_marks(ann, famous, edit):
    with pytest.raises(Conflict, match=r"The marks on .Seattle.*\(2\).*Rename that Reputation"):
        ann.do("edit_character", character=famous, **edit)


@pytest.mark.parametrize(
    ("edit", "name"),
    [
        ({"sheet": example_sheet("detective", reputations={FAME.upper(): 5})}, FAME.upper()),
        ({"renames": {"reputations": {FAME: None}}, "changes": {"reputations": {FAME: 1}}}, FAME),
        ({"renames": {"reputations": {FAME: "Feared", "Feared": FAME}}}, "Feared"),
    ],
)
def test_marks_stay_with_a_reputation_that_stays(ann, famous, edit, name):
    ann.do("edit_character", character=famous, **edit)
    assert ann.sheet(famous)["marks"]["reputations"] == {name: 2}
