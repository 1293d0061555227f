"""When a piece of text entered the instruction files.

Blame credits whoever last touched a line, so rewrapping a paragraph or moving it from CLAUDE.md
to AGENTS.md would make a stale mention look new. This follows the text itself, through one log
of all the files.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from concurrent.futures import Future
from functools import cached_property

from lorelint.repo.cache import digest
from lorelint.repo.commits import Change, Commit, parse_changes
from lorelint.repo.git import in_background
from lorelint.repo.history import History

_MAX_BYTES_HELD = 32 * 1024 * 1024
_LAYOUT = b" \t\r\n>"


class Origins:
    """`places` are the files and folders among which text may have moved."""

    def __init__(self, history: History, places: Collection[str]) -> None:
        self._history = history
        self._places = places
        self._texts: dict[str, bytes] = {}

    def find(self, asked: Iterable[tuple[str, str]]) -> dict[tuple[str, str], Commit | None]:
        """For each (file, text), the commit since which the text has stood there; None if it is uncommitted."""
        # Texts are cached under a digest, since a line may hold a secret.
        by_file: dict[str, dict[str, str]] = defaultdict(dict)
        for path, text in asked:
            by_file[path][text] = digest(text.encode(errors="replace"))
        dirty = {change.path for change in self._history.uncommitted}
        known = {path: (path not in dirty and self._history.recall([path], "origins", path)) or {} for path in by_file}
        unknown = [path for path, keys in by_file.items() if not known[path].keys() >= set(keys.values())]
        self._read_versions(unknown)
        for path in unknown:
            traced = {key: self._trace(path, text) for text, key in by_file[path].items() if key not in known[path]}
            known[path] = known[path] | traced
            if path not in dirty:
                self._history.remember(known[path], "origins", path)
        return {
            (path, text): known[path][key] and Commit(*known[path][key])
            for path, keys in by_file.items()
            for text, key in keys.items()
        }

    @cached_property
    def log(self) -> Future[list[tuple[Commit, str]]]:
        """The commits that touched the places. Asking for it starts git."""
        options = ("-c", "-z", "--raw", "--root", "--no-abbrev")
        return in_background(lambda: self._history.log(self._history.head, self._places, *options))

    @cached_property
    def _steps(self) -> list[tuple[Commit | None, list[Change]]]:
        """The uncommitted changes, then each commit's, newest first."""
        pending = [change for change in self._history.uncommitted if change.path.endswith((".md", *self._places))]
        return [(None, pending), *((commit, parse_changes(raw)) for commit, raw in self.log.result())]

    @cached_property
    def _steps_of(self) -> dict[str, list[tuple[int, Change]]]:
        steps = defaultdict(list)
        for index, (_, changes) in enumerate(self._steps):
            for change in changes:
                steps[change.path].append((index, change))
        return steps

    def _read_versions(self, paths: list[str]) -> None:
        if not paths:
            return
        # Text can only have come from a Markdown file that changed in the same commit.
        related = {other.path for path in paths for index, _ in self._steps_of[path] for other in self._steps[index][1]}
        related = {path for path in related if path.endswith(".md")}.union(paths)
        blobs = (blob for _, changes in self._steps for c in changes if c.path in related for blob in c.before)
        room = _MAX_BYTES_HELD
        for blob, data in self._history.git.blobs(blob for blob in blobs if blob not in self._texts):
            self._texts[blob] = data.translate(None, _LAYOUT) if (room := room - len(data)) > 0 else b""

    def _trace(self, path: str, text: str) -> Commit | None:
        needle = text.encode(errors="replace").translate(None, _LAYOUT)
        origin, blob, position = None, None, 0
        while True:
            for index, change in self._steps_of[path]:
                if index >= position and blob in (None, change.after):
                    origin, position = self._steps[index][0], index + 1
                    if (blob := self._holder(change, needle)) is None:
                        break
            else:
                return origin
            donors = (
                (other.path, self._holder(other, needle)) for other in self._steps[index][1] if other is not change
            )
            if (donor := next((found for found in donors if found[1]), None)) is None:
                return origin
            path, blob = donor

    def _holder(self, change: Change, needle: bytes) -> str | None:
        return next((blob for blob in change.before if needle in self._texts.get(blob, b"")), None)
