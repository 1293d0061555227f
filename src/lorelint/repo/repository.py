"""A project folder as it is found: with or without git, commits or a full history."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from lorelint.errors import LorelintError
from lorelint.repo.cache import Cache
from lorelint.repo.git import Git, GitError
from lorelint.repo.history import History
from lorelint.repo.work_tree import LIST_FILES, WorkTree


class Repository:
    """Sets git to work at once, and waits for it only when the files are first asked for."""

    def __init__(self, root: Path, reach: Iterable[str] = (), cache: Cache | None = None) -> None:
        self.cache = cache or Cache()
        self.git: Git | None = None
        self.history: History | None = None
        self._root = root
        self._reach = reach
        self._no_git = "this is not a git repository"
        if (root / ".git").exists():
            try:
                self._open(Git(root))
            except GitError as error:
                self._no_git = str(error)

    def _open(self, git: Git) -> None:
        git.start(*LIST_FILES)
        head = git.survey()
        self.git = git
        self.cache.start_over_unless([git.is_partial, *sorted(git.shallow_boundary)])
        if head:
            self.history = History(git, head, self.cache, with_work_tree=True)
            self.history.look_ahead()

    @cached_property
    def work_tree(self) -> WorkTree:
        try:
            return WorkTree(self._root, self.git, self._reach)
        except GitError as error:
            raise LorelintError(f"git cannot list the files: {error}") from None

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
