"""When a mention was written, and so which commits it must be judged against."""

import posixpath
from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime, time
from functools import cached_property, partial
from operator import itemgetter
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from lorelint.analysis.references.dead_reference import Basis
from lorelint.repo.blame import Blame, blame_elsewhere
from lorelint.repo.commits import Commit
from lorelint.repo.history import History
from lorelint.repo.origins import Origins
from lorelint.repo.snapshot import Snapshot, is_outside
from lorelint.structured import table_at
from lorelint.text.document import Document
from lorelint.text.evidence import Evidence
from lorelint.text.kinds import Kind
from lorelint.text.source import Span

_CONTEXT = 16
"""If this many characters on one side of a mention are unchanged, an edit to its line was about something else."""

Written = tuple[Document, Span]
K = TypeVar("K")
T = TypeVar("T")


class Proof(NamedTuple, Generic[T]):
    """A mention stood at `commit`, where `fact` shows that it held."""

    basis: Basis
    commit: Commit
    fact: T
    dating: str

    def evidence(self, state: str) -> Evidence:
        """`state` is what held then, such as "the file existed"."""
        return Evidence(f"{self.dating}, when {state}", self.commit.id)


class Authorship:
    def __init__(
        self, history: History, snapshot: Snapshot, kinds: Mapping[Document, Kind], untracked: set[str]
    ) -> None:
        self._history = history
        self.blame = Blame(history)
        self._snapshot = snapshot
        self._kinds = kinds
        self._untracked = untracked
        self._times: dict[Document, list[float]] = {}

    @cached_property
    def head(self) -> Commit:
        return self._history.describe([self._history.head])[self._history.head]

    def first_mentioned(self, places: Mapping[K, Written]) -> dict[K, Commit]:
        """The commit since which each span's text has stood in the instructions. It is cheap for many."""
        return self._since(places, Document.quote)

    def prove(self, places: Mapping[K, Written], held: Callable[[K, Commit], T | None]) -> dict[K, Proof[T]]:
        """Find for each place a commit at which it stood and `held`, trying the strongest evidence first."""
        moments: tuple[tuple[Basis, Callable[[Mapping[K, Written]], dict[K, Commit]]], ...] = (
            (Basis.WENT_STALE, self._blamed),
            (Basis.WENT_STALE, partial(self._since, text_of=_whole_line)),
            (Basis.REWORDED, partial(self._since, text_of=_with_words_before)),
            (Basis.REWORDED, partial(self._since, text_of=_with_words_after)),
            (Basis.ONCE_EXISTED, self.first_mentioned),
        )
        proofs: dict[K, Proof[T]] = {}
        for basis, commits_of in moments:
            commits = commits_of({key: place for key, place in places.items() if key not in proofs})
            # Commit by commit, since only a few trees are kept in memory.
            for key, commit in sorted(commits.items(), key=itemgetter(1)):
                if fact := held(key, commit):
                    proofs[key] = Proof(basis, commit, fact, self._dating(places[key], basis, commit))
        return proofs

    def _blamed(self, places: Mapping[K, Written]) -> dict[K, Commit]:
        blames = self.blame.of({doc.path: doc.lines for doc, _ in places.values() if self._is_tracked(doc)})
        spans = {key: span for key, (_, span) in places.items() if span.path in blames}
        return {key: blames[span.path][span.line - 1] or self.head for key, span in spans.items()}

    def _dating(self, place: Written, basis: Basis, commit: Commit) -> str:
        document, span = place
        where = f"{commit.short} ({commit.date})"
        if not self._is_tracked(document):
            return f"this line dates from {date.fromtimestamp(self._times_of(document)[span.line - 1])}, after {where}"
        if commit == self.head and self.blame.of({span.path: document.lines})[span.path][span.line - 1] is None:
            return f"this line is newer than {where}"
        if self._history.ends_at(commit.id):
            return f"this line was already there in {where}"
        return f"this line was written in {where}" if basis is Basis.WENT_STALE else f"it was mentioned in {where}"

    def line_times(self, documents: Iterable[Document]) -> dict[Document, list[float]]:
        """When each line was last written: by blame, or else by what the file says of itself."""
        documents = list(documents)
        blames = self.blame.of({doc.path: doc.lines for doc in documents if self._is_tracked(doc)})
        return {
            doc: _fill(blames[doc.path], self.head.time) if doc.path in blames else self._times_of(doc)
            for doc in documents
        }

    def _is_tracked(self, document: Document) -> bool:
        return self._snapshot.files.has_file(document.path) and document.path not in self._untracked

    def _since(self, places: Mapping[K, Written], text_of: Callable[[Document, Span], str]) -> dict[K, Commit]:
        """The commit since which some text at each place has stood. Outside history, the project's at that time."""
        texts = {key: (doc.path, text_of(doc, span)) for key, (doc, span) in places.items() if self._is_tracked(doc)}
        origins = self.origins.find(texts.values())
        commits = {key: origins[text] or self.head for key, text in texts.items()}
        for key, (document, span) in places.items():
            if key not in texts and (commit := self._history.as_of(self._times_of(document)[span.line - 1])):
                commits[key] = commit
        return commits

    @cached_property
    def origins(self) -> Origins:
        places = set()
        for document, kind in self._kinds.items():
            if not is_outside(document.path):
                # One tool folder is cheaper for git to match than the hundreds of files in it.
                hidden = f"/{document.path}".find("/.")
                end = document.path.find("/", hidden + 1)
                places.add(
                    document.path[:end] if hidden >= 0 and end > 0 and ".github" not in document.path else document.path
                )
                if kind is Kind.INSTRUCTIONS:
                    places |= {
                        posixpath.join(posixpath.dirname(document.path), name) for name in ("CLAUDE.md", "AGENTS.md")
                    }
        return Origins(self._history, sorted(places))

    def _times_of(self, document: Document) -> list[float]:
        """For a file outside the project's history."""
        if document not in self._times:
            file = Path(self._snapshot.absolute(document.path))
            fallback = _stated_time(document) or (file.stat().st_mtime if file.exists() else self.head.time)
            self._times[document] = _fill(blame_elsewhere(self._history, file, document.lines), fallback)
        return self._times[document]


def _whole_line(document: Document, span: Span) -> str:
    return document.lines[span.line - 1]


def _with_words_before(document: Document, span: Span) -> str:
    end = document.offset_of(span.end_line, span.end_column)
    return document.text[max(0, document.offset_of(span.line, span.column) - _CONTEXT) : end]


def _with_words_after(document: Document, span: Span) -> str:
    start = document.offset_of(span.line, span.column)
    return document.text[start : document.offset_of(span.end_line, span.end_column) + _CONTEXT]


def _fill(commits: list[Commit | None], fallback: float) -> list[float]:
    return [commit.time if commit else fallback for commit in commits]


def _stated_time(document: Document) -> float | None:
    """The `metadata.modified` that Claude Code writes into a memory."""
    stated = table_at(document.frontmatter and document.frontmatter.fields, "metadata").get("modified")
    try:
        moment = datetime.fromisoformat(stated) if isinstance(stated, str) else stated
        if isinstance(moment, date):
            return (moment if isinstance(moment, datetime) else datetime.combine(moment, time.max)).timestamp()
    except (ValueError, OverflowError, OSError):
        return None
    return None
