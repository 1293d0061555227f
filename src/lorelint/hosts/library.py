"""The documents of a snapshot, each parsed once however many links and hosts reach it."""

from lorelint.repo.snapshot import Snapshot
from lorelint.text.document import Document, Memo


class Library:
    def __init__(self, snapshot: Snapshot, memo: Memo | None = None) -> None:
        self._memo = memo
        self.snapshot = snapshot
        self._documents: dict[str, Document | None] = {}

    def get(self, path: str) -> Document | None:
        """The document at a path, named by its real path; None if it is no readable file."""
        real = self.snapshot.real(path)
        if real is None:
            return None
        if real not in self._documents:
            data = self.snapshot.read(real)
            self._documents[real] = None if data is None else Document(real, data, self._memo)
        return self._documents[real]
