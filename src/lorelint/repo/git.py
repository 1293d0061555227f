"""Runs git so that neither the repository nor the user's configuration changes what it does."""

import os
import subprocess
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property
from pathlib import Path
from typing import IO, Any, BinaryIO, TypeVar

from lorelint.limits import MAX_READ_BYTES

T = TypeVar("T")
R = TypeVar("R")

_CONFIGURATION = (
    "core.fsmonitor=false",
    "core.quotePath=false",
    "protocol.allow=never",
    "color.ui=false",
    "submodule.recurse=false",
    "log.showSignature=false",
    "log.follow=false",
    f"diff.orderFile={os.devnull}",
    "i18n.logOutputEncoding=UTF-8",
)
_ENVIRONMENT = {"GIT_NO_LAZY_FETCH": "1", "GIT_OPTIONAL_LOCKS": "0", "GIT_TERMINAL_PROMPT": "0"}


class GitError(Exception):
    """git is absent, refuses the folder, or could not answer."""


class Git:
    """One repository, through GitPython's command wrapper: its object layer fails on SHA-256 and reftable."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._environment = dict(_ENVIRONMENT)
        hook_folder, hook_index = _take_hook_environment()
        if hook_index and hook_folder == root:
            self._environment["GIT_INDEX_FILE"] = hook_index

    def run(self, *args: str, stdin: bytes = b"", ok: tuple[int, ...] = (0,)) -> str:
        with self._start(args, subprocess.PIPE) as process:
            output, errors = process.communicate(stdin)
        if process.returncode not in ok:
            raise GitError(os.fsdecode(errors).strip().partition("\n")[0].removeprefix("fatal: "))
        return os.fsdecode(output)

    def attempt(self, *args: str, stdin: bytes = b"") -> str:
        """What git printed, or nothing if it failed."""
        try:
            return self.run(*args, stdin=stdin)
        except GitError:
            return ""

    def commit_id(self, revision: str) -> str | None:
        return self.attempt("rev-parse", "-q", "--verify", "--end-of-options", f"{revision}^{{commit}}").strip() or None

    @cached_property
    def _places(self) -> list[Path]:
        output = self.attempt("rev-parse", "--git-path", "shallow", "--git-path", "objects/pack")
        return [self.root / line for line in output.split("\n")[:2]]

    @cached_property
    def shallow_boundary(self) -> frozenset[str]:
        """The commits whose parents a shallow clone lacks."""
        return frozenset(self._places[0].read_text().split()) if self._places[0].is_file() else frozenset()

    @cached_property
    def is_partial(self) -> bool:
        return any(self._places[-1].glob("*.promisor"))

    def blobs(self, names: Iterable[str]) -> Iterator[tuple[str, bytes]]:
        """Stream objects named by id or `commit:path`, leaving out those that the clone lacks."""
        from tempfile import TemporaryFile

        wanted = [name for name in dict.fromkeys(names) if "\n" not in name]
        while wanted:
            with TemporaryFile() as request:
                request.write(os.fsencode("\n".join(wanted) + "\n"))
                request.seek(0)
                answered = 0
                with self._start(("cat-file", "--batch"), request) as process:
                    for name, data in zip(wanted, _read_batch(process.stdout), strict=False):
                        answered += 1
                        if data is not None:
                            yield name, data
            # In a partial clone git dies at an absent blob, so carry on after it.
            wanted = wanted[answered + 1 :]

    def _start(self, args: Iterable[str], stdin: int | BinaryIO) -> "subprocess.Popen[bytes]":
        os.environ.setdefault("GIT_PYTHON_REFRESH", "quiet")
        import git

        options = [word for setting in _CONFIGURATION for word in ("-c", setting)]
        try:
            handle: Any = git.Git(self.root).execute(
                ["git", *options, *args], istream=stdin, as_process=True, env=self._environment
            )
        except git.GitCommandNotFound:
            raise GitError("git is not installed") from None
        process: subprocess.Popen[bytes] = handle.proc
        handle.proc = None  # or the handle would kill the process when it is collected
        return process


def _read_batch(stream: IO[bytes] | None) -> Iterator[bytes | None]:
    while stream and (header := stream.readline().split()):
        if not header[-1].isdigit():
            yield None
            continue
        left = int(header[-1]) + 1
        data = stream.read(min(left - 1, MAX_READ_BYTES))
        left -= len(data)
        while left and (skipped := stream.read(min(left, MAX_READ_BYTES))):
            left -= len(skipped)
        yield data if header[1] == b"blob" else None


@cache
def _take_hook_environment() -> tuple[Path, str | None]:
    """Remove the variables with which git points a hook at its repository, and keep the index for that one.

    Left in place they would redirect git in every other folder, and GitPython cannot unset them.
    """
    for name in ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_PREFIX"):
        os.environ.pop(name, None)
    index = os.environ.pop("GIT_INDEX_FILE", None)
    here = Path.cwd()
    return find_git_root(here) or here, index and os.path.abspath(index)


def find_git_root(folder: Path) -> Path | None:
    return next((parent for parent in (folder, *folder.parents) if os.path.exists(parent / ".git")), None)


def concurrently(function: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """Map a function that mostly waits for git."""
    with ThreadPoolExecutor(min(8, (os.cpu_count() or 1) + 1)) as pool:
        return list(pool.map(function, items))
