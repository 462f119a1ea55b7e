"""Play and study two tabletop dice systems: DoubleZero and Signal Zero.

The public library is `doublezero`, `signalzero`, `dice`, `files` and `errors`.
"""
