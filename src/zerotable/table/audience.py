"""Who may see a thing. An audience is `EVERYONE`, or one seat together with the GM."""

EVERYONE = 0
GM = 1  # the GM's seat, made by the first event


def audience_of(visibility: str, seat: int) -> int:
    return {"public": EVERYONE, "private": seat, "blind": GM}[visibility]


def can_see(seat: int, audience: int) -> bool:
    return audience == EVERYONE or seat in (audience, GM)
