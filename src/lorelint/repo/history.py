"""The past of one commit: its trees, its log, and what has changed since."""

import os
import re
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import Any

from lorelint.repo.cache import Cache
from lorelint.repo.commit_tree import CommitTree
from lorelint.repo.commits import COMMIT_FORMAT, Change, Commit, parse_changes, parse_log
from lorelint.repo.git import Git, GitError

_TOUCHED = ("log", "-m", "-z", "--root", "--name-only", "--no-renames", "--format=")
_UNCOMMITTED_CHANGES = ("diff-index", "-z", "--no-renames", "--ignore-submodules")


class History:
    """`with_work_tree` says whether the present is the files on disk, or `head` itself."""

    def __init__(self, git: Git, head: str, cache: Cache, *, with_work_tree: bool) -> None:
        self.git = git
        self.head = head
        self.cache = cache
        self.with_work_tree = with_work_tree
        self.latest_change = "an uncommitted change"
        """What to call the difference between `head` and the files on disk."""
        self.tree = lru_cache(maxsize=3)(lambda commit: CommitTree(git, commit))
        self._touched: dict[str, frozenset[str] | None] = {head: frozenset()}
        self._texts: dict[str, str | None] = {}

    def look_ahead(self) -> None:
        """Start the commands that nearly every run needs."""
        self.git.start(*_UNCOMMITTED_CHANGES, self.head, "--")
        if (previous := self.cache.get("head")) not in (None, self.head):
            self.git.start(*_TOUCHED, f"{previous}...{self.head}", "--")
        if previous != self.head:
            self.cache.put(self.head, "head")

    @cached_property
    def uncommitted(self) -> list[Change]:
        """Staged and unstaged changes to tracked files; also files that were only touched."""
        if not self.with_work_tree:
            return []
        return parse_changes(self.git.attempt(*_UNCOMMITTED_CHANGES, self.head, "--"))

    @cached_property
    def timeline(self) -> list[tuple[int, Commit]]:
        """When each state of this branch began, newest first."""
        output = self.git.attempt("rev-list", "--first-parent", "--timestamp", COMMIT_FORMAT, self.head)
        times = re.findall(r"^(\d+) commit [0-9a-f]+$", output, re.MULTILINE)
        return [(int(time), commit) for time, (commit, _) in zip(times, parse_log(output), strict=False)]

    def as_of(self, time: float) -> Commit | None:
        return next((commit for began, commit in self.timeline if began <= time), None)

    def read(self, commit: str, path: str) -> str | None:
        """One file at one commit, without listing that commit's tree."""
        self.prefetch([(commit, path)])
        return self._texts[f"{commit}:{path}"]

    def prefetch(self, places: Iterable[tuple[str, str]]) -> None:
        names = {f"{commit}:{path}" for commit, path in places} - self._texts.keys()
        self._texts |= dict.fromkeys(names)
        self._texts |= {name: data.decode("utf-8-sig", "replace") for name, data in self.git.blobs(names)}

    def describe(self, commits: Iterable[str]) -> dict[str, Commit]:
        wanted = set(commits)
        if unknown := [commit for commit in wanted if self.cache.get("commit", commit) is None]:
            request = "\n".join([*unknown, ""]).encode()
            for found, _ in parse_log(
                self.git.attempt("rev-list", "--no-walk", COMMIT_FORMAT, "--stdin", stdin=request)
            ):
                self.cache.put(found, "commit", found.id)
        return {commit: Commit(*self.cache.get("commit", commit) or (commit, 0, "")) for commit in wanted}

    def log(self, revisions: str, paths: Iterable[str], *options: str) -> list[tuple[Commit, str]]:
        """The commits that touched any of the paths, newest first."""
        request = os.fsencode("\n".join([revisions, "--", *(path for path in paths if "\n" not in path), ""]))
        command = ("--literal-pathspecs", "log", "--date-order", "--no-renames", "--no-ext-diff", "--no-textconv")
        return list(parse_log(self.git.attempt(*command, COMMIT_FORMAT, *options, "--stdin", stdin=request)))

    def touched_since(self, commit: str) -> frozenset[str] | None:
        """The files whose history differs between `commit` and `head`; None if git no longer has it."""
        if commit not in self._touched:
            try:
                names = self.git.run(*_TOUCHED, f"{commit}...{self.head}", "--")
                self._touched[commit] = frozenset(names.split("\0"))
            except GitError:
                self._touched[commit] = None
        return self._touched[commit]

    def recall(self, paths: Iterable[str], *key: str) -> Any:
        """What `remember` stored, if no commit since has touched the files on which it depends."""
        head, value = self.cache.get(*key) or (None, None)
        touched = self.touched_since(head) if head else None
        if touched is None or not touched.isdisjoint(paths):
            return None
        if head != self.head:
            self.remember(value, *key)
        return value

    def remember(self, value: Any, *key: str) -> None:
        self.cache.put([self.head, value], *key)

    def once(self, paths: Iterable[str], key: tuple[str, ...], compute: Callable[[], Any]) -> Any:
        """Recall a value, or compute and remember it. None is never remembered."""
        if (value := self.recall(paths, *key)) is None and (value := compute()) is not None:
            self.remember(value, *key)
        return value
