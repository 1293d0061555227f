"""A project folder as it is found: with or without git, commits or a full history."""

from collections.abc import Iterable
from pathlib import Path

from lorelint.repo.cache import Cache
from lorelint.repo.git import Git, GitError
from lorelint.repo.history import History
from lorelint.repo.work_tree import WorkTree


class Repository:
    def __init__(self, root: Path, reach: Iterable[str] = (), cache: Cache | None = None) -> None:
        self.cache = cache or Cache()
        self.git: Git | None = Git(root) if (root / ".git").exists() else None
        self._no_git = "this is not a git repository"
        try:
            self.work_tree = WorkTree(root, self.git, reach)
        except GitError as error:
            self.git, self._no_git = None, str(error)
            self.work_tree = WorkTree(root, None, reach)
        if self.git:
            self.cache.start_over_unless([self.git.is_partial, *sorted(self.git.shallow_boundary)])
        head = self.git and self.git.commit_id("HEAD")
        self.history = History(self.git, head, self.cache, with_work_tree=True) if self.git and head else None

    @property
    def limitation(self) -> str | None:
        """One line on what cannot be proven here, and how to change that."""
        if "dubious ownership" in self._no_git:
            cause, remedy = "another user owns this repository", "If you trust it, add it to git's safe.directory"
        elif self.git is None:
            cause, remedy = self._no_git, "Run lorelint in a clone that git can read"
        elif self.history is None:
            cause, remedy = "there are no commits yet", "Commit, and run lorelint again"
        elif self.git.shallow_boundary:
            cause, remedy = "this is a shallow clone", "Run `git fetch --unshallow`"
        elif self.git.is_partial:
            cause, remedy = "this partial clone may lack old contents", "Use a full clone to prove them all"
        else:
            return None
        return f"Some stale references go unproven, because {cause}. {remedy}."
