"""A shelf holds all that its store did, and is read no further than is needed."""

import json

import pytest

from tests.store.club import make, row
from zerotable.errors import TooNew
from zerotable.store import Change, Receipt
from zerotable.store.shelf import PAGE, ShelfStore

# As format 1 was first written. Browsers hold this, so it is never rewritten.
STORED = {
    "heist/rows/0": '[[1, 0, null, null, "first"], [2, 3, 2, 7, "second"]]',
    "heist/snapshot": "at 1",
    "heist/head": '{"format": 1, "seq": 2, "drafts": {"2": "placed"}, '
    '"receipts": [[1, "key", "asked", 2, 2]], "incarnation": "ab", "expires": null, '
    '"invite": "come in", "seats": {"gm": 1}, "waiting": {"guest": 3}}',
}
STORED_2 = STORED | {"heist/head": STORED["heist/head"].replace('"format": 1', '"format": 2')}


def held(store):
    log = store.events("heist", upto=9999, most=9999)
    parts = store.snapshot, store.drafts, store.links
    return store.head("heist", "gm", "key"), log, store.lasting(), *(it("heist") for it in parts)


@pytest.mark.parametrize("length", [2, PAGE - 1, PAGE, PAGE + 1])
def test_a_store_that_is_opened_again_holds_the_same_and_goes_on(length):
    store = ShelfStore(shelf := {})
    make(store, "heist")
    rest = {"receipt": Receipt(1, "key", "asked", 2, 2), "drafts": {2: "¤"}, "waiting": {"a": 2}}
    store.write(store.head("heist"), Change(rows=map(row, range(2, length + 1)), **rest))
    again = ShelfStore(shelf)
    assert held(again) == held(store)
    again.write(again.head("heist"), Change(rows=[row(length + 1)], snapshot="later"))
    assert held(ShelfStore(shelf)) == held(again)
    assert held(again)[1] == [f"¤{seq}" for seq in range(1, length + 2)]


@pytest.mark.parametrize("stored", [STORED, STORED_2])
def test_each_format_opens_and_a_later_one_is_refused(stored):
    store = ShelfStore(stored)
    head, log, *rest = held(store)
    assert head == ("heist", "ab", "come in", 2, 1, (1, "key", "asked", 2, 2), False)
    assert (log, rest) == (
        ["first", "second"],
        [["heist"], "at 1", {2: "placed"}, ({1: 1}, {"guest": 3})],
    )
    assert store.events("heist", upto=2, most=2, audiences=[3], roll=2, ledger=7) == ["second"]
    with pytest.raises(TooNew, match="later version"):
        ShelfStore({"heist/head": json.dumps({"format": 3})})


def test_the_end_of_a_long_log_is_read_without_its_beginning():
    store = ShelfStore(shelf := {})
    make(store, "heist")
    store.write(store.head("heist"), Change(rows=map(row, range(2, 3 * PAGE + 1))))
    shelf["heist/rows/0"] = shelf["heist/rows/1"] = "never read"
    latest = ShelfStore(shelf).events("heist", upto=3 * PAGE, most=1, newest_first=True)
    assert latest == [f"¤{3 * PAGE}"]


def test_a_deleted_table_leaves_nothing_on_the_shelf():
    store = ShelfStore(shelf := {})
    make(store, "stays")
    before = dict(shelf)
    make(store, "goes")
    shelf["goes/token"] = "of its seat"
    store.delete("goes")
    assert shelf == before
