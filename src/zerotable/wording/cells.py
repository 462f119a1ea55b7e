"""Users' text as a spreadsheet cell."""

# Some spreadsheets skip leading blanks, and take the full-width signs for the plain ones.
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def text_cell(text: str) -> str:
    """`text` for a CSV file, behind an apostrophe if a spreadsheet could run it as a formula."""
    risky = text.startswith(("\t", "\r", "\n")) or text.lstrip().startswith(_FORMULA_STARTS)
    return f"'{text}" if risky else text
