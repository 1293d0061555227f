"""A memory folder: an index and the notes beside it."""

from dataclasses import dataclass

from lorelint.text.document import Document


@dataclass(eq=False)
class MemoryFolder:
    path: str
    index: Document | None
    notes: list[Document]
