"""What a model of a host provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from lorelint.hosts.file_tree import FileTree
from lorelint.hosts.session import Session
from lorelint.text.document import Document
from lorelint.text.kinds import Kind


@dataclass(frozen=True)
class Scope:
    """The work that a document governs."""

    folder: str
    """The project folder that it speaks for; "" for the whole project and for the user's files."""
    patterns: tuple[str, ...] = ()
    """The patterns that narrow a rule further, as gitignore lines that start at `folder`."""
    on_demand: bool = False
    """A skill, command, subagent or memory note: it loads only when it is called for."""


@dataclass(frozen=True)
class Found:
    """A file that stands where a host looks."""

    path: str
    """The name under which the host finds it, which may be a link."""
    document: Document
    kind: Kind
    scope: Scope
    hidden_by: str | None = None
    """The file, or the setting, because of which the host passes it over."""


class Host(ABC):
    title: ClassVar[str]
    version: ClassVar[str | None] = None
    """The release that the model was checked against; None if it rests on documentation alone."""

    def __init__(self, name: str, tree: FileTree) -> None:
        self.name = name
        self.tree = tree
        self.snapshot = tree.snapshot

    @abstractmethod
    def is_used(self) -> bool:
        """Whether the project has files of this host."""

    @abstractmethod
    def discover(self) -> Iterable[Found]:
        """Every file that the host can read, from whichever folder of the project it starts."""

    @abstractmethod
    def session(self, start: str, touches: Sequence[str] = ()) -> Session:
        """What loads when it starts in a folder, and the agent then reads some files."""

    def _found(self, paths: Iterable[str], kind: Kind, scope: Scope, hidden_by: str | None = None) -> Iterator[Found]:
        for path in paths:
            if document := self.tree.store.get(path):
                yield Found(path, document, kind, scope, hidden_by)
