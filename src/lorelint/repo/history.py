"""When lines were written, and what became of files."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cached_property, lru_cache

from lorelint.repo.cache import Cache
from lorelint.repo.commit_tree import CommitTree
from lorelint.repo.git import Git, concurrently

_HUNK = re.compile(r"^([0-9a-f]{40,64}) \d+ (\d+) (\d+)\n((?:.*\n)*?)filename .*$", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Commit:
    id: str
    time: int
    subject: str

    @property
    def short(self) -> str:
        return self.id[:7]

    @property
    def date(self) -> date:
        return datetime.fromtimestamp(self.time, UTC).date()


class History:
    """The past of one commit, `head`."""

    def __init__(self, git: Git, head: str, cache: Cache) -> None:
        self.git = git
        self.head = head
        self.cache = cache
        self.tree = lru_cache(maxsize=4)(lambda commit: CommitTree(git, commit))
        self._blames: dict[str, list[Commit | None]] = {}

    @cached_property
    def head_tree(self) -> CommitTree:
        return CommitTree(self.git, self.head)

    def blame(self, files: Mapping[str, list[str]]) -> dict[str, list[Commit | None]]:
        """For each file's present lines, the commit that wrote each; None where it is uncommitted or unknown."""
        new = [path for path in files if path not in self._blames]
        self.head_tree.prefetch(new)
        for path, commits in zip(new, concurrently(self._blame_head, new), strict=True):
            committed = (self.head_tree.read_text(path) or "").split("\n")
            by_text = dict(zip(committed, commits, strict=False))
            self._blames[path] = [by_text.get(line) for line in files[path]]
        return {path: self._blames[path] for path in files}

    def _blame_head(self, path: str) -> list[Commit]:
        output = self.git.attempt(
            "blame", "--incremental", "--no-textconv", "--ignore-revs-file=", self.head, "--", path
        )
        commits: dict[str, Commit] = {}
        lines: dict[int, Commit] = {}
        for commit, first, count, details in _HUNK.findall(output):
            if commit not in commits:
                fields = dict(line.partition(" ")[::2] for line in details.split("\n"))
                commits[commit] = Commit(commit, int(fields["author-time"]), fields["summary"])
            lines |= dict.fromkeys(range(int(first), int(first) + int(count)), commits[commit])
        return [lines[number] for number in sorted(lines)]

    def commits_since(self, commit: str, paths: Iterable[str]) -> int:
        """How many later commits touched any of the paths."""
        request = os.fsencode("\n".join([f"{commit}..{self.head}", "--", *paths, ""]))
        return int(self.git.attempt("--literal-pathspecs", "rev-list", "--count", "--stdin", stdin=request) or 0)
