"""Every refusal: one line that names the cause, and a `code` that never changes."""


class ZerotableError(Exception):
    """The root of every error that zerotable raises on purpose."""

    code = "error"


class Unreadable(ZerotableError):
    """The input is not in any form that we read."""

    code = "unreadable"


class OutOfRange(ZerotableError):
    """A number that the rules do not allow."""

    code = "out_of_range"


class UnknownName(ZerotableError):
    """A trait, Skill, Aspect or key that is not there."""

    code = "unknown_name"


class Ambiguous(ZerotableError):
    """Input that could mean two things."""

    code = "ambiguous"


class IllegalPlay(ZerotableError):
    """Readable input that breaks a rule of the game."""

    code = "illegal_play"


class CannotAfford(IllegalPlay):
    """A purchase that the purse does not cover."""

    code = "cannot_afford"


class OverLimit(ZerotableError):
    """Input or work past one of the stated limits."""

    code = "over_limit"


class BadFile(ZerotableError):
    """A file that cannot be read or written."""

    code = "bad_file"


class TooNew(BadFile):
    """A file, export or database from a later version of zerotable."""

    code = "too_new"


class NotSeated(ZerotableError):
    """A token or invite that opens no seat at this table."""

    code = "not_seated"


class NotAllowed(ZerotableError):
    """Something that this seat may not do."""

    code = "not_allowed"


class NotFound(ZerotableError):
    """A table, character, call or roll that does not exist for this viewer."""

    code = "not_found"


class Conflict(ZerotableError):
    """A command that the table has moved on from."""

    code = "conflict"


class TooFast(ZerotableError):
    """More requests than the host allows; waiting helps."""

    code = "too_fast"


class Unavailable(ZerotableError):
    """The database or another resource did not answer; trying again may help."""

    code = "unavailable"
