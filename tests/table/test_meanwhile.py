"""Something changes while a form, a call or a roll waits, and nobody's work is lost."""

import pytest

from tests.support.server import example_sheet
from tests.table.playing import ASPECTS, FAME, PLAY, TRAITS, stakeout
from zerotable.errors import Conflict
from zerotable.service import signal
from zerotable.service.signal import AdviceRequest


def kit(seat, character):
    return seat.sheet(character)["equipment"]


def edit(seat, character, *, renames=None, changes=None, known=("Binoculars", "Camera", "Car")):
    fields = {"renames": renames or {}, "changes": changes or {}, "known": known}
    by_section = {key: {"equipment": value} for key, value in fields.items()}
    return seat.do("edit_character", character=character, **by_section)


@pytest.mark.parametrize("order", [1, -1])
def test_a_rename_and_a_raise_both_hold_in_either_order(ann, detective, order):
    for change in [{"renames": {"Car": "Van"}}, {"changes": {"Car": 3}}][::order]:
        edit(ann, detective, **change)
    assert kit(ann, detective) == {"Binoculars": 2, "Camera": 1, "Van": 3}


def test_a_new_trait_may_take_a_name_that_another_gave_up(ann, detective):
    edit(ann, detective, renames={"Car": "Van"})
    edit(ann, detective, changes={"Car": 2}, known=["Van"])
    assert kit(ann, detective) == {"Binoculars": 2, "Camera": 1, "Van": 1, "Car": 2}


def test_a_raise_does_not_bring_back_a_trait_that_was_just_removed(gm, ann, detective):
    edit(gm, detective, changes={"Car": None})
    with pytest.raises(Conflict, match='"Car" has just been removed'):
        edit(ann, detective, changes={"Car": 3})
    assert edit(ann, detective, renames={"Car": None}) is None


@pytest.mark.parametrize(
    ("renames", "changes", "rank"),
    [({"Camera": "Car"}, {"Car": None}, 1), ({"Car": None, "Camera": "Car"}, {"Car": 4}, 4)],
)
def test_a_trait_takes_the_name_of_one_removed_in_the_same_edit(
    ann, detective, renames, changes, rank
):
    edit(ann, detective, renames=renames, changes=changes)
    assert kit(ann, detective) == {"Binoculars": 2, "Car": rank}


def test_a_whole_sheet_updates_the_traits_and_leaves_the_purse(gm, ann, detective):
    gm.do("change_purse", character=detective, amount=4)
    sheet = example_sheet("detective", currency=99, equipment={"Car": 2})
    note = ann.do("edit_character", character=detective, sheet=sheet)["note"]
    assert note == "Binoculars removed; Camera removed; Car 1 → 2"
    assert ann.purse(detective) == 9


def test_a_save_that_changes_nothing_is_not_logged(gm, ann, detective):
    roll = stakeout(gm, ann, detective)
    saves = {
        "change_table": {"name": "Friday night", "ruling_changes": {"group_cost": "1"}},
        "edit_character": {"character": detective, "changes": {"equipment": {"car": 1}}},
        "rename_seat": {"seat": ann.id, "name": " Ann"},
        "tell_story": {"roll": roll, "story": ""},
        "save_aspects": {"name": "Unknown", "aspects": []},
        "amend": {"roll": roll, "aspects": ASPECTS, "expenses": 4},
    }
    before = gm.reader.seq
    assert [gm.do(kind, **fields) for kind, fields in saves.items()] == [None] * len(saves)
    assert gm.reader.seq == before


def test_a_change_of_one_ruling_leaves_a_later_change_of_another(gm):
    gm.do("change_table", ruling_changes={"group_cost": 3})
    gm.do("change_table", ruling_changes={"standard_aspects": "Currency, Luck"})
    rulings = gm.view.setup.rulings
    assert (rulings.group_cost, rulings.standard_aspects) == (3, ("Currency", "Luck"))


def test_an_approved_roll_outlasts_the_renaming_of_its_traits(gm, ann, detective):
    gm.do("change_table", approval=True)
    use = ["cunning", "behavior:Wealth", FAME]
    call = ann.do("signal_roll", character=detective, use=use, aspects=["Wit"])["call"]["id"]
    gm.do("approve", call=call)
    renames = {"attributes": {"Cunning": "Guile"}, "behaviors": {"Wealth": "Greed"}}
    ann.do("edit_character", character=detective, renames=renames)
    sources = ann.do("signal_roll", call=call)["roll"]["sources"]
    assert [source["name"] for source in sources] == ["Guile", "Greed", FAME]


@pytest.mark.parametrize("game", ["doublezero"])
def test_a_called_skill_outlasts_its_renaming(gm, ann):
    agent = ann.character("agent")
    call = gm.do("doublezero_call", seats=[ann.id], skill="Driving")["call"]["id"]
    ann.do("edit_character", character=agent, renames={"skills": {"Driving": "Piloting"}})
    roll = ann.do("doublezero_roll", call=call, character=agent)["roll"]
    assert (roll["working"]["skill"], roll["base"]) == ("Piloting", 14)


def test_a_called_aspect_stays_the_gms_when_it_becomes_a_standard_one(gm, ann):
    call = gm.do("signal_call", rollers=[{"seat": ann.id}], aspects=["Luck"])["call"]["id"]
    gm.do("change_table", ruling_changes={"standard_aspects": ["Currency", "luck"]})
    roll = ann.do("signal_roll", call=call, pool=3)["roll"]
    assert ([a["name"] for a in roll["aspects"]], roll["standard_aspects"]) == (
        ["Luck"],
        ["Currency"],
    )


@pytest.mark.parametrize(
    ("aspects", "kept"),
    [
        (["Pace", "Accuracy", "Size"], {"Pace": (6,), "Accuracy": (9, 4, 3), "Size": (9, 4, 3)}),
        (["Size", "Truth", "Speed"], {"Speed": (6,), "Truth": (9, 4, 3), "Size": (9, 4, 3)}),
        (["Pace", "Accuracy"], {"Pace": (6,), "Accuracy": (9, 4, 3)}),
        (["Accuracy", "Size"], {"Accuracy": (9, 4, 3), "Size": (9, 4, 3)}),
    ],
)
def test_dice_stay_on_an_aspect_that_is_renamed(gm, ann, detective, aspects, kept):
    roll = stakeout(gm, ann, detective)
    ann.service.place(ann.who, roll, lambda _: PLAY)
    gm.do("amend", roll=roll, aspects=aspects)
    assert ann.reader.drafts == {roll: kept | {"Currency": (6,)}}


def test_a_stale_screen_does_not_overwrite_a_newer_placing(gm, ann, detective):
    roll = stakeout(gm, ann, detective)

    def place(play, was):
        return ann.service.place(ann.who, roll, lambda _: play, was)

    place({"Speed": [4, 9]}, {})
    place({"Speed": [4, 9]}, {})  # the same request again, its answer having been lost
    with pytest.raises(Conflict, match="another screen"):
        place({"Size": [6]}, {})
    assert place({"Size": [6]}, {"Speed": [4, 9], "Size": []}) == {"Size": (6,)}


@pytest.mark.parametrize(
    ("reputations", "mark", "closed"),
    [({}, None, ["Reputation"]), ({"Feared": 1, "Loved": 1}, "Feared", [])],
)
def test_reputation_is_on_offer_only_where_a_mark_has_somewhere_to_go(
    gm, ann, bo, reputations, mark, closed
):
    own = ann.character("detective", reputations=reputations)
    roll = stakeout(gm, ann, own, use=[*TRAITS[:2], "Binoculars"], dice="8x9")
    lookups = ann.reader.ask(signal.lookups, roll)
    assert (lookups.mark, lookups.closed, bo.reader.ask(signal.lookups, roll).closed) == (
        mark,
        closed,
        [],
    )
    plays = ann.reader.ask(signal.advice, roll, AdviceRequest())().plays
    assert any("Reputation" in offer.play for offer in plays) == bool(mark)
    if mark:
        confirmed = ann.do("confirm", roll=roll, play={"Reputation": [9, 9]})
        assert confirmed["roll"]["result"]["mark"] == mark


def test_an_undo_says_what_it_takes_back(gm, ann, detective):
    roll = stakeout(gm, ann, detective)
    ann.do("confirm", roll=roll, play={"Currency": [9, 9], "Advancement": [6, 6, 4]})
    undone = gm.do("undo", roll=roll)
    assert undone["ledger"] == "Watch the husband, undone · −14¤ taken back"
    assert undone["headline"].endswith(
        "14¤ taken back · 2 marks on Advancement taken back, or later ones if those became Ranks"
    )
