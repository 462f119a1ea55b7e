"""What a file is that was given in place of another, so that its refusal can say so."""

import codecs
import re

JSON, TOML = "JSON", "TOML"
RICH_TEXT, OFFICE = "rich text (RTF)", "a word processor's document, a spreadsheet or a zip file"

# By how each starts. The first that fits is taken, and only the last fits any good TOML.
_STARTS = {
    RICH_TEXT: rb"\{\\rtf",
    OFFICE: rb"PK\x03\x04",
    "a PDF": rb"%PDF-",
    "a picture": rb"\x89PNG|\xff\xd8\xff",
    "a database or its backup": rb"SQLite format 3\x00",
    "a gzip file": rb"\x1f\x8b",
    "a web page": rb"\s*(?i:<!doctype html|<html)",
    "the log as CSV": rb'"?seq"?[,;]',
    "the log as Markdown": rb"# .*\s+## \d{4}-\d\d-\d\d .*\s+- \d\d:\d\d ",
    JSON: rb"[\s\[]*+\{",
    TOML: rb'(?:\s*+#.*+)*+\s*+(?:[\w"-]+ *=|\[(?:doublezero|signal)\])',
}
_ENOUGH = 4_096


def kind_of(content: bytes) -> str | None:
    start = content[:_ENOUGH].removeprefix(codecs.BOM_UTF8)
    return next((kind for kind, pattern in _STARTS.items() if re.match(pattern, start)), None)
