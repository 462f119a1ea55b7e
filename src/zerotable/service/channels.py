"""Tables in Discord's channels: who may link one, who may sit down, and what a channel sees."""

from dataclasses import dataclass

from zerotable import names
from zerotable.errors import Conflict, NotAllowed, NotFound, ZerotableError
from zerotable.service.credentials import Credential, digest
from zerotable.service.lobby import Lobby
from zerotable.service.play import Service
from zerotable.store.channels import ChannelStore, Link
from zerotable.table import commands, open_rolls, views
from zerotable.table.gathering import MAX_OPEN_FOR_GM
from zerotable.table.records import GM, AnyRoll, Game, Play, Seat, SignalRoll

PROVIDER = "discord"
TRAY_DAYS = 7


def account_at(table: str, account: str) -> Credential:
    return Credential.of_account(table, PROVIDER, account)


@dataclass(frozen=True)
class Shown:
    """A roll as it stands, with no concealed trait named, and the dice placed so far."""

    table: str
    roll: AnyRoll
    draft: Play


class Channels:
    def __init__(self, service: Service, lobby: Lobby) -> None:
        self._service, self._lobby = service, lobby
        self.store = ChannelStore(service.database)

    def create(self, channel: str, account: str, name: str, game: Game, gm_name: str) -> str:
        """A new table for a channel, whose GM is the account."""
        self._check_free(channel)
        made = self._lobby.create(name, game, gm_name)
        proof = Credential.of_token(made.id, made.token)
        try:
            self.link(channel, account, proof)
        except ZerotableError:
            self._lobby.delete(proof)  # nobody has its link, and it would count toward the limit
            raise
        return made.id

    def link(self, channel: str, account: str, proof: Credential) -> None:
        """Give a table's future to a channel, and its GM's seat to the account."""
        turn = self._service.sit(proof)[1]
        turn.gm_only("link a table to a channel, and that link opens a player's seat")
        if turn.state.setup.practice:
            raise NotAllowed("A practice table cannot be linked to a channel.")
        if self.store.table_in(channel) != proof.table:
            self._check_free(channel)
            self.store.link(proof.table, Link(channel, turn.state.seq))
        self._admit(proof, GM, account)

    def join(self, table: str, account: str, name: str) -> Seat:
        """Being in the channel is the invite, but only once: a seat that was taken away is gone."""
        who = account_at(table, account)
        if self._seat_of(who) is None and self.store.was_member(table, who.digest):
            raise NotAllowed(
                "The GM removed your seat or revoked its links. They can seat you with /gm seat."
            )
        seat = self._lobby.seat(who, name)
        self.store.add_member(table, who.digest)
        return seat

    def claim(self, proof: Credential, account: str) -> Seat:
        """Let an account act as the seat that a link opens."""
        seat = self._service.sit(proof)[1].seat
        self._admit(proof, seat.id, account)
        return seat

    def assign(self, gm: Credential, account: str, seat: int | None, name: str) -> Seat:
        """The GM puts an account in a player's seat, or else in a new one called `name`."""
        turn = self._service.sit(gm)[1]
        turn.gm_only("seat someone")
        if seat is None:
            seat = self._lobby.seat(account_at(gm.table, account), name).id
        self._admit(gm, seat, account)
        return self._service.sit(account_at(gm.table, account))[1].seat

    def tray(self, account: str, name: str) -> Credential:
        """The seat for an account's next roll outside any table.

        It is the GM's seat at a passing table that nobody else can reach, so that the roll is
        kept like any other, and is the roller's alone.
        """
        owner, lifetime = digest("tray", PROVIDER, account), TRAY_DAYS * 24 * 60 * 60
        if not (table := self.store.renewed_tray(owner, lifetime)):
            made = self._lobby.create("Dice tray", "signal", name, lifetime=lifetime)
            table = made.id
            self._lobby.admit(
                Credential.of_token(table, made.token), GM, account_at(table, account)
            )
            self.store.add_tray(table, owner)
        who = account_at(table, account)
        turn = self._service.sit(who)[1]
        if turn.seat.name != names.clean(name, "Your name"):
            self._service.submit(who, commands.RenameSeat(seat=GM, name=name))
        if len(turn.state.open_rolls) >= MAX_OPEN_FOR_GM:
            self._service.submit(who, commands.Void(roll=min(turn.state.open_rolls)))
        return who

    def shown(self, table: str, roll: int) -> Shown:
        """For a caller that does its own authorising."""
        # Before the state, so that the draft holds no die which the state has yet to hear of.
        draft = self._service.log.drafts(table).get(roll, {})
        state = self._service.current(table)[1]
        found: AnyRoll | None = state.open_rolls.get(roll)
        if not found and (last := self._service.log.last_of_roll(table, roll, state.seq)):
            found = last.roll
        if not found:
            raise NotFound("There is no such roll at this table.")
        if isinstance(found, SignalRoll):
            return Shown(table, views.signal_roll(found), open_rolls.current_draft(found, draft))
        return Shown(table, found, {})

    def _seat_of(self, who: Credential) -> int | None:
        return self._service.current(who.table, who.digest)[0].seat

    def _admit(self, by: Credential, seat: int, account: str) -> None:
        who = account_at(by.table, account)
        if seat != GM and self._seat_of(who) == GM:
            raise Conflict("That account holds the GM's seat, and would lose it.")
        self._lobby.admit(by, seat, who)
        self.store.add_member(who.table, who.digest)

    def _check_free(self, channel: str) -> None:
        if self.store.table_in(channel):
            raise Conflict("This channel has a table already. /table unlink frees it.")
