"""Tables in a chat's channels: who may link one, who may sit down, and what a channel sees."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from zerotable import names
from zerotable.errors import Conflict, NotAllowed, NotFound, NotSeated, ZerotableError
from zerotable.games import Game
from zerotable.service.credentials import Credential, digest
from zerotable.service.reading import News, Reader
from zerotable.service.service import Service
from zerotable.table.audience import EVERYONE, GM
from zerotable.table.commands.seats import RenameSeat
from zerotable.table.views import SeatView

if TYPE_CHECKING:
    from zerotable.store.sql.channels import ChannelStore

TRAY_DAYS = 7
_TRAY = "Dice tray"


@dataclass(frozen=True)
class Backlog:
    """A page of what a channel has yet to see."""

    table: str
    channel: str
    incarnation: str
    news: News
    caught_up: bool

    def key(self, what: str) -> str:
        """The same whenever `what` is sent again, and for nothing else."""
        return digest(self.channel, self.table, self.incarnation, what)


class Channels:
    """`provider` names the chat that vouches for the accounts."""

    def __init__(self, service: Service, store: "ChannelStore", provider: str) -> None:
        self._service, self._lobby = service, service.lobby
        self._store, self._provider = store, provider

    def credential(self, table: str, account: str) -> Credential:
        return Credential.of_account(table, self._provider, account)

    def linked(self) -> list[str]:
        return self._store.linked()

    def table_in(self, channel: str) -> str | None:
        return self._store.table_in(channel)

    def is_tray(self, table: str) -> bool:
        return self._store.is_tray(table)

    def backlog(self, table: str) -> Backlog | None:
        """As every player may see it. None for a table with no channel."""
        if not (link := self._store.link_of(table)):
            return None
        feed = self._service.feed(table, link.relayed)
        news = feed.news(EVERYONE)
        # The channel passes at once over what it may not see, or what a restore has taken away.
        passed = news.events[0].seq - 1 if news.events else news.seq
        if passed != link.relayed:
            self._store.advance(table, link.channel, passed, {})
        return Backlog(table, link.channel, feed.incarnation, news, feed.caught_up)

    def advance(self, backlog: Backlog, seq: int, posted: dict[int, str]) -> None:
        """Note that the channel has had an event, and the message of each roll or call."""
        self._store.advance(backlog.table, backlog.channel, seq, posted)

    def message_of(self, table: str, subject: int) -> str | None:
        return self._store.post(table, subject)

    def unlink(self, table: str) -> None:
        """For a caller that does its own authorising."""
        self._store.unlink(table)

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
        reader = self._proven(proof)
        if not reader.is_gm:
            raise NotAllowed("Only the GM can link a table, and that link opens a player's seat.")
        if self._store.table_in(channel) != proof.table:
            self._check_free(channel)
            self._store.link(proof.table, channel, reader.seq)
        self._admit(proof, GM, account)

    def join(self, table: str, account: str, name: str) -> SeatView:
        """Being in the channel is the invite, but only once: a seat that was taken away is gone."""
        who = self.credential(table, account)
        if not self._lobby.seat_of(who) and self._store.was_member(table, who.digest):
            raise NotAllowed("The GM removed your seat or revoked its links.")
        seat = self._lobby.seat(who, name)
        self._store.add_member(table, who.digest)
        return seat

    def claim(self, table: str, proof: Credential, account: str) -> SeatView:
        """Let an account act as the seat that a link opens."""
        if proof.table != table:
            raise NotAllowed("That link is for another table than this channel's.")
        return self._admit(proof, self._proven(proof).seat, account)

    def assign(self, gm: Credential, account: str, seat: int | None, name: str) -> SeatView:
        """The GM puts an account in a player's seat, or else in a new one called `name`."""
        if not self._service.read(gm).is_gm:
            raise NotAllowed("Only the GM can seat someone.")
        if seat is None:
            seat = self._lobby.seat(self.credential(gm.table, account), name).id
        return self._admit(gm, seat, account)

    def tray(self, account: str, name: str, game: Game) -> str:
        """The table for an account's next roll in a channel that has none.

        The account is the GM of a temporary table that nobody else can reach, so that the roll
        is kept like any other, and is the roller's alone.
        """
        owner, lifetime = digest("tray", self._provider, account), TRAY_DAYS * 24 * 60 * 60
        if not (table := self._store.renewed_tray(owner, lifetime)):
            made = self._lobby.create(_TRAY, game, name, lifetime=lifetime)
            table = made.id
            self._lobby.admit(
                Credential.of_token(table, made.token), GM, self.credential(table, account)
            )
            self._store.add_tray(table, owner)
        who = self.credential(table, account)
        if self._service.read(who).seat_name != names.clean(name, "Your name"):
            self._service.submit(who, RenameSeat(seat=GM, name=name))
        return table

    def _proven(self, proof: Credential) -> Reader:
        try:
            return self._service.read(proof)
        except (NotSeated, NotFound):
            raise NotSeated(
                "That link opens no seat on this host. It may be cut short, or revoked."
            ) from None

    def _admit(self, by: Credential, seat: int, account: str) -> SeatView:
        who = self.credential(by.table, account)
        if seat != GM and (held := self._lobby.seat_of(who)) and held.id == GM:
            raise Conflict("That account holds the GM's seat, and would lose it.")
        self._lobby.admit(by, seat, who)
        self._store.add_member(who.table, who.digest)
        return next(s for s in self._service.read(who).view.seats if s.id == seat)

    def _check_free(self, channel: str) -> None:
        if self._store.table_in(channel):
            raise Conflict("This channel has a table already. Unlink it to free the channel.")
