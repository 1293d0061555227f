"""Which names occur in the project's code, now and at earlier commits."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import pairwise
from typing import Any

from lorelint.repo.commits import Commit, parse_changes
from lorelint.repo.history import History
from lorelint.repo.snapshot import Snapshot

_SOURCE = re.compile(
    r"\.(?:[cm]?[jt]sx?|py|pyi|rs|go|java|kts?|scala|cs|fs|swift|[ch](?:pp|xx|c|h)?|mm?|rb|php|exs?|erl|dart|lua|zig|sol"
    r"|vue|svelte|astro|sh|bash|zsh|ps1|sql|prisma|proto|graphql|nix|tf|hs|ml|clj|r|jl|pl|gd)$"
)
_NOT_CODE = re.compile(
    r"(?i)\.(?:md|mdx|mdc|markdown|rst|adoc|txt|log|patch|diff|snap|lock|sum|map|svg|png|jpe?g|gif|webp|ico|pdf|woff2?|[ot]tf"
    r"|mp[34]|wav|zip|gz|jar|wasm|bin|csv|jsonl)$|-lock\.(?:json|yaml)$"
)
_TEST_DATA = re.compile(r"(?:^|/)_*(?:fixtures?|testdata|snapshots?|cassettes|specs|vendor|node_modules)_*/")
_TEST_CASES = re.compile(r"/test_[^/]*$|(?:_test|[._]spec|\.test|[a-z]Tests?)\.\w+$")
_FEW_NAMES = 12
"""Up to this many, searching for each is quicker than splitting a file into words."""
_MAX_DATA_FILE = 512 * 1024
_SPACE_FOR_PUNCTUATION = bytes(
    byte if byte < 128 and (chr(byte).isalnum() or byte == 95) else 32 for byte in range(256)
)


def is_source(path: str) -> bool:
    return _SOURCE.search(path) is not None


def _is_own_source(path: str) -> bool:
    """Test cases are half of all code, and define few names that instructions rely on. Their helpers count."""
    return is_source(path) and not _TEST_DATA.search(path) and not _TEST_CASES.search(path)


def _occurring(names: set[bytes], data: bytes) -> set[bytes]:
    if len(names) <= _FEW_NAMES and not any(name in data for name in names):
        return set()
    return names.intersection(data.translate(_SPACE_FOR_PUNCTUATION).split())


class WordSearch:
    def __init__(self, history: History, present: Snapshot, untracked: Collection[str]) -> None:
        self._history = history
        self._present = present
        self._untracked = untracked

    def absent_from_source(self, names: Collection[str]) -> set[str]:
        """The names that the project's own source files lack. It is the quick part of `absent`."""
        return {name for name, paths in self._holders("source", names, 1, _is_own_source).items() if not paths}

    def absent(self, names: Collection[str]) -> set[str]:
        """Of names that are absent from the source, those that configuration and tests lack as well."""
        holders = self._holders("rest", names, 1, lambda path: not (_is_own_source(path) or _NOT_CODE.search(path)))
        return {name for name, paths in holders.items() if not paths}

    def holders(self, names: Collection[str], most: int) -> dict[str, list[str]]:
        """Up to `most` files of source or configuration that hold each name."""
        return self._holders("all", names, most, lambda path: not (_NOT_CODE.search(path) or _TEST_DATA.search(path)))

    def _holders(
        self, label: str, names: Collection[str], most: int, counts: Callable[[str], bool]
    ) -> dict[str, list[str]]:
        """The cache keeps the answer, so that only changed files are read again."""
        history = self._history
        key = ("words", label, "work tree" if history.with_work_tree else "commit")
        dirty = sorted({change.path for change in history.uncommitted}.union(self._untracked))
        remembered: Any = history.cache.get(*key) or (history.head, [], {})
        head, was_dirty, stored = remembered
        touched = history.touched_since(head)
        changed = {*(touched or ()), *dirty, *was_dirty}
        known = {name: stored[name] for name in names if name in stored and touched is not None}
        found = {name: [path for path in paths if path not in changed] for name, paths in known.items()}
        self._search(found, most, filter(counts, filter(self._present.files.has_file, changed)))
        # A full list may have left files out, so once it shrinks it must be made anew.
        fresh: dict[str, list[str]] = {
            name: [] for name in names if name not in known or len(found[name]) < len(known[name]) == most
        }
        self._search(fresh, most, filter(counts, self._present.files))
        history.cache.put([history.head, dirty, found | fresh], *key)
        return found | fresh

    def _search(self, found: dict[str, list[str]], most: int, paths: Iterable[str]) -> None:
        wanted = {name.encode() for name, holders in found.items() if len(holders) < most}
        for path, data in self._present.read_all(paths) if wanted else ():
            for word in _occurring(wanted, data) if len(data) <= _MAX_DATA_FILE or is_source(path) else ():
                found[word.decode()].append(path)
                if len(found[word.decode()]) == most:
                    wanted.remove(word)
            if not wanted:
                break

    def former_homes(self, asked: Collection[tuple[Commit, str]]) -> dict[tuple[Commit, str], list[str]]:
        """The source files that held each name at each commit. The names must be absent now."""
        cache = self._history.cache
        if new := [(commit, name) for commit, name in asked if cache.get("home", commit.id, name) is None]:
            for (commit, name), paths in self._search_past(new).items():
                cache.put(paths, "home", commit.id, name)
        return {(commit, name): cache.get("home", commit.id, name) for commit, name in asked}

    def _search_past(self, asked: list[tuple[Commit, str]]) -> Mapping[tuple[Commit, str], list[str]]:
        # A name that has vanished stood in a blob that has vanished. Diffs along the chain of
        # commits list each such blob once, however many commits there are.
        history = self._history
        chain = [commit.id for commit in sorted({commit for commit, _ in asked}, key=lambda commit: commit.time)]
        hops = "".join(f"{newer} {older}\n" for older, newer in pairwise([*chain, history.head]))
        output = history.git.attempt(
            "diff-tree", "-r", "-z", "--no-renames", "--diff-filter=DM", "--stdin", stdin=hops.encode()
        )
        changes = (change for change in (*parse_changes(output), *history.uncommitted) if change.before)
        paths_of = defaultdict(list)
        for change in sorted(change for change in changes if _is_own_source(change.path)):
            paths_of[change.before[0]].append(change.path)
        wanted = {name.encode() for _, name in asked}
        candidates: dict[str, set[str]] = defaultdict(set)
        paths: list[str] = []
        seen: set[bytes] = set()
        for blob, data in history.git.blobs(paths_of):
            # Versions of a file come together and share most lines, so only lines not met before are split into words.
            if paths_of[blob] != paths:
                paths = paths_of[blob]
                seen = set((self._present.read(paths[0]) or b"").split(b"\n")) if history.with_work_tree else set()
            lines = set(data.split(b"\n")) - seen
            seen |= lines
            for word in _occurring(wanted, b" ".join(lines)):
                candidates[word.decode()].update(paths)
        objects = (f"{commit.id}:{path}" for commit, name in asked for path in candidates[name])
        held = {place: _occurring(wanted, data) for place, data in history.git.blobs(objects)}
        return {
            (commit, name): sorted(
                (path for path in candidates[name] if name.encode() in held.get(f"{commit.id}:{path}", ())),
                key=lambda path: (bool(re.search("test|example", path)), path),
            )
            for commit, name in asked
        }
