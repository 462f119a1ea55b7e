"""Hypothesis plays two tables in step, which differ only in what their hidden rolls hold."""

import re
from collections import Counter
from contextlib import closing

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from tests.core.seeded import seeded
from tests.support.server import example_sheet
from tests.table.playing import COMMAND, TRAITS
from zerotable.dice import SeededDice
from zerotable.errors import ZerotableError
from zerotable.service import Credential, Lobby, Reader, Service
from zerotable.table.state import replay
from zerotable.table.statistics import statistics
from zerotable.wording import transcripts

GM, ANN, BO = 1, 2, 3
HERS, HIS, SPY = 4, 5, 6  # Ann's character; Bo's and the GM's, which roll only in secret
SEATS = st.sampled_from([GM, ANN, BO])
PICK = st.integers(0, 30)
TIMES = re.compile(r"\d{4}-\d\d-\d\d|\d\d:\d\d(:\d\d)?")
USES = [TRAITS[:2], [*TRAITS[:2], "Binoculars", "Camera", "Detective"], TRAITS]


class Twins(RuleBasedStateMachine):
    def __init__(self, service, dice, game, seen):
        super().__init__()
        self.service, self.dice, self.game, self.seen = service, dice, game, seen
        self.lobby, self.tables, self.sent, self.secret = Lobby(service), [], 0, set()
        for _ in range(2):
            made = self.lobby.create("Twin", game)
            tokens = [self.lobby.join(made.id, made.invite, name)[1] for name in ("Ann", "Bo")]
            self.tables.append([Credential.of_token(made.id, t) for t in ("", made.token, *tokens)])
        for seat, purse in (ANN, 2), (BO, 1_000), (GM, 1_000):
            kit = {"currency": purse, "equipment": {"Binoculars": 2, "Camera": 1, "Car": 1}}
            sheet = (
                example_sheet("detective", **kit) if game == "signal" else example_sheet("agent")
            )
            self.send(seat, "create_character", sheet=sheet)

    def send(self, seat, kind, /, secret=False, **fields):
        """A field that is a function gets the number of the table."""
        self.sent += 1
        answers = []
        for twin, seats in enumerate(self.tables):
            self.dice.__init__(f"{self.sent} {twin * secret}")
            given = {
                key: value(twin) if callable(value) else value for key, value in fields.items()
            }
            try:
                command = COMMAND.validate_python({"type": kind, **given})
                events = self.service.submit(seats[seat], command, str(self.sent))
                answers.append([event.model_dump(exclude={"at"}) for event in events])
            except ZerotableError as error:
                answers.append(str(error))
        assert seat != ANN or answers[0] == answers[1]
        return answers[0]

    def reader(self, seat, twin=0):
        return Reader(self.service, self.tables[twin][seat])

    def rolls(self, twin=0):
        return {e.roll.id: e.roll for e in self.reader(GM, twin).every_event() if e.roll}

    def terms(self, character, pick):
        if self.game == "doublezero":
            return {"character": character, "skill": "Driving", "edge": pick % 10 + 1}
        return {
            "character": character,
            "use": USES[pick % 3],
            "aspects": ["Wit"],
            "expenses": pick % 4,
        }

    @rule(
        seat=st.sampled_from([GM, ANN]),
        pick=PICK,
        visibility=st.sampled_from(["public", "private"]),
    )
    def roll(self, seat, pick, visibility):
        self.send(seat, f"{self.game}_roll", visibility=visibility, **self.terms(HERS, pick))

    @rule(character=st.sampled_from([HERS, HIS, SPY]), pick=PICK)
    def roll_in_secret(self, character, pick):
        if character == HERS and self.game == "signal":
            character = HIS
        terms = {
            key: lambda twin, key=key: self.terms(character, pick + twin)[key]
            for key in self.terms(0, 0)
        }
        terms["visibility"] = "blind" if character == HERS else "private"
        terms["label"] = lambda twin: f"Plot {twin}"
        if isinstance(events := self.send(GM, f"{self.game}_roll", secret=True, **terms), list):
            self.secret.add(events[-1]["seq"])

    @rule(
        pick=PICK,
        confirm=st.booleans(),
        aspect=st.sampled_from(["Currency", "Advancement", "Reputation"]),
    )
    def place(self, pick, confirm, aspect):
        if not (held := self.reader(GM).view.open_rolls):
            return
        roll = held[pick % len(held)]
        plays = [{aspect: self.rolls(twin)[roll.id].dice[-3:]} for twin in range(2)]
        for seats, play in zip(self.tables, plays, strict=True):
            self.service.place(seats[GM], roll.id, lambda _, play=play: play)
        if confirm or pick % 2:
            self.send(roll.seat, "confirm", roll=roll.id, play=plays.__getitem__)

    @rule(
        seat=st.sampled_from([GM, GM, ANN]),
        pick=PICK,
        kind=st.sampled_from(["undo", "void", "reveal", "tell_story", "amend", "add_trait"]),
    )
    def revisit(self, seat, pick, kind):
        roll = [*self.rolls()][::-1][pick % len(self.rolls())] if self.rolls() else 1
        secret = roll in self.secret
        fields = {
            "tell_story": {"story": lambda twin: f"Tale {twin * secret}"},
            "amend": {"expenses": lambda twin: pick + twin * secret},
            "add_trait": {"trait": "Car"},
        }.get(kind, {})
        if not (secret and kind == "reveal" and seat == GM):
            self.send(seat, kind, secret, roll=roll, **fields)

    @rule(seat=SEATS, pick=PICK, kind=st.sampled_from(["call", "approve", "cancel_call", "roll"]))
    def call(self, seat, pick, kind):
        calls = self.reader(GM).view.calls
        if calls and kind == "roll":
            self.send(ANN, f"{self.game}_roll", call=calls[0].id, **self.terms(HERS, pick))
        elif calls and kind != "call":
            self.send(seat, kind, call=calls[0].id)
        elif self.game == "doublezero":
            self.send(GM, "doublezero_call", seats=[ANN], edge=pick % 10 + 1)
        else:
            vices = [{"name": f"Vice {twin}", "rank": 2, "concealed": True} for twin in range(2)]
            rollers = [[{"seat": ANN, "against": [vice]}] for vice in vices]
            self.send(GM, "signal_call", aspects=["Wit"], rollers=rollers.__getitem__)

    @rule(
        pick=PICK,
        kind=st.sampled_from(
            ["change_purse", "turn_marks", "give_character", "edit_character", "change_table"]
        ),
    )
    def keep_house(self, pick, kind):
        rulings = (
            {"group_cost": pick % 3} if self.game == "signal" else {"target_succeeds": pick < 9}
        )
        fame = next(iter(self.reader(GM).turn.sheet(HERS).data.get("reputations", ["?"])))
        fields = {
            "change_purse": {"amount": pick - 9},
            "turn_marks": {"marks": 1, "trait": "Cunning"},
            "give_character": {"seat": [ANN, GM, ANN][pick % 3]},
            "edit_character": {
                "renames": {"reputations": {fame: [TRAITS[2], "Has-been"][pick % 2]}}
            },
        }
        if kind in fields:
            self.send(GM, kind, character=HERS, **fields[kind])
        else:
            self.send(GM, kind, approval=pick % 3 == 0, rulings=rulings)

    @invariant()
    def replay_equals_the_live_state_and_every_purse_its_ledger(self):
        gm = self.reader(GM)
        log = list(gm.every_event())
        assert replay(log) == gm.turn.state
        for sheet in gm.view.characters if self.game == "signal" else ():
            entries = [e.entry for e in log if e.entry and e.entry.character == sheet.id]
            assert sum(entry.change for entry in entries) == sheet.data["currency"]
            latest = self.reader(sheet.seat).ledger(sheet.id)[0].entry
            assert latest.balance == sheet.data["currency"]

    @invariant()
    def hidden_rolls_change_nothing_that_ann_can_get(self):
        assert gets(self.reader(ANN, 0)) == gets(self.reader(ANN, 1))

    def teardown(self):
        """Export then import is the identity."""
        gm = self.reader(GM)
        export = "".join(gm.export())
        made = self.lobby.import_table(export.encode())
        again = Reader(self.service, Credential.of_token(made.id, made.token))
        assert (again.turn.state, "".join(again.export())) == (gm.turn.state, export)
        self.seen.update(event.type for event in gm.every_event())
        self.seen["unlike"] += gets(gm) != gets(self.reader(GM, 1))


def gets(reader):
    log, setup = list(reader.every_event()), reader.view.setup
    texts = [
        reader.export(),
        transcripts.markdown(setup, lambda: log),
        transcripts.spreadsheet(setup, lambda: log),
    ]
    documents = [TIMES.sub("", "".join(text)) for text in texts]
    return reader.seq, reader.view, reader.drafts, statistics(log), documents


@pytest.mark.parametrize("game", ["doublezero", "signal"])
def test_whole_tables_keep_their_promises(database, game):
    dice, seen = SeededDice(0), Counter()
    with closing(Service(database, dice=dice)) as service:
        quick = settings(seeded(6), stateful_step_count=25, phases=[Phase.generate])
        run_state_machine_as_test(lambda: Twins(service, dice, game, seen), settings=quick)
    assert seen["unlike"] and seen["rolled"], seen
    assert seen["roll_confirmed" if game == "signal" else "roll_undone"], seen
