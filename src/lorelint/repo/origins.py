"""When a piece of text entered the instruction files.

Blame credits whoever last touched a line, so rewrapping a paragraph or moving it from CLAUDE.md
to AGENTS.md would make a stale mention look new. This follows the text itself, through one log
of all the files.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from concurrent.futures import Future
from functools import cached_property

from lorelint.repo.commits import Change, Commit
from lorelint.repo.deletions import deletions_since
from lorelint.repo.git import in_background
from lorelint.repo.history import History
from lorelint.repo.snapshot import as_utf8

_MAX_BYTES_HELD = 32 * 1024 * 1024
_LAYOUT = b" \t\r\n>"
_LAYOUT_AND_NON_ASCII = _LAYOUT + bytes(range(128, 256))


class _Version:
    """A file's text without its layout. In a legacy encoding only its ASCII can be compared."""

    def __init__(self, data: bytes) -> None:
        data = as_utf8(data)
        is_utf8 = data.isascii() or len(data.decode(errors="ignore").encode()) == len(data)
        self._left_out = _LAYOUT if is_utf8 else _LAYOUT_AND_NON_ASCII
        self._text = data.translate(None, self._left_out)

    def __contains__(self, text: str) -> bool:
        needle = text.encode(errors="replace").translate(None, self._left_out)
        return bool(needle) and needle in self._text


class Origins:
    """`places` are the files and folders among which text may have moved."""

    def __init__(self, history: History, places: Collection[str]) -> None:
        self._history = history
        self._places = sorted(places)
        self._versions: dict[str, _Version] = {}

    def look_ahead(self, margin: int) -> None:
        """On a first run, let git walk the history while Python reads the documents.

        The deletions that will be asked for start `margin` seconds before the oldest instructions.
        """
        history = self._history

        def list_deletions() -> None:
            if times := [commit.time for commit, _ in log.result()]:
                deletions_since(history, max(min(times) - margin, 0))

        if history.memo.is_empty:
            log = self._log
            history.early_deletions = in_background(list_deletions)

    def find(self, asked: Iterable[tuple[str, str]]) -> dict[tuple[str, str], Commit | None]:
        """For each (file, text), the commit since which the text has stood there; None if it is uncommitted."""
        history = self._history
        homes = {(path, text): self._committed_home(path, text) for path, text in asked}
        committed = [(home, text) for (_, text), home in homes.items() if home]
        origins = history.memo.call_many(self._trace_all, committed, key=self._places, watch=history.file_watch)
        return {(path, text): origins[home, text] if home else None for (path, text), home in homes.items()}

    def _committed_home(self, path: str, text: str) -> str | None:
        """The file that holds the text at the last commit, since an uncommitted change may have moved it."""
        if path not in self._history.changed or text in self._edited.get(path, ()):
            return path
        return next((other for other, version in self._edited.items() if text in version), None)

    @cached_property
    def _edited(self) -> dict[str, _Version]:
        """The last commit's version of each instruction file that has changed since."""
        history = self._history
        tops = tuple(f"{place}/" for place in self._places)
        paths = (path for path in history.changed if path.endswith(".md") or f"{path}/".startswith(tops))
        contents = sorted(history.contents((history.head, path) for path in paths))
        return {path: _Version(data) for (_, path), data in contents if data}

    @cached_property
    def _log(self) -> Future[list[tuple[Commit, list[Change]]]]:
        return in_background(lambda: self._history.log(self._places, "-c"))

    @cached_property
    def _steps_of(self) -> dict[str, list[tuple[int, Change]]]:
        """Each file's changes, newest first, with their places in the log."""
        steps = defaultdict(list)
        for index, (_, changes) in enumerate(self._log.result()):
            for change in changes:
                steps[change.path].append((index, change))
        return steps

    def _trace_all(self, asked: list[tuple[str, str]]) -> list[Commit | None]:
        log, paths = self._log.result(), {path for path, _ in asked}
        # Text can only have come from a Markdown file that changed in the same commit.
        indexes = {index for path in paths for index, _ in self._steps_of[path]}
        related = paths | {other.path for index in indexes for other in log[index][1] if other.path.endswith(".md")}
        blobs = (blob for _, changes in log for c in changes if c.path in related for blob in c.before)
        room = _MAX_BYTES_HELD
        for blob, data in self._history.git.blobs(blob for blob in blobs if blob not in self._versions):
            if (room := room - len(data)) < 0:
                break
            self._versions[blob] = _Version(data)
        return [self._trace(path, text) for path, text in asked]

    def _trace(self, path: str, text: str) -> Commit | None:
        log = self._log.result()
        origin, blob, position = None, None, 0
        while True:
            for index, change in self._steps_of[path]:
                if index >= position and blob in (None, change.after):
                    origin, position = log[index][0], index + 1
                    if (blob := self._holder(change, text)) is None:
                        break
            else:
                return origin
            donors = ((other.path, self._holder(other, text)) for other in log[index][1] if other is not change)
            if (donor := next((found for found in donors if found[1]), None)) is None:
                return origin
            path, blob = donor

    def _holder(self, change: Change, text: str) -> str | None:
        return next((blob for blob in change.before if text in self._versions.get(blob, ())), None)
