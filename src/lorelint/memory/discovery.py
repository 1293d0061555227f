"""Finds memory folders."""

import posixpath
from collections.abc import Iterable

from lorelint.hosts.library import Library
from lorelint.memory.folder import MemoryFolder


def find_memory_folders(library: Library, named: Iterable[str]) -> list[MemoryFolder]:
    """The folders in the project, and the `named` ones that exist."""
    snapshot = library.snapshot
    paths = [*map(posixpath.dirname, snapshot.files.named("MEMORY.md")), *named]
    folders = []
    for path in dict.fromkeys(filter(snapshot.is_folder, paths)):
        names = [name for name in snapshot.children(path) if name.endswith(".md") and name != "MEMORY.md"]
        notes = [note for name in names if (note := library.get(posixpath.join(path, name)))]
        folders.append(MemoryFolder(path, library.get(posixpath.join(path, "MEMORY.md")), notes))
    return folders
