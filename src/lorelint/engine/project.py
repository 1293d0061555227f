"""Everything that a rule may ask. Each answer is worked out on first use."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from lorelint.engine.settings import Settings
from lorelint.engine.suppression import Ignore
from lorelint.hosts.kinds import Kind
from lorelint.hosts.library import Library
from lorelint.hosts.user import User
from lorelint.repo.commit_tree import CommitTree
from lorelint.repo.commits import Commit
from lorelint.repo.file_index import FileIndex
from lorelint.repo.globs import path_matcher
from lorelint.repo.history import History
from lorelint.repo.repository import Repository
from lorelint.repo.snapshot import Snapshot, is_outside
from lorelint.text.document import Document
from lorelint.text.source import Span

# Imported on first use, so that git is already at work by then.
if TYPE_CHECKING:
    from lorelint.directives.reader import Directives
    from lorelint.hosts.survey import Survey
    from lorelint.memory.folder import MemoryFolder
    from lorelint.references.checker import References
    from lorelint.references.freshness import Freshness
    from lorelint.references.past import Loss

_NOT_PROSE = (Kind.SETTINGS, Kind.MCP)
_PROSE_ENDINGS = (".md", ".mdc", ".txt", ".text", "rules")


class Project:
    """A project as it is on disk or, given `commit`, as it was then. `user` adds what lies around it."""

    def __init__(
        self, repository: Repository, settings: Settings, user: User | None = None, commit: str | None = None
    ) -> None:
        self._repository = repository
        self._settings = settings
        self._user = user
        self._history = repository.history
        self.snapshot: Snapshot = repository.work_tree
        if commit and repository.git:
            self._history = History(repository.git, commit, repository.cache, with_work_tree=False)
            self.snapshot = CommitTree(repository.git, commit, repository.work_tree.reach)
        self._library = Library(self.snapshot, repository.cache)
        self.today = date.today()
        self.limits_passed: list[tuple[Span, str]] = []
        """Append a place and a reason here to have it reported as `over-limit`."""
        self.unused_ignores: list[Ignore] = []

    @cached_property
    def loading(self) -> Survey:
        """What the hosts load, and what they skip."""
        from lorelint.hosts.survey import Survey

        return Survey(self._library, self._user, self._settings.hosts)

    @cached_property
    def memory_folders(self) -> list[MemoryFolder]:
        from lorelint.memory.discovery import find_memory_folders

        return find_memory_folders(self._library, [*self.loading.memory_folders, *self._settings.memory_dirs])

    @cached_property
    def directives(self) -> Directives:
        from lorelint.directives.reader import Directives

        kinds = {document: self.kinds[document] for document in self.documents}
        return Directives(kinds, self.loading, self.snapshot)

    @cached_property
    def references(self) -> References:
        """The paths, links, commands and names that documents mention and that do not hold."""
        from lorelint.references.checker import References
        from lorelint.references.past import Present

        untracked = set() if isinstance(self.snapshot, CommitTree) else self._repository.work_tree.untracked
        present = Present(self.snapshot, self.kinds, untracked, self.ignored, self.document, self.limits_passed)
        return References(self.documents, present, self._history)

    @cached_property
    def kinds(self) -> dict[Document, Kind]:
        """Every file to check, JSON too, in the order of their paths."""
        kinds = dict(self.loading.kinds)
        for folder in self.memory_folders:
            for note in folder.notes:
                if kinds.get(note) in (None, Kind.IMPORT):
                    kinds[note] = Kind.MEMORY
            if folder.index:
                kinds[folder.index] = Kind.MEMORY_INDEX
        included = filter(path_matcher(self._settings.include), self.snapshot.files) if self._settings.include else ()
        for document in filter(None, map(self.document, included)):
            kinds.setdefault(document, Kind.INSTRUCTIONS)
        excluded = path_matcher(self._settings.exclude)
        return {doc: kinds[doc] for doc in sorted(kinds, key=lambda doc: doc.path) if not excluded(doc.path)}

    @cached_property
    def documents(self) -> list[Document]:
        """The files to check that are prose: no settings, and no imported source code."""
        return [
            document
            for document, kind in self.kinds.items()
            if kind not in _NOT_PROSE and (kind is not Kind.IMPORT or document.path.lower().endswith(_PROSE_ENDINGS))
        ]

    def documents_of(self, *kinds: Kind) -> list[Document]:
        return [document for document, kind in self.kinds.items() if kind in kinds]

    def document(self, path: str) -> Document | None:
        """Any file that the snapshot can read, under its real path."""
        return self._library.get(path)

    def ignored(self, paths: Iterable[str]) -> set[str]:
        """Those of the paths that git ignores, existing or not. It costs one git call, so ask for many."""
        asked = [path for path in paths if not is_outside(path) and path not in self.snapshot.files]
        hits = self._repository.work_tree.ignores.ignored([*asked, *(f"{path}/" for path in asked)])
        return {path.rstrip("/") for path in hits}

    def is_tracked(self, path: str) -> bool:
        """Whether git has this file in its index; never true without git."""
        is_known = self._repository.git is not None and self.snapshot.files.has_file(path)
        return is_known and (isinstance(self.snapshot, CommitTree) or path not in self._repository.work_tree.untracked)

    def needs_commit(self, path: str, *, by: str) -> bool:
        """Whether a tracked file relies on one that git would offer to add, and that other clones therefore lack."""
        return self.snapshot.files.has_file(path) and self.is_tracked(by) and not self.is_tracked(path)

    def written(self, spans: Sequence[Span]) -> list[Commit | None]:
        """The commit that last wrote each span's first line; None if uncommitted or unknown. Ask for many at once."""
        return self.references.written(spans)

    def files_when_written(self, span: Span) -> FileIndex | None:
        """The project's files when a line was written (at HEAD, if it is uncommitted); None without history."""
        if self._history is None:
            return None
        (commit,) = self.written([span])
        return self._history.tree(commit.id if commit else self._history.head).files

    def loss(self, span: Span, path: str) -> Loss | None:
        """Proof that `path`, which is absent now, was there when the span's line was written."""
        return self.references.loss(span, path)

    def freshness(self, documents: Sequence[Document]) -> list[Freshness]:
        """The age of each document that has any text; nothing without history."""
        return self.references.freshness(documents)
