"""Runs git so that neither the repository nor the user's configuration changes what it does."""

import os
import subprocess
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Thread
from typing import IO, TypeVar

from lorelint.limits import MAX_READ_BYTES
from lorelint.repo.snapshot import read_disk_file

T = TypeVar("T")
R = TypeVar("R")

_CONFIGURATION = (
    "core.fsmonitor=false",
    "core.quotePath=false",
    "core.deltaBaseCacheLimit=32m",
    "protocol.allow=never",
    "color.ui=false",
    "submodule.recurse=false",
    "log.showSignature=false",
    "log.follow=false",
    f"diff.orderFile={os.devnull}",
    "i18n.logOutputEncoding=UTF-8",
)
OPTIONS = tuple(word for setting in _CONFIGURATION for word in ("-c", setting))
_ENVIRONMENT = {"LC_ALL": "C", "GIT_NO_LAZY_FETCH": "1", "GIT_OPTIONAL_LOCKS": "0", "GIT_TERMINAL_PROMPT": "0"}


class GitError(Exception):
    """git is absent, refuses the folder, or could not answer."""


class Git:
    """The plumbing that every run needs. It does without GitPython, whose import would be a third of a cached run."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.environment = dict(_ENVIRONMENT)
        hook_folder, hook_index = _take_hook_environment()
        if hook_index and hook_folder == root:
            self.environment["GIT_INDEX_FILE"] = hook_index
        self.shallow_boundary: frozenset[str] = frozenset()
        """The commits whose parents a shallow clone lacks."""
        self.is_partial = False
        self._started: dict[tuple[str, ...], Future[str]] = {}

    def start(self, *args: str) -> None:
        """Begin a command whose output `run` will be asked for, so that git works while Python does."""
        self._started[args] = in_background(lambda: self._run(args, b"", (0,)))

    def run(self, *args: str, stdin: bytes = b"", ok: tuple[int, ...] = (0,)) -> str:
        return self._started.pop(args).result() if args in self._started else self._run(args, stdin, ok)

    def _run(self, args: tuple[str, ...], stdin: bytes, ok: tuple[int, ...]) -> str:
        with self._open(args, subprocess.PIPE) as process:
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

    def survey(self) -> str | None:
        """Learn what kind of clone this is, and return the id of HEAD if there is one."""
        places = ("--git-path", "shallow", "--git-path", "objects/pack")
        shallow, packs, head, *_ = self.run("rev-parse", *places, "-q", "--verify", "HEAD", ok=(0, 1)).split("\n")
        self.shallow_boundary = frozenset((read_disk_file(str(self.root / shallow)) or b"").decode().split())
        self.is_partial = any((self.root / packs).glob("*.promisor"))
        return head or None

    def blobs(self, names: Iterable[str]) -> Iterator[tuple[str, bytes]]:
        """Stream objects named by id or `commit:path`, leaving out those that the clone lacks."""
        wanted = [name for name in dict.fromkeys(names) if "\n" not in name]
        while wanted:
            answered = 0
            with self._open(("cat-file", "--batch"), subprocess.DEVNULL) as process:
                writer = Thread(target=_send, args=(process.stdin, os.fsencode("\n".join([*wanted, ""]))))
                writer.start()
                try:
                    for name, data in zip(wanted, _read_batch(process.stdout), strict=False):
                        answered += 1
                        if data is not None:
                            yield name, data
                finally:
                    process.kill()
                    writer.join()
            # In a partial clone git dies at an absent blob, so carry on after it.
            wanted = wanted[answered + 1 :]

    def _open(self, args: Iterable[str], errors: int) -> "subprocess.Popen[bytes]":
        # Found on PATH alone: Windows would look in the linted folder first.
        program = _git_program(os.environ.get("PATH", os.defpath))
        environment = os.environ | self.environment
        return subprocess.Popen(
            [program, *OPTIONS, *args],
            cwd=self.root,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
        )


@cache
def _git_program(search_path: str) -> str:
    name = "git.exe" if os.name == "nt" else "git"
    for folder in filter(os.path.isabs, search_path.split(os.pathsep)):
        if os.path.isfile(program := os.path.join(folder, name)):
            return program
    raise GitError("git is not installed")


def _send(stream: IO[bytes], data: bytes) -> None:
    with suppress(OSError), stream:
        stream.write(data)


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


def in_background(function: Callable[[], R]) -> Future[R]:
    pool = ThreadPoolExecutor(1)
    future = pool.submit(function)
    pool.shutdown(wait=False)
    return future


def concurrently(function: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """Map a function that mostly waits for git."""
    with ThreadPoolExecutor(min(8, (os.cpu_count() or 1) + 1)) as pool:
        return list(pool.map(function, items))
