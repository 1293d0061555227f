"""Statements that list the types of Conventional Commits."""

import re
from collections import defaultdict
from collections.abc import Iterator

from lorelint.analysis.directives.statement import Force, Statement
from lorelint.text.blocks import BlockKind
from lorelint.text.document import Document

SUBJECT = "commit type"

_INLINE_LIST = re.compile(r"(?<![\w/-])`?(?:feat|fix):?`?(?:\s?[,|]\s?`?[a-z]{2,12}:?`?(?![\w/-])){3,20}")
_ITEM = re.compile(r"[`*]{0,3}([a-z]{2,12})(?:[`*]{0,3}(?::|\s[-–—]\s|$)|:?`)")
_TYPE = re.compile(r"[a-z]+")


def commit_type_statements(document: Document) -> Iterator[Statement]:
    """A list counts if it has both `feat` and `fix`. Two lists never contradict each other, so all are implied."""
    lists: dict[object, dict[str, tuple[int, int]]] = defaultdict(dict)
    for block in document.blocks if "feat" in document.text else ():
        if block.kind is BlockKind.CODE:
            continue
        if "feat" in block.text and (inline := _INLINE_LIST.search(block.text)):
            lists[block] = dict.fromkeys(
                _TYPE.findall(inline[0]), (block.start + inline.start(), block.start + inline.end())
            )
        elif (block.marker or (block.header and block.row[0] is block)) and (item := _ITEM.match(block.text)):
            lists[block.headings, block.lead, block.level][item[1]] = block.start, block.end
    for types in (types for types in lists.values() if {"feat", "fix"} <= types.keys()):
        for name, (start, end) in types.items():
            yield Statement(SUBJECT, name, True, (), (), Force.IMPLIED, start, end, start)
