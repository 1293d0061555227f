"""The past of one commit: its trees, its blame, and what has changed since."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import UTC, date, datetime
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from lorelint.repo.cache import Cache
from lorelint.repo.commit_tree import CommitTree
from lorelint.repo.git import Git, GitError, concurrently

_HUNK = re.compile(r"^([0-9a-f]{40,64}) \d+ (\d+) (\d+)\n((?:.*\n)*?)filename .*$", re.MULTILINE)
_RAW_CHANGE = re.compile(r":+(?:\d{6} )+((?:[0-9a-f]{40,64} )+)[A-Z]+\0([^\0]+)\0")
COMMIT_FORMAT = "--format=%x01%H %at %s%x00"


class Commit(NamedTuple):
    id: str
    time: int
    subject: str

    @property
    def short(self) -> str:
        return self.id[:7]

    @property
    def date(self) -> date:
        return datetime.fromtimestamp(min(max(self.time, 0), 2**35), UTC).date()


class Change(NamedTuple):
    """`before` holds a blob for each parent that had the file; `after` is "" for a deletion."""

    path: str
    before: list[str]
    after: str


def parse_changes(raw: str) -> list[Change]:
    """Read git's `--raw -z --no-renames` output."""
    changes = []
    for ids, path in _RAW_CHANGE.findall(raw):
        *before, after = (blob if blob.strip("0") else "" for blob in ids.split())
        changes.append(Change(path, list(filter(None, before)), after))
    return changes


def parse_log(output: str) -> Iterator[tuple[Commit, str]]:
    """Split output in `COMMIT_FORMAT` into commits, each with what git printed under it."""
    for entry in re.split(r"\x01(?=[0-9a-f]{40,64} \d* )", output)[1:]:
        header, _, rest = entry.partition("\0")
        commit, time, subject = header.split(" ", 2)
        yield Commit(commit, int(time or 0), subject), rest


class History:
    """`with_work_tree` says whether the present is the files on disk, or `head` itself."""

    def __init__(self, git: Git, head: str, cache: Cache, *, with_work_tree: bool) -> None:
        self.git = git
        self.head = head
        self.cache = cache
        self.with_work_tree = with_work_tree
        self.tree = lru_cache(maxsize=3)(lambda commit: CommitTree(git, commit))
        self._touched: dict[str, frozenset[str] | None] = {head: frozenset()}
        self._texts: dict[str, str | None] = {}
        self._blames: dict[str, list[Commit | None]] = {}

    @cached_property
    def uncommitted(self) -> list[Change]:
        """Staged and unstaged changes to tracked files; also files that were only touched."""
        if not self.with_work_tree:
            return []
        return parse_changes(self.git.attempt("diff-index", "-z", "--no-renames", "--ignore-submodules", self.head))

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
        self._texts |= {name: data.decode(errors="replace") for name, data in self.git.blobs(names)}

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
                revisions = f"{commit}...{self.head}"
                names = self.git.run(
                    "log", "-m", "-z", "--root", "--name-only", "--no-renames", "--format=", revisions, "--"
                )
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

    def blame(self, files: Mapping[str, list[str]]) -> dict[str, list[Commit | None]]:
        """The commit that wrote each present line of each file; None where it is uncommitted or unknown."""
        new = [path for path in files if path not in self._blames]
        dirty = {change.path for change in self.uncommitted}.intersection(new) if new else set()
        committed = dict(self.git.blobs(f"{self.head}:{path}" for path in dirty))
        stored = {path: self.recall([path], "blame", path) for path in new}
        unknown = [path for path in new if stored[path] is None]
        stored |= zip(unknown, concurrently(self._blame_head, unknown), strict=True)
        for path in new:
            commits: list[Commit | None] = [Commit(*commit) for count, commit in stored[path] for _ in range(count)]
            if path in dirty:
                text = committed.get(f"{self.head}:{path}", b"").decode("utf-8-sig", "replace")
                by_text = dict(zip(map(str.strip, text.split("\n")), commits, strict=False))
                commits = [by_text.get(line.strip()) for line in files[path]]
            self._blames[path] = commits + [None] * (len(files[path]) - len(commits))
        return {path: self._blames[path] for path in files}

    def _blame_head(self, path: str) -> list[tuple[int, Commit]]:
        """Runs of lines, each with its commit."""
        options = ("--incremental", "-w", "--no-textconv", "--no-ignore-revs-file")
        commits: dict[str, Commit] = {}
        runs = {}
        for commit, first, count, details in _HUNK.findall(self.git.attempt("blame", *options, self.head, "--", path)):
            if commit not in commits:
                fields = dict(line.partition(" ")[::2] for line in details.split("\n"))
                commits[commit] = Commit(commit, int(fields["author-time"]), fields["summary"])
            runs[int(first)] = (int(count), commits[commit])
        blame = [runs[first] for first in sorted(runs)]
        if blame:
            self.remember(blame, "blame", path)
        return blame
