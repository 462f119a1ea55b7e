"""Asking for a seat that is taken. A claim opens nothing until the GM admits it."""

import time
from datetime import UTC, datetime

from zerotable.errors import Conflict, NotAllowed, NotFound, OverLimit
from zerotable.limits import at_most
from zerotable.service.credentials import Credential, check_invite, code_of, refuse_screen
from zerotable.service.log import Writer, retried
from zerotable.store import Change, Grant, Grants
from zerotable.table.audience import GM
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


class Claims(Writer):
    @retried
    def make(self, who: Credential, invite: str, seat: int) -> Claim:
        """Ask for a player's seat. It is safe to repeat, which gives it no longer to run."""
        head, state = self._log.current(who.table, who.digest)
        check_invite(invite, head.invite)
        if seat == GM:
            raise NotAllowed("An invite never opens the GM's seat. Ask the server's host.")
        if seat not in state.seats:
            raise NotFound(f"There is no seat {seat} at this table. It may have been removed.")
        if head.seat not in (None, seat):
            raise Conflict("That token opens another seat. Make up a new one.")
        refuse_screen(head.grant)
        grants = self._store.grants(who.table)
        claims = claims_in(grants)
        if (earlier := claims.pop(who.digest, None)) and earlier.seat == seat:
            return earlier
        grant = Grant("claim", seat, int(time.time()) + CLAIM_MINUTES * 60)
        claim = _claim(who.digest, grant)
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
        expired = dict.fromkeys(grants.of_kind("claim").keys() - claims)
        self._log.write(head, Change(grants=expired | {who.digest: grant}))
        return claim

    def made_by(self, who: Credential) -> Claim | None:
        return claims_in(self._store.grants(who.table)).get(who.digest)

    @retried
    def cancel(self, who: Credential, claim: str) -> None:
        """For its claimant."""
        head, _ = self._log.current(who.table)
        if claim != who.digest or not self.made_by(who):
            raise NotFound("That token has no such claim. It may have ended already.")
        self._log.write(head, Change(grants={claim: None}))

    @retried
    def answer(self, who: Credential, claim: str, *, admit: bool) -> None:
        """A yes to one claim is a no to the others on its seat."""
        head, turn = self._log.authorise(who)
        turn.gm_only("admit or refuse a player")
        grants = self._store.grants(who.table)
        claims = claims_in(grants)
        if claim not in claims:
            raise NotFound("That player is no longer asking for a seat.")
        changed: dict[str, Grant | None] = {claim: None}
        if admit:
            seat = claims[claim].seat
            check_room(grants, seat)
            changed = {other.id: None for other in claims.values() if other.seat == seat}
            changed[claim] = Grant("seat", seat)
        self._log.write(head, Change(grants=changed))


def check_room(grants: Grants, seat: int) -> None:
    more = grants.per_seat.get(seat, 0) + 1
    at_most(more, MAX_LINKS_PER_SEAT, "links to a seat until its old ones are revoked")


def claims_in(grants: Grants) -> dict[str, Claim]:
    """Those that have yet to expire, by id."""
    claims = (_claim(digest, grant) for digest, grant in grants.of_kind("claim").items())
    return {claim.id: claim for claim in claims if claim.expires.timestamp() > time.time()}


def _claim(digest: str, grant: Grant) -> Claim:
    expires = datetime.fromtimestamp(grant.expires or 0, UTC)
    return Claim.of(grant, id=digest, code=code_of(digest), expires=expires)
