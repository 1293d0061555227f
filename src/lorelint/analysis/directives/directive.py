"""A piece of an instruction file, as rules see it."""

from dataclasses import dataclass

from lorelint.text.source import Source, Span


@dataclass(frozen=True, slots=True)
class Directive:
    """A sentence, command, step or phrase. `text` is as written, on one line."""

    span: Span
    text: str

    @classmethod
    def at(cls, source: Source, start: int, end: int) -> "Directive":
        return cls(source.span(start, end), " ".join(source.text[start:end].split()))
