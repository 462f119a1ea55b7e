"""Reading a sheet back out of its PDF."""

import io

from pypdf import PdfReader

from zerotable.files import HouseRules
from zerotable.sheets import render


def reader(subject, rules=None, paper="a4"):
    return PdfReader(io.BytesIO(render(subject, rules or HouseRules(), paper).pdf))


def pages(subject, rules=None, paper="a4"):
    """Each page's text, on one line."""
    return [" ".join(page.extract_text().split()) for page in reader(subject, rules, paper).pages]


def squeezed(text):
    """Without white space, so that it does not matter where a long name was broken."""
    return "".join(text.split())
