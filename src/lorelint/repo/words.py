"""Which names occur in the project's code, now and at earlier commits."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from itertools import chain, groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from lorelint.repo.commits import Commit, parse_changes
from lorelint.repo.file_index import FileIndex
from lorelint.repo.history import History
from lorelint.repo.samples import Samples
from lorelint.repo.snapshot import as_utf8
from lorelint.text.regex import regex

_SOURCE = regex(
    r"\.(?:[cm]?[jt]sx?|py|pyi|rs|go|java|kts?|scala|cs|fs|swift|[ch](?:pp|xx|c|h)?|mm?|rb|php|exs?|erl|dart|lua|zig|sol"
    r"|vue|svelte|astro|sh|bash|zsh|ps1|sql|prisma|proto|graphql|nix|tf|hs|ml|clj|r|jl|pl|gd)$"
)
_NOT_CODE = regex(
    r"(?i)\.(?:md|mdx|mdc|markdown|rst|adoc|txt|log|patch|diff|snap|lock|sum|map|svg|png|jpe?g|gif|webp|ico|pdf|woff2?|[ot]tf"
    r"|mp[34]|wav|zip|gz|jar|wasm|bin|csv|jsonl)$|-lock\.(?:json|yaml)$"
)
TEST_CASES = regex(r"/test_[^/]*$|(?:_test|[._]spec|\.test|[a-z]Tests?)\.\w+$")
_FEW_NAMES = 12
"""Up to this many, searching for each is quicker than splitting a file into words."""
_MAX_DATA_FILE = 512 * 1024
_SPACE_FOR_PUNCTUATION = bytes(
    byte if byte < 128 and (chr(byte).isalnum() or byte == 95) else 32 for byte in range(256)
)


def is_source(path: str) -> bool:
    return _SOURCE.search(path) is not None


def has_word(text: str, name: str) -> bool:
    return name in text and re.search(rf"\b{re.escape(name)}\b", text, re.ASCII) is not None


def _occurring(names: set[bytes], data: bytes) -> set[bytes]:
    if len(names) <= _FEW_NAMES and not any(name in data for name in names):
        return set()
    return names.intersection(data.translate(_SPACE_FOR_PUNCTUATION).split())


class _Index(NamedTuple):
    """The files that held each name in one snapshot: a commit, and the paths that differed from it."""

    commit: str
    changed: list[str]
    holders: dict[str, list[str]]


class WordSearch:
    def __init__(self, history: History) -> None:
        self._history = history
        self._present = history.present
        # By names alone, so that a file counts the same at every commit.
        self._is_sample = Samples(FileIndex(())).holds

    def _is_own_source(self, path: str) -> bool:
        """Test cases are half of all code, and define few names that instructions rely on. Their helpers count."""
        return is_source(path) and not TEST_CASES.search(path) and not self._is_sample(path)

    def _is_other_code(self, path: str) -> bool:
        return not (self._is_own_source(path) or _NOT_CODE.search(path))

    def absent_from_source(self, names: Collection[str]) -> set[str]:
        """The names that the project's own source files lack. It is the quick part of `absent`."""
        return {name for name, paths in self._holders("source", names, 1, self._is_own_source).items() if not paths}

    def absent(self, names: Collection[str]) -> set[str]:
        """Of names that are absent from the source, those that configuration and tests lack as well."""
        return {name for name, paths in self._holders("rest", names, 1, self._is_other_code).items() if not paths}

    def holders(self, names: Collection[str], most: int) -> dict[str, list[str]]:
        """Up to `most` files of source or configuration that hold each name."""
        return self._holders("all", names, most, lambda path: not (_NOT_CODE.search(path) or self._is_sample(path)))

    def _holders(
        self, label: str, names: Collection[str], most: int, counts: Callable[[str], bool]
    ) -> dict[str, list[str]]:
        """Only the files that may have changed since the last run are read again."""
        history, files = self._history, self._present.files

        def update(old: _Index | None) -> _Index:
            found = {}
            if old and (touched := history.touched_since(old.commit)) is not None:
                stale = {*touched, *old.changed, *history.changed}
                found = {name: [path for path in paths if path not in stale] for name, paths in old.holders.items()}
                self._search(found, most, filter(counts, filter(files.has_file, sorted(stale))))
                # A full list may have left files out, so once it shrinks it must be made anew.
                found = {name: now for name, now in found.items() if not len(now) < len(old.holders[name]) == most}
            fresh: dict[str, list[str]] = {name: [] for name in names if name not in found}
            self._search(fresh, most, filter(counts, files))
            return _Index(history.head, sorted(history.changed), found | fresh)

        holders = history.memo.revise(update, key=(label, most)).holders if names else {}
        return {name: sorted(holders[name]) for name in names}

    def _search(self, found: dict[str, list[str]], most: int, paths: Iterable[str]) -> None:
        wanted = {name.encode() for name, holders in found.items() if len(holders) < most}
        if not wanted:
            return
        for path, data in self._present.read_all(paths):
            if len(data) > _MAX_DATA_FILE and not is_source(path):
                continue
            for word in _occurring(wanted, as_utf8(data)):
                found[word.decode()].append(path)
                if len(found[word.decode()]) == most:
                    wanted.remove(word)
            if not wanted:
                break

    def former_homes(self, asked: Collection[tuple[Commit, str]]) -> dict[tuple[Commit, str], list[str]]:
        """The source files that held each name at each commit. The names must be absent now."""
        return self._history.memo.call_many(self._search_past, asked)

    def _search_past(self, asked: list[tuple[Commit, str]]) -> list[list[str]]:
        # A name that has vanished stood in a blob that has vanished. Diffs along the chain of
        # commits list each such blob once, however many commits there are.
        history = self._history
        commits = [commit.id for commit in sorted({commit for commit, _ in asked}, key=lambda commit: commit.time)]
        hops = "".join(f"{newer} {older}\n" for older, newer in pairwise([*commits, history.head]))
        output = history.git.run("diff-tree", "-r", "-z", "--no-renames", "--diff-filter=DM", "--stdin", stdin=hops)
        changes = {(change.path, change.before[0]) for change in parse_changes(output) if change.before}
        vanished = sorted(change for change in changes if self._is_own_source(change[0]))
        edited = [(history.head, path) for path in history.changed if self._is_own_source(path)]
        versions = chain(
            zip((path for path, _ in vanished), history.git.read([blob for _, blob in vanished]), strict=True),
            ((path, data) for (_, path), data in history.contents(edited)),
        )
        wanted = {name.encode() for _, name in asked}
        candidates: dict[str, set[str]] = defaultdict(set)
        for path, group in groupby(versions, key=itemgetter(0)):
            # Versions of a file share most lines, so each line is split into words only once.
            lines = {line for _, data in group for line in as_utf8(data or b"").split(b"\n")}
            for word in _occurring(wanted, b" ".join(lines)):
                candidates[word.decode()].add(path)
        places = {(commit.id, path) for commit, name in asked for path in candidates[name]}
        held = {place: _occurring(wanted, as_utf8(data or b"")) for place, data in history.contents(sorted(places))}
        return [
            sorted(
                (path for path in candidates[name] if name.encode() in held[commit.id, path]),
                key=lambda path: (bool(re.search("test|example", path)), path),
            )
            for commit, name in asked
        ]
