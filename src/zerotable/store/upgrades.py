"""Reading what was stored before database revision 0006 and format 3 of a browser's store."""

import hashlib
import json
from collections.abc import Mapping

from zerotable.store import Grant

# Screens, and the flag that one shows the invite, were stored as claims on these seats.
_SCREEN, _OVERLAY, _SHOWS_INVITE = 2**31 - 1, 2**31 - 2, 2**31 - 3
# Only a row with one of these in its body can have a subject other than a roll.
SUBJECT_KEYS = ('"character":{', '"log_note":{')


def subject_of(body: str) -> int | None:
    """Only a roll's rows named their subject."""
    event = json.loads(body) if any(key in body for key in SUBJECT_KEYS) else {}
    subject = event.get("character") or event.get("log_note")
    return int(subject["id"]) if subject else None


def grants_of(waiting: Mapping[str, int]) -> dict[str, Grant]:
    """A claim's key was its digest and its deadline. One with no deadline has expired."""
    grants = {}
    for key, seat in waiting.items():
        digest, _, deadline = key.partition(":")
        if seat in (_SCREEN, _OVERLAY):
            flag = hashlib.sha256(f"invite shown\0{digest}".encode()).hexdigest()
            grants[digest] = Grant("screen", overlay=seat == _OVERLAY, shows_invite=flag in waiting)
        elif seat != _SHOWS_INVITE and deadline:
            grants[digest] = Grant("claim", seat, int(deadline))
    return grants
