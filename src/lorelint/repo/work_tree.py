"""The files on disk, as git would commit them."""

import os
import posixpath
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from lorelint.repo.file_index import FileIndex
from lorelint.repo.git import Git
from lorelint.repo.ignores import IgnoreRules
from lorelint.repo.snapshot import Entry, Snapshot, read_disk_file, read_disk_link

LIST_FILES = ("ls-files", "-zts", "--cached", "--deleted", "--others", "--exclude-standard")


class WorkTree(Snapshot):
    """Raises GitError if `git` cannot list the repository."""

    def __init__(self, root: Path, git: Git | None, reach: Iterable[str] = ()) -> None:
        super().__init__(root, reach)
        self.ignores = IgnoreRules(self, git)
        self._git = git
        self._nested: set[str] = set()
        self._not_checked_out: dict[str, str] = {}
        self._sparse_folders: dict[str, dict[str, Entry]] = {}
        self._files = FileIndex(self._ask_git(git) if git else self._walk())

    @property
    def files(self) -> FileIndex:
        return self._files

    def ignored(self, paths: Iterable[str]) -> set[str]:
        return self.ignores.among(paths, self.files)

    def is_tracked(self, path: str) -> bool:
        return self._git is not None and self.files.has_file(path) and path not in self.untracked

    def _submodules(self) -> Iterable[str]:
        return self._nested

    def _ask_git(self, git: Git) -> set[str]:
        listing = git.run(*LIST_FILES)
        tracked: set[str] = set()
        deleted: set[str] = set()
        for record in listing.split("\0")[:-1]:
            if record[0] == "?":
                # A trailing slash marks a nested repository.
                (self._nested if record.endswith("/") else self.untracked).add(record[2:].rstrip("/"))
                continue
            details, _, path = record.partition("\t")
            # git takes a file in a folder that it may not enter for deleted.
            is_out_of_reach = record[0] == "S" or (record[0] == "R" and _is_forbidden(self._prefix + path))
            (deleted if record[0] == "R" and not is_out_of_reach else tracked).add(path)
            if details.startswith("160000", 2):
                self._nested.add(path)
            elif is_out_of_reach:
                self._add_sparse(path, details.split()[2])
        return (tracked - deleted) | self.untracked

    def _add_sparse(self, path: str, blob: str) -> None:
        self._not_checked_out[path] = blob
        entry = Entry.FILE
        while path:
            path, _, name = path.rpartition("/")
            self._sparse_folders.setdefault(path, {})[name] = entry
            entry = Entry.FOLDER

    def _walk(self) -> Iterator[str]:
        folders = [""]
        while folders:
            folder = folders.pop()
            for name, entry in self._listing(folder).items():
                path = posixpath.join(folder, name)
                if entry is not Entry.FOLDER:
                    yield from () if self.ignores.match(path) else [path]
                elif name not in (".git", "node_modules") and not self.ignores.match(path + "/"):
                    folders.append(path)

    def read_all(self, names: Iterable[str]) -> Iterator[tuple[str, bytes]]:
        for name in names:
            if self.entry(name) is Entry.FILE and (data := self._read(name)):
                yield name, data

    def _list(self, folder: str) -> Mapping[str, Entry]:
        if self.entry(folder) is not Entry.FOLDER:
            return {}
        return self._sparse_folders.get(folder, {}) | self._list_on_disk(folder)

    def _read(self, name: str) -> bytes | None:
        data = read_disk_file(self._prefix + name)
        if data is None and self._git and name in self._not_checked_out:
            return next((blob for _, blob in self._git.blobs([self._not_checked_out[name]])), None)
        return data

    def _read_link(self, name: str) -> str:
        return read_disk_link(self.absolute(name))


def _is_forbidden(path: str) -> bool:
    try:
        os.lstat(path)
    except OSError as error:
        return isinstance(error, PermissionError)
    return False
