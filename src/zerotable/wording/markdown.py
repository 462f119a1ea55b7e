"""Users' text in Markdown."""

import re


def plain(text: str) -> str:
    """Text that Markdown shows as it is, wherever in a line it stands."""
    escaped = re.sub(r"[\\`*_\[\]<>#|~&$@]|:(?=//)|(?<=www)\.|^[-+=]", r"\\\g<0>", text)
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)
