"""Finds the manifests that a command may read, and looks names up in them."""

import posixpath
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import NamedTuple

from lorelint.repo.commands.call import Call
from lorelint.repo.snapshot import Snapshot


@dataclass
class Definitions:
    """What one manifest, with all that it includes, lets a user run."""

    bodies: dict[str, str] = field(default_factory=dict)
    """Each name with what it does, by which a rename is recognised."""
    patterns: list[str] = field(default_factory=list)
    """Wildcards for further names; "*" where they cannot be known without running the tool."""

    def __contains__(self, name: str) -> bool:
        return name in self.bodies or any(fnmatchcase(name, pattern) for pattern in self.patterns)

    def add(self, other: "Definitions", prefix: str = "") -> None:
        self.bodies |= {prefix + name: body for name, body in other.bodies.items()}
        self.patterns += [prefix + pattern for pattern in other.patterns]


def unknowable() -> Definitions:
    return Definitions(patterns=["*"])


Reader = Callable[["Manifests", str], Definitions]


class Lookup(NamedTuple):
    name: str
    noun: str
    found: bool
    manifests: Sequence[str] = ()
    """Where it was found, or all the places searched."""
    defined: Mapping[str, str] = {}
    """The names in the first of `manifests`."""
    complete: bool = True
    """False where the name may come from outside the project, so that only history can prove it gone."""
    reader: Reader | None = None


class Manifests:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._read: dict[tuple[Reader, str], Definitions] = {}
        self._named: dict[tuple[str, ...], list[str]] = {}
        self._depth = 0

    def named(self, *names: str) -> list[str]:
        """Every manifest with one of these names, shallowest first."""
        if names not in self._named:
            files = self.snapshot.files
            paths = (path for name in names for path in files.named(name) if files.has_file(path))
            self._named[names] = sorted(paths, key=lambda path: path.count("/"))
            self.snapshot.prefetch(self._named[names])
        return self._named[names]

    @property
    def names_sought(self) -> set[str]:
        return {name for names in self._named for name in names}

    def reached_by(self, call: Call, *names: str) -> list[str]:
        """The manifests in the nearest folder, for a pinned call; otherwise all, nearest first."""
        everywhere = self.named(*names)
        above = [path for path in everywhere if f"{call.folder}/".startswith(path[: path.rfind("/") + 1])][::-1]
        if call.pinned:
            return [path for path in above if posixpath.dirname(path) == posixpath.dirname(above[0])]
        return list(dict.fromkeys([*above, *everywhere]))

    def read(self, reader: Reader, path: str) -> Definitions:
        """A manifest that is absent, in UTF-16, or included too deeply, may define anything."""
        key = (reader, self.snapshot.name(path))
        if key not in self._read:
            self._read[key] = Definitions()  # what an include cycle finds
            self._depth += 1
            data = self.snapshot.read(path)
            readable = self._depth < 20 and data is not None and b"\0" not in data
            self._read[key] = reader(self, key[1]) if readable else unknowable()
            self._depth -= 1
        return self._read[key]

    def look_up(self, name: str, noun: str, reader: Reader, paths: Iterable[str], *, complete: bool = True) -> Lookup:
        paths = list(paths)
        home = next((path for path in paths if name in self.read(reader, path)), None)
        places = paths if home is None else [home]
        defined = self.read(reader, places[0]).bodies if places else {}
        return Lookup(name, noun, home is not None, places, defined, complete, reader)
