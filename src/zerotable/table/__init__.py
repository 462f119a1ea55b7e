"""A table as an append-only log: commands, events, the state folded from them, and views."""
