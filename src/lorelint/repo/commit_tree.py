"""The files of one commit."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from lorelint.repo.file_index import FileIndex
from lorelint.repo.git import Git
from lorelint.repo.ignores import IgnoreRules
from lorelint.repo.snapshot import Entry, Snapshot

_ENTRIES = {"04": Entry.FOLDER, "16": Entry.FOLDER, "12": Entry.LINK, "10": Entry.FILE}


class CommitTree(Snapshot):
    """A blob that the clone lacks reads as None."""

    def __init__(self, git: Git, commit: str, reach: Iterable[str] = (), ignores: IgnoreRules | None = None) -> None:
        super().__init__(git.root, reach)
        self.commit = commit
        self._git = git
        self._ignores = ignores or IgnoreRules(self, git)
        self._contents: dict[str, bytes | None] = {}

    @cached_property
    def _records(self) -> dict[str, str]:
        """For each path, its mode, type and object id."""
        records = self._git.attempt("ls-tree", "-rtz", self.commit).split("\0")[:-1]
        return {path: details for details, _, path in (record.partition("\t") for record in records)}

    @cached_property
    def _files(self) -> FileIndex:
        return FileIndex(path for path, record in self._records.items() if record[0] != "0")

    @property
    def files(self) -> FileIndex:
        return self._files

    def ignored(self, paths: Iterable[str]) -> set[str]:
        return self._ignores.among(paths, self.files)

    def is_tracked(self, path: str) -> bool:
        return self.files.has_file(path)

    def _submodules(self) -> Iterable[str]:
        return (path for path, record in self._records.items() if record.startswith("16"))

    def blob_id(self, name: str) -> str:
        return self._records[name].rpartition(" ")[2]

    def read_all(self, names: Iterable[str]) -> Iterator[tuple[str, bytes]]:
        by_blob = {self.blob_id(name): name for name in names if self._records[name].startswith("10")}
        return ((by_blob[blob], data) for blob, data in self._git.blobs(by_blob))

    def prefetch(self, names: Iterable[str]) -> None:
        ids = {name: self.blob_id(name) for name in names if name in self._records and name not in self._contents}
        blobs = dict(self._git.blobs(ids.values()))
        self._contents |= {name: blobs.get(blob) for name, blob in ids.items()}

    @cached_property
    def _folders(self) -> dict[str, dict[str, Entry]]:
        folders: dict[str, dict[str, Entry]] = defaultdict(dict)
        for path, record in self._records.items():
            folder, _, name = path.rpartition("/")
            folders[folder][name] = _ENTRIES[record[:2]]
        return folders

    def _list(self, folder: str) -> Mapping[str, Entry]:
        return self._folders.get(folder, {})

    def _read(self, name: str) -> bytes | None:
        self.prefetch([name])
        return self._contents[name]

    def _read_link(self, name: str) -> str:
        return (self._read(name) or b"").decode(errors="surrogateescape")
