"""What a newcomer could forget, and what holds by construction."""

import dataclasses
import subprocess
import sys
from typing import get_args

import pytest
from pydantic import BaseModel

from tests.table.playing import TRAITS, stakeout
from zerotable.table import catalog, views
from zerotable.table.audience import GM
from zerotable.table.events import EVENT_TYPES
from zerotable.table.signal.records import SignalRoll
from zerotable.table.viewing import EventView, TableView
from zerotable.wording.table.events import SENTENCES


def test_every_command_says_who_may_send_it():
    assert [name for name, kind in catalog.COMMANDS.items() if not hasattr(kind, "gm_only")] == []


def test_every_type_of_event_has_its_sentence():
    assert SENTENCES.keys() == EVENT_TYPES.keys()


def types_in(annotation):
    yield annotation
    is_model = isinstance(annotation, type) and issubclass(annotation, BaseModel)
    fields = [field.annotation for field in annotation.model_fields.values()] if is_model else []
    for inner in *fields, *get_args(annotation):
        yield from types_in(inner)


def test_a_view_holds_no_record_at_any_depth():
    found = {kind for kind in types_in(EventView | TableView) if isinstance(kind, type)}
    assert all(issubclass(kind, views.View) for kind in found if issubclass(kind, BaseModel))
    whole = {kind.__name__ for kind in found if dataclasses.is_dataclass(kind)}
    assert whole == {"Rulings", "Character", "Marks"}  # everyone's, or their owner's alone


def test_a_new_field_of_a_roll_is_hidden(gm, ann, detective):
    class Later(SignalRoll):
        twist: str = "SECRET"

    stakeout(gm, ann, detective)
    *_, rolled = gm.reader.every_record()
    later = Later(**dict(rolled.roll))
    assert "SECRET" in later.model_dump_json()
    assert "SECRET" not in views.view_of(later, ann.id).model_dump_json()


@pytest.mark.parametrize(("use", "named"), [(TRAITS[:2], None), ([*TRAITS[:2], "Mole"], "Mole")])
def test_a_mark_names_only_a_reputation_that_a_non_player_character_rolled(gm, ann, use, named):
    spy = gm.character("detective", reputations={"Mole": 1})
    dice = "9 9 1 1" + " 1" * bool(named)
    roll = gm.do("signal_roll", character=spy, use=use, aspects=["Wit"], dice=dice)["roll"]["id"]
    gm.do("confirm", roll=roll, play={"Reputation": [9, 9]})
    assert {seat.id: seat.reader.roll(roll).result.mark for seat in (gm, ann)} == {
        GM: "Mole",
        ann.id: named,
    }


PLAYED_IN_MEMORY = """
import sys, threading
from zerotable.service import Credential, Service
from zerotable.store.memory import MemoryStore
from zerotable.table.doublezero.commands import RollDoubleZero
service = Service(MemoryStore())
made = service.lobby.create("Alone", "doublezero")
(event,) = service.submit(Credential.of_token(made.id, made.token), RollDoubleZero(base=14))
heavy = {"sqlalchemy", "fastapi", "starlette", "multiprocessing"} & set(sys.modules)
print(event.roll.target, threading.active_count(), *heavy)
"""


def test_a_table_is_played_in_memory_with_no_thread_and_nothing_heavy():
    assert subprocess.check_output([sys.executable, "-c", PLAYED_IN_MEMORY]).split() == [
        b"70",
        b"1",
    ]
