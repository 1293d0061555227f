"""Code spans, links and comments inside a block, with the positions that markdown-it does not keep."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from lorelint.text.regex import regex


class InlineKind(Enum):
    CODE = auto()
    LINK = auto()
    COMMENT = auto()
    URL = auto()


class Inline(NamedTuple):
    """`start:end` is the whole construct. `text`, at `text_start`, is the code, target or comment."""

    kind: InlineKind
    start: int
    end: int
    text_start: int
    text: str


_TOKEN = regex(r"\\[!-~]|`+|<!--|[\[\]]|://")
_TICKS = regex(r"`+")
_SCHEME = regex(r"[A-Za-z][A-Za-z0-9+.-]*\Z")
# Punctuation after an address belongs to the sentence.
_URL_REST = regex(r"[^\s<>`\]|。]*(?<![.,;!?])")
_LINK_TAIL = regex(
    r"""\(\s*+(?:<(?P<angled>[^<>\n]{0,2000})>|(?P<bare>(?:[^\s()\\]|\\.|\([^\s()]{0,200}\)){0,2000}+))
    (?:\s++(?:"[^"]{0,500}"|'[^']{0,500}'))?\s*+\)""",
    re.VERBOSE,
)


def scan_inlines(text: str, base: int) -> list[Inline]:
    """The inlines of a block whose text starts at offset `base`, in order. A link's label may hold code."""
    return sorted(
        (Inline(kind, base + start, base + end, base + a, text[a:b]) for kind, start, end, a, b in _scan(text)),
        key=lambda inline: inline.start,
    )


def _scan(text: str) -> Iterator[tuple[InlineKind, int, int, int, int]]:
    # Knowing where each closer last stands keeps a text of unclosed openers linear.
    last_ticks = {len(run[0]): run.start() for run in _TICKS.finditer(text)}
    last_comment_end = text.rfind("-->")
    brackets: list[int] = []
    position = 0
    while token := _TOKEN.search(text, position):
        start, position = token.span()
        if token[0][0] == "`" and last_ticks.get(len(token[0]), 0) > start:
            closer = next(run for run in _TICKS.finditer(text, position) if run[0] == token[0])
            code = text[position : closer.start()]
            first = position + len(code) - len(code.lstrip())
            yield InlineKind.CODE, start, closer.end(), first, first + len(code.strip())
            position = closer.end()
        elif token[0] == "<!--" and last_comment_end >= position:
            close = text.index("-->", position)
            yield InlineKind.COMMENT, start, close + 3, position, close
            position = close + 3
        elif token[0] == "[":
            brackets.append(start)
        elif token[0] == "]" and brackets:
            opener = brackets.pop()
            if tail := _LINK_TAIL.match(text, position):
                position = tail.end()
                yield InlineKind.LINK, opener, position, *tail.span(tail.lastgroup or "bare")
        elif token[0] == "://" and (scheme := _SCHEME.search(text, max(0, start - 30), start)):
            rest = _URL_REST.match(text, position)
            position = rest.end() if rest else position
            yield InlineKind.URL, scheme.start(), position, scheme.start(), position
