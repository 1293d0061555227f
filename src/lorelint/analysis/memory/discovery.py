"""Finds memory folders."""

import posixpath
from collections.abc import Iterable, Iterator

from lorelint.analysis.memory.folder import INDEX_NAME, MemoryFolder
from lorelint.analysis.memory.links import file_links_in
from lorelint.analysis.memory.memory import MEMORY_TYPES
from lorelint.hosts.document_store import DocumentStore
from lorelint.hosts.loading import HOST_FOLDERS, INSTRUCTION_NAMES
from lorelint.repo.snapshot import Snapshot
from lorelint.text.blocks import BlockKind

# Git lists nothing of an ignored `.claude`, so it is looked for wherever an agent is likely to be started.
_MANIFESTS = ("package.json", "pyproject.toml", "Cargo.toml", "go.mod", "pom.xml", "build.gradle", "build.gradle.kts")
_PROJECT_MARKS = (*HOST_FOLDERS, *INSTRUCTION_NAMES, ".gitignore", *_MANIFESTS)


def find_memory_folders(store: DocumentStore, named: Iterable[str]) -> list[MemoryFolder]:
    """The folders in the project, and the `named` ones that exist."""
    snapshot = store.snapshot
    folders: dict[str, MemoryFolder] = {}
    for path in (*_conventional(snapshot), *named):
        if (real := snapshot.real(path)) is not None and snapshot.is_folder(real):
            folders.setdefault(real, MemoryFolder(store, real, dedicated=True))
    for path in map(posixpath.dirname, snapshot.files.named(INDEX_NAME)):
        is_candidate = path not in folders and snapshot.samples.is_live(path)
        if is_candidate and _has_index(MemoryFolder(store, path, dedicated=False)):
            folders[path] = MemoryFolder(store, path, dedicated="memor" in posixpath.basename(path).lower())
    return [folders[path] for path in sorted(folders)]


def _conventional(snapshot: Snapshot) -> Iterator[str]:
    starts = {posixpath.dirname(path) for mark in _PROJECT_MARKS for path in snapshot.files.named(mark)}
    starts |= {"", *(name for name in snapshot.children("") if name in snapshot.files.folders)}
    for top in (posixpath.join(start, ".claude") for start in starts if snapshot.samples.is_live(start)):
        for name in snapshot.children(top):
            if name == "memory":
                yield f"{top}/{name}"
            elif name.startswith("agent-memory"):
                yield from (f"{top}/{name}/{agent}" for agent in snapshot.children(f"{top}/{name}"))


def _has_index(folder: MemoryFolder) -> bool:
    """Typed memories prove it. Without them, MEMORY.md must be mostly a list of links to its neighbours."""
    if folder.index is None or posixpath.dirname(folder.index.path) != folder.path:
        return False
    if any(memory.is_typed and memory.type and memory.type.text in MEMORY_TYPES for memory in folder.memories):
        return True
    blocks = [block for block in folder.index.blocks if block.kind is not BlockKind.HEADING]
    listed = [
        block
        for block in blocks
        if block.marker and any("/" not in link.file.removeprefix("./") for link in file_links_in(block))
    ]
    return bool(folder.memories) and 2 * len(listed) > len(blocks)
