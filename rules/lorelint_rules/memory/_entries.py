"""What the rules on dead entries and on orphans must agree on."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from lorelint import Evidence, IndexEntry, MemoryFolder
from lorelint.analysis.model import Model
from lorelint.analysis.references.checker import References


class DeadEntry(NamedTuple):
    folder: MemoryFolder
    entry: IndexEntry
    respelled: str | None = None
    """The memory whose path differs only in letter case."""
    history: Sequence[Evidence] = ()
    """What became of the file, if it was there when the entry was written."""
    moved_to: str | None = None


def dead_entries(model: Model) -> list[DeadEntry]:
    entries = [(folder, entry) for folder in model.memory_folders for entry in folder.entries if entry.memory is None]
    losses = model.get(References).losses({entry.span: entry.path for _, entry in entries})
    spellings = defaultdict(list)
    for folder in model.memory_folders:
        for memory in folder.memories:
            spellings[folder, memory.document.path.lower()].append(memory.document.path)
    dead = []
    for folder, entry in entries:
        if len(same := spellings[folder, entry.path.lower()]) == 1:
            dead.append(DeadEntry(folder, entry, respelled=same[0]))
        elif loss := losses.get(entry.span):
            dead.append(DeadEntry(folder, entry, history=loss.evidence, moved_to=loss.moved_to))
        else:
            dead.append(DeadEntry(folder, entry))
    return dead
