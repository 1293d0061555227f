"""What this package adds to the public API."""

from lorelint.memory.folder import MemoryFolder

__all__ = ["MemoryFolder"]
