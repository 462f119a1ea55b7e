"""The lesson and the rulebook: their pages, and the files that a designer hands out."""
