"""Remembers answers that cost a git call, between runs."""

import hashlib
import json
import os
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from lorelint.environment import Environment


class Cache:
    """One checksummed JSON file per project. Keys name content (commit and blob ids), never time.

    A file that cannot be read or written is the same as no cache. Of two concurrent runs the
    last to finish wins, which loses work but never truth.
    """

    def __init__(self, file: Path | None = None) -> None:
        self._file = file
        self._used: dict[str, Any] = {}

    @classmethod
    def for_project(cls, root: Path, environment: Environment) -> "Cache":
        return cls(environment.cache_folder / f"{digest(os.fsencode(root))}.json")

    def start_over_unless(self, state: list[Any]) -> None:
        """Forget everything if the clone has changed in a way that changes old answers, such as being deepened."""
        if self.get("state") != state:
            self._stored, self._used = {}, {}
            self.put(state, "state")

    def get(self, *key: str) -> Any:
        """The stored value, or None."""
        name = "\0".join(key)
        if name not in self._used and name in self._stored:
            self._used[name] = self._stored[name]
        return self._used.get(name)

    def put(self, value: Any, *key: str) -> None:
        if self.get(*key) != value:
            self._used["\0".join(key)] = value

    def save(self) -> None:
        used = self._used.copy()  # a background thread may still add to it
        if self._file is None or all(self._stored.get(name) is value for name, value in used.items()):
            return
        # Unused entries stay for a run with other rules or on another branch, until they outnumber the rest.
        unused = [(name, value) for name, value in self._stored.items() if name not in used]
        body = json.dumps(used | dict(unused[: 2000 + len(used)]), separators=(",", ":")).encode()
        temporary = self._file.with_suffix(f".{os.getpid()}")
        with suppress(OSError):
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            temporary.write_bytes(_checksum(body) + b"\n" + body)
            temporary.replace(self._file)

    @cached_property
    def _stored(self) -> dict[str, Any]:
        try:
            checksum, _, body = self._file.read_bytes().partition(b"\n") if self._file else (b"", b"", b"")
        except OSError:
            return {}
        return dict(json.loads(body)) if checksum == _checksum(body) else {}


@cache
def _code_stamp() -> bytes:
    """Changes with any file of the package, since an install from git can change without a new version."""
    files = (os.path.join(folder, name) for folder, _, names in os.walk(Path(__file__).parents[1]) for name in names)
    return str(sorted((file, os.stat(file).st_mtime_ns) for file in files if file.endswith((".py", ".toml")))).encode()


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def _checksum(body: bytes) -> bytes:
    return digest(_code_stamp() + body).encode()
