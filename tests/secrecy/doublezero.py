"""DoubleZero's moves."""

from tests.secrecy.evening import SHARED_DECK, Evening
from tests.secrecy.model import GM, Roll, misspelt
from tests.secrecy.terms import PREPARED_DECK, PreparedMoves

VISIBILITIES = ("public", "private", "blind")


class DoubleZeroEvening(PreparedMoves, Evening):
    game = "doublezero"
    deck = (
        SHARED_DECK
        | PREPARED_DECK
        | {"doublezero_prepare": 2, "doublezero_roll": 26, "doublezero_call": 8}
    )
    renamed_sections = ("skills",)

    def new_sheet(self):
        attributes = {self.word("an Attribute"): 8 for _ in range(5)}
        skills = {self.word("a Skill"): {"attribute": a, "rating": 5} for a in [*attributes][:3]}
        return {"name": self.word("a character's name"), "attributes": attributes, "skills": skills}

    def doublezero_call(self):
        seat, visibility = self.pick(self.players).id, self.pick(VISIBILITIES)
        terms = {"label": self.word("a call's label"), "skill": self.word("a called Skill")}
        if seq := self.do(self.gm, "doublezero_call", seats=[seat], visibility=visibility, **terms):
            self.note(Roll(seat, visibility, terms), seq, "called")

    def preparation(self):
        shown = {"label": self.word("a prepared label"), "skill": self.word("a prepared Skill")}
        roll = Roll(self.pick(self.players).id, self.pick(VISIBILITIES), shown)
        return roll, shown | {"visibility": roll.visibility}

    def doublezero_roll(self):
        call = self.pick(r for r in self.rolls if r.status == "called" and not r.waiting)
        if call and self.some():
            return self.answer(call)
        roll = Roll(self.anyone().id, self.pick(VISIBILITIES), {"label": self.word("a label")})
        terms = {"label": roll.shown["label"], "visibility": roll.visibility, **self.choose(roll)}
        sender = self.acting_for(roll.seat) if roll.character else self.seats[roll.seat]
        if seq := self.do(sender, "doublezero_roll", **terms):
            roll.asked = roll.waiting = self.approval and sender.id != GM
            return self.note(roll, seq, "called") if roll.asked else self.made(roll, seq)
        return None

    def choose(self, roll):
        roll.character = self.character_of(roll.seat)
        roll.shown["skill"] = roll.character and self.pick(roll.character.sheet["skills"])
        if roll.character:
            return {"character": roll.character.id, "skill": roll.shown["skill"]}
        return {"base": 14}

    def answer(self, call):
        terms = {} if call.asked else self.choose(call)
        if seq := self.do(self.acting_for(call.seat), "doublezero_roll", call=call.id, **terms):
            self.made(call, seq)

    def made(self, roll, seq):
        if roll.character:
            sheet = roll.character.sheet
            while roll.shown["skill"] not in sheet["skills"]:  # it waited through a rename
                roll.shown["skill"] = self.renamed[roll.shown["skill"]]
            roll.shown["working"] = sheet["name"], sheet["skills"][roll.shown["skill"]]["attribute"]
        self.note(roll, seq, "done")

    def mistaken_rolls(self, number, word):
        """Roll commands about the thing with an id, of which none can be carried out."""
        for terms in {"character": number, "skill": misspelt(word)}, {"call": number, "base": 9}:
            yield {"type": "doublezero_roll", "dice": "999", **terms}
