"""The names in a file tree, for looking up paths as people write them."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property


def composed(path: str) -> str:
    """One spelling for names that macOS and Linux store in different Unicode forms."""
    return path if path.isascii() else unicodedata.normalize("NFC", path)


class FileIndex:
    """Iterates over file paths in sorted order; `in` accepts folders too."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._paths = sorted(paths)

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)

    def __contains__(self, path: str) -> bool:
        return self.has_file(path) or composed(path) in self.folders

    def has_file(self, path: str) -> bool:
        return composed(path) in self._files

    @cached_property
    def folders(self) -> frozenset[str]:
        """Every folder that holds a file; the root is ""."""
        folders = {""}
        for folder in {path.rpartition("/")[0] for path in self._paths}:
            folder = composed(folder)
            while folder not in folders:
                folders.add(folder)
                folder = folder.rpartition("/")[0]
        return frozenset(folders)

    def named(self, name: str) -> list[str]:
        """The files and folders whose last segment is `name`."""
        return self._by_name.get(composed(name), [])

    @property
    def names(self) -> Iterable[str]:
        return self._by_name.keys()

    @cached_property
    def _files(self) -> frozenset[str]:
        return frozenset(map(composed, self._paths))

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        by_name = defaultdict(list)
        for path in (*self._paths, *sorted(self.folders - {""})):
            by_name[path.rpartition("/")[2]].append(path)
        for name in [name for name in by_name if not name.isascii() and composed(name) != name]:
            by_name[composed(name)] += by_name.pop(name)
        return dict(by_name)
