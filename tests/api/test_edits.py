"""What a program needs to lose nothing: a refused edit's `now`, a key's answer, a brief stream."""

import json

from tests.support.server import ok, refused


def test_a_refused_edit_gives_the_was_with_which_it_is_accepted(server):
    gm = server.table("doublezero")
    roll = gm.do("doublezero_roll", base=14)["seq"]
    gm.do("tell_story", roll=roll, story="Theirs", was="")
    second = gm.send("tell_story", roll=roll, story="Mine", was="")
    assert '"Theirs"' in refused(second, 409)
    told = gm.do("tell_story", roll=roll, story="Mine", was=second.json()["error"]["now"])
    assert told["roll"]["story"] == "Mine"
    assert gm.send("undo", roll=99).json()["error"].keys() == {"code", "message"}


def test_only_a_seats_own_key_has_an_answer(server):
    gm = server.table("doublezero")
    ann = gm.join("Ann")
    sent = ok(ann.send("add_note", "first", text="Hello"))

    def answer(seat, key):
        return seat.request("GET", "/answer", headers={"Idempotency-Key": key})

    assert ok(answer(ann, "first")) == sent
    for unknown in answer(ann, "second"), answer(gm, "first"), ann.request("GET", "/answer"):
        refused(unknown, 404)


def test_a_brief_stream_has_only_the_ids_of_unchanged_characters(server):
    gm = server.table("signal")
    first, second = gm.character("detective"), gm.character("detective")
    with gm.live(second) as whole, gm.live(f"{second}&brief=true") as brief:
        for stream in whole, brief:
            assert json.loads(stream.recv(30))["table"] == gm.get()["table"]
        gm.do("change_purse", character=second, amount=1)
        table = gm.get()["table"]
        assert json.loads(whole.recv(30))["table"] == table
        shorter = table | {"characters": [first, table["characters"][1]]}
        assert json.loads(brief.recv(30))["table"] == shorter


def test_a_rules_file_reads_whole_or_as_only_what_it_names(server):
    gm, file = server.table("signal"), "[signal]\nGroup-Cost = 3\n"
    defaults = gm.get()["table"]["setup"]["rulings"]
    assert ok(gm.request("POST", "/files/rules", content=file)) == defaults | {"group_cost": 3}
    assert ok(gm.request("POST", "/files/rules?partial=true", content=file)) == {"group_cost": 3}
