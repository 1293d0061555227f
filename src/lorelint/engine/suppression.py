"""Findings that the user has accepted: inline comments, and entries of a baseline."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lorelint.text.document import Document
from lorelint.text.inline import InlineKind
from lorelint.text.source import Span

_DIRECTIVE = re.compile(r"\s*lorelint:\s*ignore(?P<file>-file)?\s*\[(?P<rules>[^\]]*)\]")


@dataclass(frozen=True)
class Ignore:
    """Accepts findings of `rule` in `path`: on one `line`, with one `fingerprint`, or else all of them."""

    span: Span
    """Where the acceptance is written."""
    rule: str
    path: str
    line: int | None = None
    fingerprint: str | None = None


def inline_ignores(document: Document) -> Iterator[Ignore]:
    if "lorelint:" not in document.text:
        return
    for inline in (inline for block in document.blocks for inline in block.inlines):
        if inline.kind is InlineKind.COMMENT and (match := _DIRECTIVE.match(inline.text)):
            span = document.span(inline.start, inline.end)
            line = None if match["file"] else _line_meant(document, span)
            for name in match["rules"].replace(",", " ").split():
                yield Ignore(span, name, document.path, line)


def _line_meant(document: Document, comment: Span) -> int:
    """The comment's own line or, if it stands alone, the next that holds more than a comment or a fence."""
    for number in range(comment.end_line, len(document.lines) + 1):
        text = re.sub(
            r"^.*?-->" if number == comment.end_line > comment.line else r"<!--.*?-->", "", document.lines[number - 1]
        )
        if text.strip(" \t>") and not text.lstrip().startswith(("```", "~~~")):
            return number
    return comment.line
