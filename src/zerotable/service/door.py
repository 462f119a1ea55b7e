"""Who cannot get to their seat. A claim is a credential that opens nothing until the GM says so."""

import time
from datetime import UTC, datetime

from pydantic import Field

from zerotable.errors import Conflict, NotAllowed, NotFound, OverLimit
from zerotable.limits import at_most
from zerotable.service.credentials import (
    INVITE_SHOWN,
    Credential,
    check_invite,
    check_no_screen,
    code_of,
    new_invite,
)
from zerotable.service.log import Log
from zerotable.service.screens import Screen, screens_in
from zerotable.store import Change, Links
from zerotable.table.audience import GM
from zerotable.table.state import State
from zerotable.table.views import View

CLAIM_MINUTES = 10
MAX_CLAIMS_PER_SEAT = 3
MAX_LINKS_PER_SEAT = 1_000


class Claim(View):
    """`code` is on the claimant's screen too, and no other claim on the seat has it."""

    id: str
    seat: int
    code: str
    expires: datetime


class Door(View):
    """For the GM. `unlinked` has the seats that no link opens, as after an import.

    A screen's stream has that one screen in `screens`, and nothing else.
    """

    claims: tuple[Claim, ...] = ()
    unlinked: tuple[int, ...] = ()
    screens: tuple[Screen, ...] = Field(default=(), exclude_if=lambda screens: not screens)


class Claims:
    def __init__(self, log: Log) -> None:
        self._log, self._store = log, log.store

    def make(self, who: Credential, invite: str, seat: int) -> Claim:
        """Ask for a player's seat. It is safe to repeat, which gives it no longer to run."""

        def attempt() -> Claim:
            head, state = self._log.current(who.table, who.digest)
            check_invite(invite, head.invite)
            if seat == GM:
                raise NotAllowed("An invite never opens the GM's seat. Ask the server's host.")
            if seat not in state.seats:
                raise NotFound(f"There is no seat {seat} at this table. It may have been removed.")
            if head.seat not in (None, seat):
                raise Conflict("That token opens another seat. Make up a new one.")
            links = self._store.links(who.table)
            check_no_screen(links.waiting.get(who.digest))
            claims = _claims_in(links)
            if (earlier := claims.pop(who.digest, None)) and earlier.seat == seat:
                return earlier
            key = f"{who.digest}:{int(time.time()) + CLAIM_MINUTES * 60}"
            claim = _claim(key, seat)
            if head.seat:  # a repeat that comes after the GM's yes
                return claim
            rivals = [other.code for other in claims.values() if other.seat == seat]
            if len(rivals) >= MAX_CLAIMS_PER_SEAT:
                raise OverLimit(
                    f"The limit is {MAX_CLAIMS_PER_SEAT} people asking for one seat. "
                    "Ask the GM to answer them first."
                )
            if claim.code in rivals:
                raise Conflict(f"Someone else who asks has the code {claim.code}. Ask again.")
            self._log.write(head, Change(waiting=ending_claims(links, who.digest) | {key: seat}))
            return claim

        return self._log.retrying(who.table, attempt)

    def made_by(self, who: Credential) -> Claim | None:
        return _claims_in(self._store.links(who.table)).get(who.digest)

    def cancel(self, who: Credential, claim: str) -> None:
        """For its claimant."""

        def attempt() -> None:
            head, _ = self._log.current(who.table)
            links = self._store.links(who.table)
            if claim != who.digest or claim not in _claims_in(links):
                raise NotFound("That token has no such claim. It may have ended already.")
            self._log.write(head, Change(waiting=ending_claims(links, claim)))

        self._log.retrying(who.table, attempt)

    def answer(self, who: Credential, claim: str, *, admit: bool) -> None:
        """A yes to one claim is a no to the others on its seat."""

        def attempt() -> None:
            head, turn = self._log.authorise(who)
            turn.gm_only("admit or refuse a player")
            links = self._store.links(who.table)
            claims = _claims_in(links)
            if claim not in claims:
                raise NotFound("That player is no longer asking for a seat.")
            change = Change(waiting=ending_claims(links, claim))
            if admit:
                seat = claims[claim].seat
                check_room(links, seat)
                ended = [other.id for other in claims.values() if other.seat == seat]
                change = Change(waiting=ending_claims(links, *ended), admit={claim: seat})
            self._log.write(head, change)

        self._log.retrying(who.table, attempt)


def replacing_invite(links: Links) -> Change:
    """Claims were made with the old one, and it may have got out by being on a screen."""
    ended = links.waiting.keys() - screens_in(links)
    return Change(invite=new_invite(), waiting=dict.fromkeys(ended))


def ending_claims(links: Links, *claims: str) -> dict[str, int | None]:
    """A change's `waiting` that ends these, and clears away those that have expired."""
    staying = _claims_in(links).keys() - claims
    return {key: None for key, claim in _stored(links).items() if claim.id not in staying}


def check_room(links: Links, seat: int) -> None:
    more = links.counts.get(seat, 0) + 1
    at_most(more, MAX_LINKS_PER_SEAT, "links to a seat until its old ones are revoked")


def _claim(key: str, seat: int) -> Claim:
    """The store's key for a claim is its token's digest and the Unix time at which it expires."""
    digest, _, deadline = key.partition(":")
    expires = datetime.fromtimestamp(int(deadline or 0), UTC)
    return Claim(id=digest, seat=seat, code=code_of(digest), expires=expires)


def _stored(links: Links) -> dict[str, Claim]:
    return {key: _claim(key, seat) for key, seat in links.waiting.items() if seat < INVITE_SHOWN}


def _claims_in(links: Links) -> dict[str, Claim]:
    """Those that have yet to expire, by id."""
    now = time.time()
    return {claim.id: claim for claim in _stored(links).values() if claim.expires.timestamp() > now}


def door_of(state: State, links: Links) -> Door:
    claims = _claims_in(links).values()
    return Door(
        claims=tuple(sorted(claims, key=lambda claim: (claim.seat, claim.code))),
        unlinked=tuple(seat for seat in state.seats if seat not in links.counts),
        screens=tuple(screens_in(links).values()),
    )
