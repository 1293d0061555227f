"""Which paths git ignores, whether or not they exist."""

import os
import posixpath
from collections.abc import Iterable
from typing import TYPE_CHECKING

from lorelint.repo.file_index import FileIndex
from lorelint.repo.git import Git
from lorelint.repo.snapshot import Snapshot, is_outside

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


class IgnoreRules:
    def __init__(self, snapshot: Snapshot, git: Git | None) -> None:
        self._snapshot = snapshot
        self._git = git
        self._specs: dict[str, GitIgnoreSpec] = {}

    def among(self, paths: Iterable[str], listed: FileIndex) -> set[str]:
        asked = [path for path in paths if not is_outside(path) and path not in listed]
        return {path.rstrip("/") for path in self.ignored([*asked, *(f"{path}/" for path in asked)])}

    def ignored(self, paths: Iterable[str]) -> set[str]:
        """Those of the paths that a pattern covers. A trailing "/" asks about a folder."""
        asked = {path for path in paths if self._can_ask(path.rstrip("/"))}
        if self._git is None or not asked:
            return set(filter(self.match, asked))
        request = os.fsencode("".join(f"./{path}\0" for path in asked))
        fields = self._git.run("check-ignore", "--no-index", "-vz", "--stdin", stdin=request, ok=(0, 1, 128))
        records = zip(*[iter(fields.split("\0"))] * 4, strict=False)
        # git 2.39 lets a blank CRLF line match every folder.
        return {path[2:] for _, _, pattern, path in records if pattern.strip() and pattern[0] != "!"}

    def _can_ask(self, path: str) -> bool:
        """git gives up on a whole batch at one path that is outside, or beyond a link."""
        folder = posixpath.dirname(path)
        return bool(path) and "\0" not in path and not is_outside(path) and self._snapshot.real(folder) == folder

    def match(self, path: str) -> bool:
        """The answer of the `.gitignore` files alone, for a project without git."""
        folder = path.rstrip("/")
        while folder:
            folder = posixpath.dirname(folder)
            verdict = self._spec(folder).check_file(path[len(folder) :].lstrip("/")).include
            if verdict is not None:
                return verdict
        return False

    def _spec(self, folder: str) -> "GitIgnoreSpec":
        from lorelint.repo.globs import gitignore_spec

        if folder not in self._specs:
            text = self._snapshot.read_text(posixpath.join(folder, ".gitignore")) or ""
            self._specs[folder] = gitignore_spec(text.split("\n"))
        return self._specs[folder]
