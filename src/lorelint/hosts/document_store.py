"""The documents of a snapshot, each parsed once however many links and hosts reach it."""

from collections.abc import Callable

from lorelint.errors import LorelintError
from lorelint.limits import MAX_PROJECT_BYTES, MAX_PROJECT_LINES
from lorelint.memo import Memo
from lorelint.repo.snapshot import Snapshot
from lorelint.text.document import Document, KindOf


class DocumentStore:
    def __init__(
        self,
        snapshot: Snapshot,
        memo: Memo | None = None,
        kind_of: KindOf | None = None,
        is_excluded: Callable[[str], bool] = lambda _: False,
    ) -> None:
        self._kind_of = kind_of
        self._memo = memo
        self._is_excluded = is_excluded
        self.snapshot = snapshot
        self.unreadable: list[str] = []
        self._documents: dict[str, Document | None] = {}
        self._admitted: set[Document] = set()
        self._lines = self._bytes = 0

    def get(self, path: str) -> Document | None:
        """The document at a path, named by its real path; None if it is no file, and empty if it is unreadable."""
        real = self.snapshot.real(path)
        if real is None:
            return None
        if real not in self._documents:
            data = self.snapshot.read(real)
            if data is None and self.snapshot.is_file(real):
                self.unreadable.append(real)
                data = b""
            self._documents[real] = None if data is None else Document(real, data, self._memo, self._kind_of)
        return self._documents[real]

    def admit(self, path: str) -> Document | None:
        """Like `get`, for a file that will be checked. Raises LorelintError once they are too much together."""
        document = self.get(path)
        if document and document not in self._admitted and not self._is_excluded(document.path):
            self._admitted.add(document)
            self._bytes += len(document.data)
            if not document.too_large:
                self._lines += sum(map(bool, map(str.strip, document.text.split("\n"))))
        if document and (self._lines > MAX_PROJECT_LINES or self._bytes > MAX_PROJECT_BYTES):
            largest = max(self._admitted, key=lambda admitted: (len(admitted.data), admitted.path))
            raise LorelintError(
                f"the project has more than {MAX_PROJECT_LINES:,} lines or {MAX_PROJECT_BYTES // 1024**2} MiB of "
                f"instructions and memory; leave some out with `exclude`, such as {largest.path}"
            )
        return document
