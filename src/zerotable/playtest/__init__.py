"""Balance reports for a designer. docs/playtest.md has the questions and the methods.

`doublezero` and `signalzero` each turn a study into a `Report`, and `folder` writes it out.
"""
