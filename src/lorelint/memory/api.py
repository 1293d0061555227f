"""What this package adds to the public API, with the two scans of raw text that the safety rules need."""

from lorelint.memory.deadlines import Deadline, deadlines, relative_dates
from lorelint.memory.folder import IndexEntry, MemoryFolder, Wikilink
from lorelint.memory.notes import MEMORY_TYPES, Memory
from lorelint.text.invisible import hidden_text_in
from lorelint.text.secrets import secrets_in

__all__ = [
    "MEMORY_TYPES",
    "Deadline",
    "IndexEntry",
    "Memory",
    "MemoryFolder",
    "Wikilink",
    "deadlines",
    "hidden_text_in",
    "relative_dates",
    "secrets_in",
]
