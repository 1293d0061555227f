"""A project folder as it is found: with or without git, commits or a full history."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from lorelint.environment import Environment
from lorelint.errors import LorelintError
from lorelint.repo.cache import Cache
from lorelint.repo.commit_tree import CommitTree
from lorelint.repo.git import Git, GitError
from lorelint.repo.history import History
from lorelint.repo.snapshot import Snapshot
from lorelint.repo.work_tree import LIST_FILES, WorkTree


class Branch(NamedTuple):
    """What lies between an earlier state and the present."""

    bases: list[str]
    """The commits whose faults are old: none before the first commit, and two in the middle of a merge."""
    commits: set[str]
    history: History | None
    """The one by which to judge the present."""


class Repository:
    """Sets git to work at once, and waits for it only when the files are first asked for.

    With `tracked_only`, the work tree lacks whatever a commit would not hold. Without `use_git`, git is never started.
    """

    def __init__(
        self,
        root: Path,
        environment: Environment,
        cache: Cache,
        *,
        reach: Iterable[str] = (),
        tracked_only: bool = False,
        use_git: bool = True,
    ) -> None:
        self.cache = cache
        self.git: Git | None = None
        self.failure: str | None = None
        """Why git cannot be used although this is a repository, and the cure."""
        self._history: History | None = None
        self._root = root
        self._reach = reach
        if use_git and (root / ".git").exists():
            try:
                self._open(Git(root))
            except GitError as error:
                self.failure = str(error)

    def _open(self, git: Git) -> None:
        git.start(*LIST_FILES)
        head = git.survey()
        self.git = git
        self.cache.start_over_unless([git.is_partial, *sorted(git.shallow_boundary)])
        if head:
            self._history = History(git, head, self.cache, with_work_tree=True)
            self._history.look_ahead()

    @cached_property
    def work_tree(self) -> WorkTree:
        """Raises GitError."""
        return WorkTree(self._root, self.git, self._reach)

    def commit(self, commit: str) -> Snapshot:
        assert self.git
        return CommitTree(self.git, commit, self._reach, self.work_tree.ignores)

    def history(self, present: Snapshot) -> History | None:
        """The past of a snapshot; None without git, or before the first commit."""
        if isinstance(present, CommitTree) and self.git:
            return History(self.git, present.commit, self.cache, with_work_tree=False)
        return self._history

    def branch_since(self, ref: str, present: Snapshot) -> Branch:
        git, history = self.git, self._history
        if git is None:
            raise LorelintError("--since needs a repository that git can read")
        # A first commit introduces everything.
        bases = [] if ref == "HEAD" and history is None else _bases(git, ref)
        commits = set(git.attempt("rev-list", "HEAD", "--not", *bases).split()) if bases else set()
        if commits & git.shallow_boundary:
            # The clone lacks the steps since the base. Taken as one edit on top of it, they still prove a loss.
            history = History(git, bases[0], self.cache, with_work_tree=True)
            history.latest_change = f"a change since {bases[0][:7]}"
        return Branch(bases, commits, history)


def _bases(git: Git, ref: str) -> list[str]:
    """The commits whose faults are old. In the middle of a merge, those of the other side are old too."""
    commit = git.commit_id(ref)
    deepen = "; this is a shallow clone, so run `git fetch --unshallow`" if git.shallow_boundary else ""
    if commit is None:
        raise LorelintError(f"--since: git knows no commit `{ref}`{deepen}")
    heads = ["HEAD", *filter(None, [git.commit_id("MERGE_HEAD")])]
    if commit == git.commit_id("HEAD"):
        return [commit, *heads[1:]]
    if base := git.attempt("merge-base", commit, *heads).strip():
        return [base]
    # A shallow clone hides the parents of a pull request's merge commit, but the commit still names them.
    if f"\nparent {commit}\n" in git.attempt("cat-file", "commit", "HEAD").partition("\n\n")[0]:
        return [commit]
    raise LorelintError(f"--since: `{ref}` and HEAD have no commit in common{deepen}")
