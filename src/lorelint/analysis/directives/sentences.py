"""A block's sentences."""

import re
from collections.abc import Iterator
from functools import cached_property

from lorelint.analysis.directives.clauses import Clause, split_clauses, tags_of
from lorelint.analysis.directives.lexicon import Word, lexicon
from lorelint.text.blocks import Block
from lorelint.text.inline import InlineKind

LONGEST_SENTENCE = 600
"""Anything longer is data or discussion, and no directive."""

_STRUCK = re.compile(r"~~[^~]+~~")
_END = re.compile(
    r"""[.!?](?<!e\.g\.)(?<!i\.e\.)(?<!\ vs\.)[*_"')]{0,4}(?=\s|\Z)|[。！？]
    |\n(?=\ {0,20}+(?:\*\*[^*\n]{1,40}(?::\*\*|\*\*:)|[A-Z가-힣][^:\n.,]{0,24}:\ |[❌✅🚫]))
    |(?<=[다음함요것지])\n|<br\ ?/?>""",
    re.VERBOSE,
)


class Sentence:
    """`prose` is the block's prose from the document offset `start` on."""

    def __init__(self, block: Block, start: int, prose: str, code: dict[int, str]) -> None:
        self.block = block
        self.start = start
        self.end = start + len(prose)
        self.prose = prose
        self._code = code

    @property
    def text(self) -> str:
        return self.block.text[self.start - self.block.start : self.end - self.block.start]

    @cached_property
    def words(self) -> list[Word]:
        return lexicon().read(self.prose, self.start, self._code)

    @cached_property
    def tags(self) -> frozenset[str]:
        return tags_of(self.words)

    @cached_property
    def clauses(self) -> list[Clause]:
        return split_clauses(self.words)


def sentences_of(block: Block) -> Iterator[Sentence]:
    prose = block.prose
    if "~~" in prose:
        prose = _STRUCK.sub(lambda struck: " " * len(struck[0]), prose)
    code = {inline.start: inline.text for inline in block.inlines if inline.kind is InlineKind.CODE}
    start = 0
    for end in (*(match.end() for match in _END.finditer(prose)), len(prose)):
        text = prose[start:end].lstrip()
        if text and len(text) <= LONGEST_SENTENCE:
            # An address is blank in the prose, but a port is read from it.
            written = len(block.text[end - len(text) : end].rstrip())
            yield Sentence(block, block.start + end - len(text), text[:written], code)
        start = end
