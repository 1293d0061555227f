"""Which commit wrote each line."""

import os
import re
from collections.abc import Mapping

from lorelint.repo.commits import Commit
from lorelint.repo.git import OPTIONS, concurrently
from lorelint.repo.history import History

_HUNK = re.compile(r"^([0-9a-f]{40,64}) \d+ (\d+) (\d+)\n((?:.*\n)*?)filename .*$", re.MULTILINE)


class Blame:
    def __init__(self, history: History) -> None:
        self._history = history
        self._lines: dict[str, list[Commit | None]] = {}

    def of(self, files: Mapping[str, list[str]]) -> dict[str, list[Commit | None]]:
        """The commit of each present line of each file; None where it is uncommitted or unknown.

        git blames the committed file, which can be cached and runs no filter. Edits are matched to it by text.
        """
        history = self._history
        new = [path for path in files if path not in self._lines]
        dirty = {change.path for change in history.uncommitted}.intersection(new) if new else set()
        history.prefetch((history.head, path) for path in dirty)
        runs = {path: history.recall([path], "blame", path) for path in new}
        unknown = [path for path in new if runs[path] is None]
        runs |= zip(unknown, concurrently(self._ask_git, unknown), strict=True)
        for path in new:
            commits: list[Commit | None] = [Commit(*commit) for count, commit in runs[path] for _ in range(count)]
            if path in dirty:
                committed = (history.read(history.head, path) or "").split("\n")
                by_text = dict(zip(map(str.strip, committed), commits, strict=False))
                commits = [by_text.get(line.strip()) for line in files[path]]
            self._lines[path] = commits + [None] * (len(files[path]) - len(commits))
        return {path: self._lines[path] for path in files}

    def _ask_git(self, path: str) -> list[tuple[int, Commit]]:
        """Runs of lines, each with its commit. GitPython's own parser fails on SHA-256 and misreads Korean names."""
        import git

        history = self._history
        options = ("--incremental", "-w", "--no-textconv", "--no-ignore-revs-file")
        output = git.Git(history.git.root).execute(
            ["git", *OPTIONS, "blame", *options, history.head, "--", path],
            env=history.git.environment,
            with_exceptions=False,
            stdout_as_string=False,
        )
        commits: dict[str, Commit] = {}
        hunks = {}
        for commit, first, count, details in _HUNK.findall(os.fsdecode(output)):
            if commit not in commits:
                fields = dict(line.partition(" ")[::2] for line in details.split("\n"))
                commits[commit] = Commit(commit, int(fields.get("author-time") or 0), fields.get("summary", ""))
            hunks[int(first)] = (int(count), commits[commit])
        runs = [hunks[first] for first in sorted(hunks)]
        # A partial clone may stop blame halfway.
        if not runs or sum(count for count, _ in runs) != max(hunks) + runs[-1][0] - 1:
            return []
        history.remember(runs, "blame", path)
        return runs
