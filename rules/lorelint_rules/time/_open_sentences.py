"""The sentences that still bind the agent, told apart from the far more common records of what happened when."""

import re
from collections.abc import Iterator
from unicodedata import normalize

from lorelint import Block, BlockKind
from lorelint.text.dates import plain_typography
from lorelint.text.inline import InlineKind
from lorelint.text.regex import regex
from lorelint.text.sentences import split_sentences
from lorelint.text.vocabulary import words

_QUOTATION = regex(r'"[^"\n]{0,200}"|“[^“”\n]{0,200}”|「[^「」\n]{0,200}」|(?<!\w)\'[^\'\n]{0,200}\'(?![a-z])')
_SOFT_WRAP = regex(r"(?<=[a-z,])\n(?= *[a-z0-9])")
_DECOMPOSED = regex("[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?|[\u304b-\u307b]\u3099")


def plain(text: str) -> str:
    """Text in the form that the words of each language are listed in."""
    return plain_typography(_DECOMPOSED.sub(lambda letter: normalize("NFC", letter[0]), text))


def open_sentences(block: Block) -> Iterator[tuple[str, list[int]]]:
    """Each sentence that is no record, in plain form, with the document offset of each character and of its end."""
    closed = words("time", "closed")
    context = (*block.headings[-2:], *(cell for cell in block.row[:20] if cell is not block), block.lead)
    if block.kind is BlockKind.CODE or any(other and closed.search(plain(other.prose[:200])) for other in context):
        return
    written = _own_words(block)
    merged = {
        letter.start() + step
        for letter in _DECOMPOSED.finditer(written)
        for step in range(len(plain(letter[0])), len(letter[0]))
    }
    offsets = [block.start + index for index in range(len(written) + 1) if index not in merged]
    start = 0
    for line in _SOFT_WRAP.sub(" ", plain(written)).split("\n"):
        is_open = not closed.search(line)
        for sentence in split_sentences(line):
            # A semicolon joins two statements, of which one may be a record.
            for part in re.split(r"(?<=[;；])", sentence):
                if is_open and not words("time", "record").search(part):
                    yield part, offsets[start : start + len(part) + 1]
                start += len(part)
        start += 1


def _own_words(block: Block) -> str:
    """The block with its quotations and code blanked, but for code that is just a date."""
    text = list(block.prose)
    for code in block.inlines:
        if code.kind is InlineKind.CODE and re.fullmatch(r"20\d\d[-/.]\d\d?[-/.]\d\d?", plain(code.text)):
            padded = (" " * (code.text_start - code.start) + code.text).ljust(code.end - code.start)
            text[code.start - block.start : code.end - block.start] = padded
    return _QUOTATION.sub(lambda quotation: "\0" * len(quotation[0]), "".join(text))
