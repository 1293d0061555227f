"""What a rule may ask."""

from collections.abc import Iterable
from datetime import date

from lorelint.analysis.memory.folder import MemoryFolder
from lorelint.analysis.model import Model
from lorelint.analysis.references.checker import References
from lorelint.hosts.loading import Hosts
from lorelint.repo.commits import Commit
from lorelint.repo.snapshot import Snapshot
from lorelint.text.document import Document
from lorelint.text.kinds import Kind
from lorelint.text.mentions.mention import Mention
from lorelint.text.source import Span


class Project:
    """A project as it is on disk, or as it was at a commit. All of it is public but `model`."""

    def __init__(self, model: Model) -> None:
        self.model = model
        """The analyses behind the built-in rules. They change freely."""
        self.snapshot: Snapshot = model.snapshot
        self.hosts: Hosts = model.hosts
        self.today: date = model.environment.today

    @property
    def documents(self) -> list[Document]:
        """The files to check that are prose, in the order of their paths."""
        return self.model.documents

    def documents_of(self, *kinds: Kind) -> list[Document]:
        return [document for document in self.model.files if document.kind in kinds]

    def document(self, path: str) -> Document | None:
        """Any file that the snapshot can read, under its real path."""
        return self.model.store.get(path)

    @property
    def memory_folders(self) -> list[MemoryFolder]:
        return self.model.memory_folders

    def ignored(self, paths: Iterable[str]) -> set[str]:
        """Those of the paths that git ignores, existing or not. It costs one git call, so ask for many."""
        return self.snapshot.ignored(paths)

    def mentions(self, document: Document) -> list[Mention]:
        """The paths, links, commands and names that a document refers to, whether or not they hold."""
        return self.model.get(References).mentions(document)

    def blame(self, span: Span) -> Commit | None:
        """The commit that last wrote the span's first line; None if it is uncommitted, or without history."""
        return self.model.get(References).blame(span)

    def when_written(self, span: Span) -> Snapshot | None:
        """The project as it was when that line was written, to ask whether it held then; None without history."""
        if (history := self.model.history) is None:
            return None
        commit = self.blame(span)
        return history.tree(commit.id if commit else history.head)
