"""The documents of a snapshot, each parsed once however many links and hosts reach it."""

from lorelint.memo import Memo
from lorelint.repo.snapshot import Snapshot
from lorelint.text.document import Document, KindOf


class DocumentStore:
    def __init__(self, snapshot: Snapshot, memo: Memo | None = None, kind_of: KindOf | None = None) -> None:
        self._kind_of = kind_of
        self._memo = memo
        self.snapshot = snapshot
        self.unreadable: list[str] = []
        self._documents: dict[str, Document | None] = {}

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
