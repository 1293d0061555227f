"""Which files each commit deleted."""

from typing import NamedTuple

from lorelint.repo.git import concurrently
from lorelint.repo.history import History

_BATCH = 1000

Deletion = tuple[str, int, str]
"""A commit, its time, and the paths that it deleted, joined by NUL."""


class _Index(NamedTuple):
    head: str
    since: int
    deletions: list[Deletion]


def deletions_since(history: History, since: int) -> list[Deletion]:
    """Newest first. Only the commits that are new since the last run are read."""

    def update(old: _Index | None) -> _Index:
        if old and old.since <= since and history.touched_since(old.head) is not None:
            commits = "" if old.head == history.head else list_commits(f"{old.head}...{history.head}")
            if "<" not in commits:
                return _Index(history.head, old.since, [*_deletions(history, commits), *old.deletions])
        return _Index(history.head, since, _deletions(history, list_commits(f"--max-age={since}", history.head)))

    def list_commits(*revisions: str) -> str:
        # A merge only repeats its branch's deletions, unless the clone is too shallow to hold that branch.
        merges = () if history.is_shallow else ("--no-merges",)
        return history.git.run("rev-list", "--timestamp", "--left-right", *merges, *revisions, "--")

    recent = (deletion for deletion in history.memo.revise(update).deletions if deletion[1] >= since)
    return sorted(recent, key=lambda deletion: -deletion[1])


def _deletions(history: History, commits: str) -> list[Deletion]:
    times = {commit.lstrip(">"): int(time) for time, commit in map(str.split, commits.splitlines())}
    ids = list(times)
    requests = ["\n".join([*ids[start : start + _BATCH], ""]) for start in range(0, len(ids), _BATCH)]
    options = ("-m", "-r", "-z", "--no-renames", "--name-only", "--diff-filter=D", "--format=%x01%H", "--stdin")
    output = "".join(concurrently(lambda request: history.git.run("diff-tree", *options, stdin=request), requests))
    entries = (entry.replace("\0\n", "\0", 1).rstrip("\0").partition("\0") for entry in output.split("\1")[1:])
    return [(commit, times[commit], paths) for commit, _, paths in entries if commit in times]
