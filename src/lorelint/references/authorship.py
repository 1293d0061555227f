"""When a mention was written, and so which commits it must be judged against."""

import posixpath
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime, time
from functools import cached_property
from pathlib import Path

from lorelint.hosts.kinds import Kind
from lorelint.references.dead_reference import Basis
from lorelint.repo.blame import Blame
from lorelint.repo.cache import Cache
from lorelint.repo.commits import Commit
from lorelint.repo.git import Git, find_git_root
from lorelint.repo.history import History
from lorelint.repo.origins import Origins
from lorelint.repo.snapshot import Snapshot, is_outside
from lorelint.structured import table_at
from lorelint.text.document import Document
from lorelint.text.evidence import Evidence
from lorelint.text.source import Span

_CONTEXT = 16
"""If this many characters on one side of a mention are unchanged, an edit to its line was about something else."""

Written = tuple[Document, Span]


class Authorship:
    def __init__(
        self, history: History, snapshot: Snapshot, kinds: Mapping[Document, Kind], untracked: set[str]
    ) -> None:
        self._history = history
        self.blame = Blame(history)
        self._snapshot = snapshot
        self._kinds = kinds
        self._untracked = untracked
        self._own_blames: dict[Path, Blame | None] = {}
        self._times: dict[Document, list[float]] = {}

    @cached_property
    def head(self) -> Commit:
        return self._history.describe([self._history.head])[self._history.head]

    def first_mentioned(self, places: Sequence[Written]) -> list[Commit | None]:
        """The commit since which each span's text has stood in the instructions. It is cheap for many."""
        return self._since(places, lambda document, span: document.quote(span))

    def last_reworded(self, places: Sequence[Written]) -> list[Commit | None]:
        """The same for each span's whole line. Unlike blame, it looks past rewrapping and moves."""
        return self._since(places, lambda document, span: document.lines[span.line - 1])

    def prove(
        self, places: Sequence[Written], held: Callable[[int, Commit], bool]
    ) -> list[tuple[Basis, Commit] | None]:
        """For each place, a commit at which it was written and at which `held(its index, commit)`."""
        tracked = {document for document, _ in places if self._is_tracked(document)}
        blames = self.blame.of({document.path: document.lines for document in tracked})
        blamed = [(blames[doc.path][span.line - 1] or self.head) if doc in tracked else None for doc, span in places]
        proofs: list[tuple[Basis, Commit] | None] = [None] * len(places)
        moments: tuple[tuple[Basis, Callable[[], list[Commit | None]]], ...] = (
            (Basis.WENT_STALE, lambda: blamed),
            (Basis.WENT_STALE, lambda: self.last_reworded(places)),
            (Basis.REWORDED, lambda: self._since(places, _with_words_before)),
            (Basis.REWORDED, lambda: self._since(places, _with_words_after)),
            (Basis.ONCE_EXISTED, lambda: self.first_mentioned(places)),
        )
        for basis, ask in moments:
            if not all(proofs):
                # In commit order, since only a few trees are kept in memory.
                for commit, index in sorted((commit, index) for index, commit in enumerate(ask()) if commit):
                    if proofs[index] is None and held(index, commit):
                        proofs[index] = (basis, commit)
        return proofs

    def evidence(self, place: Written, basis: Basis, commit: Commit, state: str) -> Evidence:
        """Says when the mention was written. `state` is what held then, such as "the file existed"."""
        document, span = place
        where = f"{commit.short} ({commit.date})"
        if not self._is_tracked(document):
            day = datetime.fromtimestamp(self._times_of(document)[span.line - 1]).date()
            return Evidence(f"this line dates from {day}, when {state} (at {commit.short})", commit.id)
        if self.blame.of({document.path: document.lines})[document.path][span.line - 1] is None and commit == self.head:
            return Evidence(f"this line is newer than {where}, when {state}", commit.id)
        if commit.id in self._history.git.shallow_boundary:
            return Evidence(f"this line was already there in {where}, when {state}", commit.id)
        subject = "it was first mentioned" if basis is not Basis.WENT_STALE else "this line was written"
        return Evidence(f"{subject} in {where}, when {state}", commit.id)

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

    def _since(self, places: Sequence[Written], text_of: Callable[[Document, Span], str]) -> list[Commit | None]:
        asked = [(doc.path, text_of(doc, span)) if self._is_tracked(doc) else None for doc, span in places]
        origins = self.origins.find(filter(None, asked))
        return [
            (origins[key] or self.head) if key else self._history.as_of(self._times_of(doc)[span.line - 1])
            for key, (doc, span) in zip(asked, places, strict=True)
        ]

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
            commits: list[Commit | None] = [None] * len(document.lines)
            root = find_git_root(file.parent)
            if root and root != self._snapshot.root and (own := self._own_blame(root)):
                name = file.relative_to(root).as_posix()
                commits = own.of({name: document.lines})[name]
            self._times[document] = _fill(commits, fallback)
        return self._times[document]

    def _own_blame(self, root: Path) -> Blame | None:
        if root not in self._own_blames:
            git = Git(root)
            head = git.commit_id("HEAD")
            self._own_blames[root] = Blame(History(git, head, Cache(), with_work_tree=True)) if head else None
        return self._own_blames[root]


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
