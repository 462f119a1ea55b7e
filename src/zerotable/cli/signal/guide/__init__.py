"""The guided roll: a screen on which a player keeps groups and assigns dice, a key at a time."""
