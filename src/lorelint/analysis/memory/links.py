"""The ways in which an index or a note points at a note."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from lorelint.analysis.memory.notes import MEMORY_TYPES
from lorelint.repo.file_index import composed
from lorelint.text.blocks import Block, BlockKind
from lorelint.text.document import Document
from lorelint.text.inline import InlineKind

_TYPE = "|".join(MEMORY_TYPES)
# An address, a home or absolute path, or a placeholder.
_NO_FILE = re.compile(r"^(?:[A-Za-z][A-Za-z0-9+.-]*:|[/~$]|www\.|$)|[<>{}*…]|\.\.\.")
_DEFINITION = re.compile(r"\[(?!\^)[^\]\n]{1,500}\]:\s*<?([^\s<>]+)")
_SPACED_LINK = re.compile(r"\]\(([^\s()<>\0][^\n()<>\0]{0,200}\.md)\)")
_LEADING_NAME = re.compile(rf"[`*]{{0,3}}((?:{_TYPE})[_-][\w.-]{{1,200}}\.md)(?![A-Za-z0-9])")
_WIKILINK = re.compile(r"(?<![\[/])\[\[(\w[^\[\]\n\0|#,\"'$=<>]{0,200})(?:[|#][^\[\]\n]{0,200})?\]\](?![(/])")


class Pointer(NamedTuple):
    """`text` is the target as it is written at offset `start`, less any anchor."""

    start: int
    text: str
    block: Block

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def file(self) -> str:
        return unquote(re.sub(r"\\(?=[^\w.]|_)", "", self.text)).replace("\\", "/")


def file_links(document: Document) -> Iterator[Pointer]:
    """Relative links, and list items that open with a file name such as `feedback_tests.md`."""
    for block in document.blocks:
        for start, target in _targets(block):
            file = re.split(r"[#?]", target)[0]
            if not _NO_FILE.search(file):
                yield Pointer(start, file, block)


def _targets(block: Block) -> Iterator[tuple[int, str]]:
    yield from ((inline.text_start, inline.text) for inline in block.inlines if inline.kind is InlineKind.LINK)
    if block.kind is BlockKind.DEFINITION:
        matches = [_DEFINITION.search(block.text)]
    elif block.kind is not BlockKind.CODE:
        # A space makes it no link in Markdown, but the agent reads the source.
        matches = [_LEADING_NAME.match(block.text) if block.marker else None, *_SPACED_LINK.finditer(block.prose)]
    else:
        matches = []
    yield from ((block.start + match.start(1), match[1]) for match in matches if match)


def wikilinks(document: Document) -> Iterator[Pointer]:
    for block in document.blocks if "[[" in document.text else ():
        for match in _WIKILINK.finditer(block.prose) if block.kind is not BlockKind.CODE else ():
            yield Pointer(block.start + match.start(1), match[1].rstrip(), block)


def folded(name: str) -> str:
    """One spelling for a note's name, title and file, with or without its type in front."""
    stem = composed(name).casefold().removesuffix(".md")
    return re.sub(rf"^(?:{_TYPE})-", "", re.sub(r"[\W_]+", "-", stem).strip("-"))
