"""Dates that still bind the agent, told apart from the far more common records of what happened when."""

import re
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from datetime import date
from functools import cache, cached_property
from typing import Any

from lorelint.analysis.memory.dates import Reading, TypedDate, typed_dates
from lorelint.repo.file_index import composed
from lorelint.text.blocks import Block, BlockKind
from lorelint.text.document import Document
from lorelint.text.inline import InlineKind
from lorelint.text.source import Span
from lorelint.text.vocabulary import patterns, words

_REACH = 80
"""How far from a date the word that makes it a limit may start."""
_CLAUSE = 500
"""How far from it the word that keeps it open may stand."""
_MOST_DATES = 8
_NUMERIC_DATE = re.compile(r"[0-9](?:(?<=20[0-9]{2})| ?[년월月]|/[0-9]|\.[01][0-9]\.)")
_DIGIT = re.compile(r"[0-9]")
_SENTENCE_END = re.compile(
    r"(?<![0-9])(?<!\b[A-Z][a-z]{2})(?<!Sept)(?<!e\.g)[.!?](?=\s)|(?<=[0-9])\.(?=\s+[A-Z*])|[。！？;；\n]"
)
_QUOTATION = re.compile(r'"[^"\n]{0,200}"|“[^“”\n]{0,200}”|「[^「」\n]{0,200}」|(?<!\w)\'[^\'\n]{0,200}\'(?![a-z])')
_SOFT_WRAP = re.compile(r"(?<=[a-z,])\n(?= *[a-z0-9])")
_DECOMPOSED = re.compile(
    "[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?|[かきくけこさしすせそたちつてとはひふへほ]\u3099"
)
_PUNCTUATION = r"[\s*_:：,()（）]"


@dataclass(frozen=True)
class Deadline:
    """A date by which something must happen, or until which something holds."""

    span: Span
    text: str
    _readings: tuple[Reading, ...]

    @property
    def has_year(self) -> bool:
        return self._readings[0].year is not None

    def days(self, written: date | None = None) -> list[date]:
        """Each day that it can mean, in order. Without a year it needs the day on which it was `written`."""
        return sorted(filter(None, (reading.on_or_after(written) for reading in self._readings)))


class _Speech:
    """What a block says in its own voice: quotations and code are blanked, but for dates.

    Korean that was saved in decomposed form is composed, so offsets go back through `span`.
    """

    def __init__(self, document: Document, block: Block) -> None:
        self._document = document
        self._block = block
        self._written = _QUOTATION.sub(lambda quotation: "\0" * len(quotation[0]), _prose_with_dates(block))
        self._text = _DECOMPOSED.sub(lambda letter: composed(letter[0]), self._written)

    def open_sentences(self) -> Iterator[tuple[int, str]]:
        """Each sentence that is no record, with its offset."""
        block, closed = self._block, words("time", "closed")
        context = filter(
            None, (*block.headings[-2:], *(cell for cell in block.row[:20] if cell is not block), block.lead)
        )
        if block.kind is BlockKind.CODE or any(closed.search(composed(other.prose[:200])) for other in context):
            return
        start = 0
        for line in _SOFT_WRAP.sub(" ", self._text).split("\n"):
            is_open = not closed.search(line)
            for sentence in _SENTENCE_END.split(line):
                if is_open and not words("time", "record").search(sentence):
                    yield start, sentence
                start += len(sentence) + 1

    def span(self, start: int, end: int) -> Span:
        return self._document.span(self._block.start + self._offsets[start], self._block.start + self._offsets[end])

    @cached_property
    def _offsets(self) -> list[int]:
        merged = {
            letter.start() + step for letter in _DECOMPOSED.finditer(self._written) for step in range(1, len(letter[0]))
        }
        return [offset for offset in range(len(self._written) + 1) if offset not in merged]


def deadlines(document: Document) -> list[Deadline]:
    """The deadlines and freezes that the text treats as open."""

    def revive(stored: Any) -> Deadline:
        place, text, readings = stored
        return Deadline(Span(document.path, *place), text, tuple(Reading(*reading) for reading in readings))

    return document.remember(_read_deadlines, revive)


def _read_deadlines(document: Document) -> Iterator[tuple[tuple[int, ...], str, tuple[Reading, ...]]]:
    for block in (block for block in document.blocks if _may_hold_limit(composed(block.text), block)):
        speech = _Speech(document, block)
        for start, sentence in speech.open_sentences():
            # An earlier limit in the same sentence is one that has been moved, or a step on the way.
            dates = typed_dates(sentence)[-_MOST_DATES:] if _may_hold_limit(sentence, block) else []
            if limits := [typed for typed in dates if _is_limit(sentence, typed, block)]:
                typed = max(limits, key=lambda limit: (limit.readings[0].year or 0, limit.start))
                span = speech.span(start + typed.start, start + typed.end)
                yield astuple(span)[1:], sentence[typed.start : typed.end], typed.readings


def relative_dates(document: Document) -> Iterator[Span]:
    """Words such as "next Friday" in a sentence that looks ahead and gives no date."""
    relative = words("time", "relative")
    for block in (block for block in document.blocks if relative.search(composed(block.text))):
        speech = _Speech(document, block)
        for start, sentence in speech.open_sentences():
            if (match := relative.search(sentence)) and not typed_dates(sentence):
                yield speech.span(start + match.start(), start + match.end())


def _may_hold_limit(text: str, block: Block) -> bool:
    """Saves reading the dates of the many sentences that have no word to make one a limit."""
    if not _DIGIT.search(text) or not (_NUMERIC_DATE.search(text) or words("time", "months").search(text)):
        return False
    return bool(_limit_words().search(f"{_column_title(block)} {text}".lower()))


def _column_title(block: Block) -> str:
    return composed(block.header.prose[-_REACH:]) if block.header else ""


def _prose_with_dates(block: Block) -> str:
    text = list(block.prose)
    for code in (inline for inline in block.inlines if inline.kind is InlineKind.CODE):
        if re.fullmatch(r"20\d\d[-/.]\d\d?[-/.]\d\d?", code.text):
            padded = (" " * (code.text_start - code.start) + code.text).ljust(code.end - code.start)
            text[code.start - block.start : code.end - block.start] = padded
    return "".join(text)


def _is_limit(sentence: str, typed: TypedDate, block: Block) -> bool:
    before, after = sentence[max(0, typed.start - _REACH) : typed.start], sentence[typed.end : typed.end + _REACH]
    before = before if before.strip("* ") else _column_title(block)
    if _ending_with("deadline-before").search(before) or _starting_with("deadline-after").match(after):
        return True
    start, end = max(0, typed.start - _CLAUSE), typed.end + _CLAUSE
    if limit := _ending_with("limit-before").search(before):
        # "Backups before May need the old reader" describes backups. An order comes first, unless the limit does.
        end = typed.start if before[: limit.start()].strip("* ") else end
    elif not _starting_with("limit-after").match(after):
        return False
    return bool(words("time", "open").search(sentence[start:end]))


def _padding() -> str:
    return f"(?:{_PUNCTUATION}|{'|'.join(patterns('time', 'padding'))}){{0,12}}"


@cache
def _limit_words() -> re.Pattern[str]:
    first = [*patterns("time", "deadline-before"), *patterns("time", "limit-before")]
    last = [*patterns("time", "deadline-after"), *patterns("time", "limit-after")]
    return re.compile(f"(?<![a-z])(?:{'|'.join(first)})(?![a-z])|(?![ -~])(?:{'|'.join(last)})")


@cache
def _ending_with(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{'|'.join(patterns('time', name))}){_padding()}\Z", re.IGNORECASE)


@cache
def _starting_with(name: str) -> re.Pattern[str]:
    return re.compile(f"{_padding()}(?:{'|'.join(patterns('time', name))})", re.IGNORECASE)
