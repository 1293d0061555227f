"""What this package adds to the public API."""

from lorelint.memory.folder import IndexEntry, MemoryFolder, Wikilink
from lorelint.memory.notes import MEMORY_TYPES, Memory

__all__ = ["MEMORY_TYPES", "IndexEntry", "Memory", "MemoryFolder", "Wikilink"]
