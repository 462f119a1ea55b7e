"""A rulebook as Markdown."""

from collections.abc import Iterable, Iterator, Sequence

from zerotable.rulebook.blocks import Block, Booklet, Dice, Table, Tables, Terms, Text
from zerotable.wording.markdown import plain


def as_markdown(booklet: Booklet) -> str:
    parts = [f"# {plain(booklet.title)}", plain(booklet.subtitle)]
    parts += [f"By {plain(booklet.by)}"] * bool(booklet.by)
    parts += ["\n>\n".join(f"> {plain(line.strip())}" for line in booklet.notes if line)]
    for section in *booklet.sections, booklet.reference:
        parts.append(f"## {section.title}")
        parts += (part for block in section.blocks for part in _block(block))
    return "\n\n".join(filter(None, [*parts, "---", plain(booklet.credit)])) + "\n"


def _block(block: Block) -> Iterator[str]:
    match block:
        case Text():
            yield plain(block.text)
        case Terms():
            yield "\n".join(
                f"{f'{number}.' if block.numbered else '-'} **{plain(term)}:** {plain(text)}"
                for number, (term, text) in enumerate(block.terms, 1)
            )
        case Dice():
            yield "\n".join(f"- {' '.join(it.faces)} ({it.caption})" for it in block.piles)
        case Tables():
            yield block.title and f"### {plain(block.title)}"
            for table in _joined(block.tables):
                yield table.caption and f"**{plain(table.caption)}**"
                rule = "|" + "---|" * len(table.head)
                yield "\n".join([_row(table.head), rule, *map(_row, table.rows)])


def _joined(tables: Sequence[Table]) -> Sequence[Table]:
    """Tables with no captions are the parts of one, which only a page has reason to split."""
    if any(table.caption for table in tables):
        return tables
    return [Table("", tables[0].head, [row for table in tables for row in table.rows])]


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(map(plain, cells))} |"
