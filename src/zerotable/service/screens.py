"""Shared screens. One reads the table as an onlooker, and has no seat to act from."""

from zerotable.errors import NotAllowed, NotFound, OverLimit
from zerotable.service import credentials
from zerotable.service.credentials import INVITE_SHOWN, OVERLAY, SCREEN, Credential
from zerotable.service.log import Log
from zerotable.store import Change, Head, Links
from zerotable.table.fields import Strict
from zerotable.table.views import View

MAX_SCREENS = 10


class Screen(View):
    """`code` is on the screen too. `invite` is whether it shows the invite."""

    id: str
    code: str
    overlay: bool
    invite: bool


class NewScreen(Strict):
    overlay: bool = False
    invite: bool = False


class Screens:
    def __init__(self, log: Log) -> None:
        self._log, self._store = log, log.store

    def add(self, who: Credential, wanted: NewScreen) -> tuple[Screen, str]:
        """A new screen, and its token."""
        token = credentials.new_token()
        digest = Credential.of_token(who.table, token).digest
        screen = Screen.of(wanted, id=digest, code=credentials.code_of(digest))

        def attempt() -> None:
            head, screens = self._managed(who)
            if len(screens) >= MAX_SCREENS:
                raise OverLimit(f"The limit is {MAX_SCREENS} screens at a table. End one first.")
            kind = {digest: OVERLAY if screen.overlay else SCREEN}
            self._log.write(head, Change(waiting=kind | _showing(screen, screen.invite)))

        self._log.retrying(who.table, attempt)
        return screen, token

    def listed(self, who: Credential) -> list[Screen]:
        return list(self._managed(who)[1].values())

    def show_invite(self, who: Credential, screen: str, *, shown: bool) -> None:
        def attempt() -> None:
            head, found = self._find(who, screen)
            self._log.write(head, Change(waiting=_showing(found, shown)))

        self._log.retrying(who.table, attempt)

    def end(self, who: Credential, screen: str) -> None:
        def attempt() -> None:
            head, found = self._find(who, screen)
            self._log.write(head, Change(waiting={found.id: None, **_showing(found, False)}))

        self._log.retrying(who.table, attempt)

    def _managed(self, who: Credential) -> tuple[Head, dict[str, Screen]]:
        head, turn = self._log.authorise(who)
        turn.gm_only("add, list, change or end a screen")
        return head, screens_in(self._store.links(who.table))

    def _find(self, who: Credential, screen: str) -> tuple[Head, Screen]:
        head, screens = self._managed(who)
        if screen not in screens:
            raise NotFound("There is no such screen at this table. It may have been ended.")
        return head, screens[screen]


def screens_in(links: Links) -> dict[str, Screen]:
    """By id, in the order of their codes."""
    found = [
        Screen(
            id=digest,
            code=credentials.code_of(digest),
            overlay=kind == OVERLAY,
            invite=_invite_key(digest) in links.waiting,
        )
        for digest, kind in links.waiting.items()
        if kind in (SCREEN, OVERLAY)
    ]
    return {screen.id: screen for screen in sorted(found, key=lambda s: (s.code, s.id))}


def _invite_key(screen: str) -> str:
    """Kept apart from the screen, so that a change which races its ending cannot bring it back."""
    return credentials.digest("invite shown", screen)


def _showing(screen: Screen, shown: bool) -> dict[str, int | None]:
    if shown and screen.overlay:
        raise NotAllowed(
            "An overlay never shows the invite, since anyone watching the stream could take a "
            "seat. Add a screen for the room instead."
        )
    return {_invite_key(screen.id): INVITE_SHOWN if shown else None}
