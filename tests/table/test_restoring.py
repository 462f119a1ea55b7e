"""A removed character can be had back, whole."""

import io
import json

import pytest

from tests.table.playing import Seat, imported, stakeout
from zerotable.errors import BadFile, Conflict, NotAllowed, NotFound, OverLimit
from zerotable.service import Service
from zerotable.service.exports import export
from zerotable.store import Change
from zerotable.store.memory import MemoryStore
from zerotable.table.audience import GM

WINNINGS = {"Currency": [9, 9], "Advancement": [6, 6, 4]}


def removed(gm, **which):
    return [event.character.data.name for event in gm.reader.removed(**which)]


def test_it_comes_back_with_its_purse_marks_and_notes_even_after_an_import(gm, ann, detective):
    ann.do("confirm", roll=stakeout(gm, ann, detective), play=WINNINGS)
    gm.do("write_notes", character=detective, notes="Owes Bo", gm_notes="Doomed")
    before = gm.view.characters
    gm.do("remove_character", character=detective)
    for master in gm, imported(gm):
        assert removed(master) == ["The Detective"]
        back = master.do("restore_character", character=detective)
        assert back["text"] == "GM brought back The Detective"
        assert (imported(master).view.characters, removed(master)) == (before, [])
    assert ann.purse(detective) == 19
    assert "Doomed" not in str(ann.log)


def test_a_roll_that_was_undone_while_it_was_away_is_taken_back(gm, ann, detective):
    roll = stakeout(gm, ann, detective)
    ann.do("confirm", roll=roll, play=WINNINGS)
    gm.do("remove_character", character=detective)
    gm.do("undo", roll=roll)
    for kind in "restore", "remove", "restore":
        gm.do(f"{kind}_character", character=detective)
    assert (ann.purse(detective), ann.sheet(detective)["marks"]["advancement"]) == (5, 0)


@pytest.mark.parametrize("game", ["doublezero"])
def test_the_list_is_the_gms_and_comes_in_pages_newest_first(gm, ann):
    for number in range(61):
        gm.do("remove_character", character=gm.character("agent", name=f"Guard {number}"))
    assert removed(gm) == [f"Guard {number}" for number in range(60, 0, -1)]
    assert removed(gm, before=gm.reader.removed()[-1].seq) == ["Guard 0"]
    with pytest.raises(NotAllowed):
        ann.reader.removed()
    gm.do("restore_character", character=gm.reader.removed()[0].character.id)
    assert "Guard" not in str(ann.log)


def test_only_a_removed_character_is_restored_and_only_where_there_is_room(gm, ann, detective):
    with pytest.raises(Conflict, match="at the table already"):
        gm.do("restore_character", character=detective)
    with pytest.raises(NotFound):
        gm.do("restore_character", character=ann.id)
    gm.do("remove_character", character=detective)
    for _ in range(10):
        ann.character("detective")
    with pytest.raises(OverLimit, match="10 characters on this seat"):
        gm.do("restore_character", character=detective)


def test_one_whose_player_has_left_waits_to_be_handed_on(gm, ann, bo, detective):
    gm.do("remove_character", character=detective)
    gm.do("remove_seat", seat=ann.id)
    gm.do("restore_character", character=detective)
    gm.do("give_character", character=detective, seat=bo.id)
    assert bo.purse(detective) == 5


def test_a_snapshot_that_knows_of_no_removed_character_is_made_again():
    store = MemoryStore()
    made = Service(store).lobby.create("Friday night", "signal")
    gm = Seat(Service(store), made, GM, made.token)
    gm.do("remove_character", character=gm.character("detective"))
    older = json.loads(store.snapshot(made.id)) | {"seq": gm.reader.seq}
    del older["removed"]
    store.write(store.head(made.id), Change(snapshot=json.dumps(older)))
    gm.service = Service(store)
    assert removed(gm) == ["The Detective"]
    gm.do("add_note", text="Any write keeps the new one")
    assert json.loads(store.snapshot(made.id))["removed"]


def test_an_import_refuses_a_purse_that_grew_while_its_character_was_away(gm, detective):
    gm.do("remove_character", character=detective)
    gm.do("restore_character", character=detective)
    whole = json.loads("".join(export(gm.reader, "json")))
    whole["events"][-1]["character"]["data"]["currency"] += 1
    with pytest.raises(BadFile, match="but its ledger has"):
        gm.service.lobby.import_table(io.BytesIO(json.dumps(whole).encode()))
