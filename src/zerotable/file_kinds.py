"""Detecting a file's type, so that an error can say what was given by mistake."""

import codecs
import re

JSON, TOML = "JSON", "TOML"
RICH_TEXT, OFFICE = "rich text (RTF)", "a word processor's document, a spreadsheet or a zip file"

# The first pattern that matches is taken. Only the last one matches valid TOML.
_SIGNATURES = {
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
    TOML: rb'(?:\s*+#.*+)*+\s*+(?:[\w"-]+ *=|\[(?:doublezero|signal|edition)\])',
}
_BYTES_READ = 4_096


def kind_of(content: bytes) -> str | None:
    start = content[:_BYTES_READ].removeprefix(codecs.BOM_UTF8)
    return next((kind for kind, pattern in _SIGNATURES.items() if re.match(pattern, start)), None)
