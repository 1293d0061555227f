"""A memory folder: an index and the notes beside it."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from lorelint.analysis.memory.links import Pointer, file_links, folded, wikilinks
from lorelint.analysis.memory.notes import MEMORY_TYPES, Memory
from lorelint.hosts.document_store import DocumentStore
from lorelint.repo.file_index import composed
from lorelint.text.document import Document
from lorelint.text.inline import InlineKind
from lorelint.text.source import Span

INDEX_NAME = "MEMORY.md"
_NO_NOTES = ("memory.md", "readme.md", "claude.md", "claude.local.md", "agents.md", "gemini.md")


@dataclass(frozen=True)
class IndexEntry:
    """A link in the index. `target` is as written at `span`; `memory` is None if no file is at `path`."""

    span: Span
    target: str
    path: str
    memory: Document | None


@dataclass(frozen=True)
class Wikilink:
    span: Span
    target: str
    memory: Document | None


class MemoryFolder:
    """In a folder that is not `dedicated` to memory, only what is indexed or typed counts as a note."""

    def __init__(self, store: DocumentStore, path: str, dedicated: bool) -> None:
        self.path = path
        self.index = store.get(posixpath.join(path, INDEX_NAME))
        self._store = store
        self._dedicated = dedicated

    @property
    def notes(self) -> list[Document]:
        return [memory.document for memory in self.memories]

    @cached_property
    def memories(self) -> list[Memory]:
        """The notes, with what their frontmatter says."""
        linked = {entry.memory for entry in self.entries}
        found: dict[Document, Memory] = {}
        for path in self._markdown_files(self.path):
            if document := self._store.get(path):
                memory, is_beside = Memory(document), posixpath.dirname(path) == self.path
                if (self._dedicated and is_beside) or document in linked or is_typed(memory):
                    found[document] = memory
        return list(found.values())

    @cached_property
    def entries(self) -> list[IndexEntry]:
        """The index's links to notes. Its links to source code and to the web are no entries."""
        index = self.index
        return [entry for link in file_links(index) if (entry := self._entry(index, link))] if index else []

    @cached_property
    def wikilinks(self) -> list[Wikilink]:
        """Every `[[name]]` in the index and the notes, resolved by `name` or by file."""
        named = {
            folded(name): memory.document
            for memory in self.memories
            for name in (memory.stem, memory.name.text if memory.name else memory.stem)
        } | {"memory": self.index}
        return [
            Wikilink(
                document.span(link.start, link.end),
                link.text,
                named.get(folded(link.text)) or named.get(folded(posixpath.basename(link.text))),
            )
            for document in filter(None, (self.index, *self.notes))
            for link in wikilinks(document)
        ]

    @cached_property
    def unindexed(self) -> list[Memory]:
        """The notes that the index names in no way: by link, wikilink, file name, pattern or subfolder."""
        if self.index is None:
            return self.memories
        linked = {entry.memory for entry in self.entries}
        linked |= {link.memory for link in self.wikilinks if link.span.path == self.index.path}
        text = composed(_without_comments(self.index))
        return [memory for memory in self.memories if memory.document not in linked and not self._names(text, memory)]

    @cached_property
    def indexed_second_hand(self) -> set[Document]:
        """The notes that an indexed note links to, as an index of older entries does."""
        return {
            target
            for note in {entry.memory for entry in self.entries if entry.memory}
            for link in file_links(note)
            if (target := self._store.get(posixpath.join(posixpath.dirname(note.path), link.file)))
        }

    def _names(self, index_text: str, memory: Memory) -> bool:
        subfolder = posixpath.dirname(memory.document.path.removeprefix(f"{self.path}/"))
        stem = composed(memory.stem)
        # A bare stem counts only where it cannot be an ordinary word.
        spellings = [f"{stem}.md", stem if re.search(r"\w[_-]\w", stem) else f"`{stem}`"]
        spellings += [f"{stem[: cut.end()]}*" for cut in re.finditer(r"[_-]", stem)]
        spellings += [f"{subfolder}/"] if subfolder else []
        return any(
            re.search(rf"(?<![\w-]){re.escape(spelling)}(?![\w-])", index_text, re.ASCII)
            for spelling in spellings
            if spelling in index_text
        )

    def _entry(self, index: Document, link: Pointer) -> IndexEntry | None:
        snapshot = self._store.snapshot
        path = snapshot.name(posixpath.join(self.path, link.file))
        if not link.file.lower().endswith(".md") or not snapshot.can_see(snapshot.real(path) or path):
            return None
        memory = self._store.get(path) or self._spelled_otherwise(path)
        # The agent works at the project's root, so it can open a path that is written from there.
        if memory is None and snapshot.is_file(link.file):
            return None
        return IndexEntry(index.span(link.start, link.end), link.text, path, memory)

    def _spelled_otherwise(self, path: str) -> Document | None:
        """The file whose name differs only in Unicode form, as Korean names saved on macOS do."""
        folder, name = posixpath.split(path)
        others = () if name.isascii() else self._store.snapshot.children(folder)
        same = next((other for other in others if composed(other) == composed(name)), None)
        return self._store.get(posixpath.join(folder, same)) if same else None

    def _markdown_files(self, folder: str) -> Iterator[str]:
        snapshot = self._store.snapshot
        for name in snapshot.children(folder):
            path = posixpath.join(folder, name)
            if name.endswith(".md"):
                yield from () if name.lower() in _NO_NOTES else [path]
            elif self._dedicated and name[0] != "." and snapshot.real(path) == path:
                yield from () if INDEX_NAME in snapshot.children(path) else self._markdown_files(path)


def is_typed(memory: Memory) -> bool:
    """Whether the frontmatter has the shape that the host gives to a memory."""
    return bool(memory.type and memory.description and (memory.name or memory.type.text in MEMORY_TYPES))


def _without_comments(document: Document) -> str:
    pieces, start = [], 0
    for inline in (inline for block in document.blocks for inline in block.inlines):
        if inline.kind is InlineKind.COMMENT:
            pieces.append(document.text[start : inline.start])
            start = inline.end
    return " ".join([*pieces, document.text[start:]])
