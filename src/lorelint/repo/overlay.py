"""Unsaved text, laid over the work tree or a commit."""

from collections.abc import Iterable, Iterator, Mapping

from lorelint.repo.file_index import FileIndex
from lorelint.repo.snapshot import Entry, Snapshot


class Overlay(Snapshot):
    """`texts` are by real name, and stand in for those files."""

    def __init__(self, below: Snapshot, texts: Mapping[str, bytes]) -> None:
        super().__init__(below.root, below.reach)
        self._below = below
        self._texts = texts
        self.untracked = below.untracked

    @property
    def files(self) -> FileIndex:
        return self._below.files

    def ignored(self, paths: Iterable[str]) -> set[str]:
        return self._below.ignored(paths)

    def is_tracked(self, path: str) -> bool:
        return self._below.is_tracked(path)

    def read(self, path: str) -> bytes | None:
        real = self.real(path)
        return self._texts[real] if real and real in self._texts else super().read(path)

    def read_all(self, names: Iterable[str]) -> Iterator[tuple[str, bytes]]:
        return ((name, self._texts.get(name, data)) for name, data in self._below.read_all(names))

    def _submodules(self) -> Iterable[str]:
        return self._below._submodules()

    def _list(self, folder: str) -> Mapping[str, Entry]:
        return self._below._list(folder)

    def _read(self, name: str) -> bytes | None:
        return self._below._read(name)

    def _read_link(self, name: str) -> str:
        return self._below._read_link(name)
