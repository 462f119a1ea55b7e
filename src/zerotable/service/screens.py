"""Shared screens. One has a read-only token, and sees what every player sees."""

from zerotable.errors import NotAllowed, NotFound, OverLimit
from zerotable.service import credentials
from zerotable.service.credentials import Credential
from zerotable.service.log import Writer, retried
from zerotable.store import Change, Grant, Grants, Head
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


class Screens(Writer):
    @retried
    def add(self, who: Credential, wanted: NewScreen) -> tuple[Screen, str]:
        """A new screen, and its token."""
        head, screens = self._for_gm(who)
        if len(screens) >= MAX_SCREENS:
            raise OverLimit(f"The limit is {MAX_SCREENS} screens at a table. End one first.")
        token = credentials.new_token()
        digest = Credential.of_token(who.table, token).digest
        grant = _grant(overlay=wanted.overlay, invite=wanted.invite)
        self._log.write(head, Change(grants={digest: grant}))
        return _screen(digest, grant), token

    def listed(self, who: Credential) -> list[Screen]:
        return list(self._for_gm(who)[1].values())

    @retried
    def show_invite(self, who: Credential, screen: str, *, shown: bool) -> None:
        head, found = self._find(who, screen)
        self._log.write(head, Change(grants={screen: _grant(overlay=found.overlay, invite=shown)}))

    @retried
    def end(self, who: Credential, screen: str) -> None:
        self._log.write(self._find(who, screen)[0], Change(grants={screen: None}))

    def _for_gm(self, who: Credential) -> tuple[Head, dict[str, Screen]]:
        head, turn = self._log.authorise(who)
        turn.gm_only("add, list, change or end a screen")
        return head, screens_in(self._store.grants(who.table))

    def _find(self, who: Credential, screen: str) -> tuple[Head, Screen]:
        head, screens = self._for_gm(who)
        if screen not in screens:
            raise NotFound("There is no such screen at this table. It may have been ended.")
        return head, screens[screen]


def screens_in(grants: Grants) -> dict[str, Screen]:
    """By id, in the order of their codes."""
    found = [_screen(digest, grant) for digest, grant in grants.of_kind("screen").items()]
    return {screen.id: screen for screen in sorted(found, key=lambda s: (s.code, s.id))}


def _screen(digest: str, grant: Grant) -> Screen:
    return Screen.of(grant, id=digest, code=credentials.code_of(digest), invite=grant.shows_invite)


def _grant(*, overlay: bool, invite: bool) -> Grant:
    if overlay and invite:
        raise NotAllowed(
            "An overlay never shows the invite, since anyone watching the stream could take a "
            "seat. Add a screen for the room instead."
        )
    return Grant("screen", overlay=overlay, shows_invite=invite)
