"""Where sentences end."""

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from lorelint.text.source import Span
from lorelint.text.vocabulary import patterns, words

if TYPE_CHECKING:
    from lorelint.text.blocks import Block

_STOP = r"""[.!?][*_~"'”’)]{0,4}(?=\s|\Z)|[。！？][*_~」』”）]{0,4}|<br ?/?>"""
# A line that opens with a label or a mark is an item of its own, and no wrapped part of the line above.
_LABEL = r" {0,20}+(?:\*\*[^*\n]{1,40}(?::\*\*|\*\*:)|[^\W\d_a-z][^:\n.,]{0,24}: |[❌✅🚫])"


class Sentence(NamedTuple):
    """A sentence of a block. `start` and `end` are offsets into the document."""

    block: "Block"
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.block.text[self.start - self.block.start : self.end - self.block.start]

    @property
    def prose(self) -> str:
        """`text` at the same length, without its code, comments and addresses: see `Block.prose`."""
        return self.block.prose[self.start - self.block.start : self.end - self.block.start]

    @property
    def span(self) -> Span:
        return self.block.source.span(self.start, self.end)


def split_sentences(prose: str) -> list[str]:
    """The sentences, each with the white space before it, so that they add up to `prose`."""
    ends = [match for match in _end().finditer(prose) if match.end() < len(prose)]
    if not ends:
        return [prose]
    unbroken = {at for match in words("sentence", "unbroken").finditer(prose) for at in range(*match.span())}
    cuts = [match.end() for match in ends if match.start() not in unbroken]
    return [prose[start:end] for start, end in zip([0, *cuts], [*cuts, len(prose)], strict=True)]


def read_sentences(block: "Block") -> list[Sentence]:
    sentences = []
    offset = 0
    for prose in split_sentences(block.prose):
        if prose.strip():
            text = block.text[offset : offset + len(prose)]
            start = block.start + offset
            sentences.append(Sentence(block, start + len(text) - len(text.lstrip()), start + len(text.rstrip())))
        offset += len(prose)
    return sentences


@cache
def _end() -> re.Pattern[str]:
    endings = "|".join(rf"(?<={ending}\n)" for ending in patterns("sentence", "line-ending"))
    return re.compile(rf"{_STOP}|\n(?:(?={_LABEL})|{endings})")
