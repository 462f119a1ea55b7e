"""Printed character sheets, as PDF. docs/sheets.md describes them."""

from zerotable.sheets.pdf import PAPERS, Paper, Sheet, render

__all__ = ["PAPERS", "Paper", "Sheet", "render"]
