"""Logs gain `character_restored`, and records gain more of what was renamed.

No table changes. The new number makes an older release refuse the database, and say why, before it
meets an event that it cannot read.
"""

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    """Each snapshot lacks the removed characters, and is made again when its table is opened."""
