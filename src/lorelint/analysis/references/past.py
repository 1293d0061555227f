"""What the checks of paths, links, commands and names share: the present, and history if there is any."""

import posixpath
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from lorelint.analysis.references.authorship import Authorship
from lorelint.analysis.references.resolver import Match, PathQuery
from lorelint.repo.commits import Commit
from lorelint.repo.history import History
from lorelint.repo.removals import UNCOMMITTED, Removals
from lorelint.repo.snapshot import Snapshot
from lorelint.text.document import Document
from lorelint.text.evidence import Evidence
from lorelint.text.kinds import Kind

RECENT = 180 * 86_400
"""A file deleted this many seconds before a mention was written may still be what the writer had in mind."""


@dataclass(frozen=True)
class Present:
    snapshot: Snapshot
    kinds: Mapping[Document, Kind]
    untracked: set[str]
    ignored: Callable[[Iterable[str]], set[str]]
    document: Callable[[str], Document | None]


@dataclass(frozen=True)
class Loss:
    """What history says about a path that is gone."""

    evidence: tuple[Evidence, ...]
    moved_to: str | None = None
    """Where git says that it is now, through every rename."""


def _resolve(tree: Snapshot, query: PathQuery) -> tuple[Match | None, int]:
    match = query.resolve(tree.files)
    return match, 1 if match and match.exact else len(set(query.search(tree.files)))


class Past:
    def __init__(self, history: History, present: Present) -> None:
        self.history = history
        self.authorship = Authorship(history, present.snapshot, present.kinds, present.untracked)
        self._present = present
        self._removals: tuple[int, Removals] | None = None

    def look_ahead(self) -> None:
        """On a first run, let git walk the history while Python reads the documents."""
        self.authorship.origins.look_ahead(RECENT)

    def removals_since(self, time: int) -> Removals:
        if self._removals is None or time < self._removals[0]:
            self._removals = (time, Removals(self.history, max(time, 0)))
        return self._removals[1]

    def resolve(self, query: PathQuery, commit: str) -> tuple[Match | None, int]:
        """What a path meant at a commit, and how many files it could have meant."""
        return self.history.at(commit, _resolve, query)

    def had(self, path: str, commit: Commit) -> bool:
        match, _ = self.resolve(PathQuery(path, ("",), searchable=False), commit.id)
        return match is not None and match.exact

    def fate(self, path: str, since: int) -> Loss:
        """Which commits moved or deleted a path that was there at a given time."""
        steps = self.removals_since(since - RECENT).trace(path)
        commits = self.history.describe(step.commit for step in steps if step.commit != UNCOMMITTED)

        evidence = tuple(
            self.blame_for(
                commits.get(step.commit), f"moved it to `{step.new_path}`" if step.new_path else "removed it"
            )
            for step in steps
        )
        end = steps[-1].new_path if steps and not any(step.is_guess for step in steps) else None
        moved_to = end if end and end in self._present.snapshot.files else None
        if not moved_to and (folder := posixpath.splitext(path)[0]) in self._present.snapshot.files.folders and folder:
            evidence += (Evidence(f"there is a folder `{folder}/`"),)
        return Loss(evidence, moved_to)

    def blame_for(self, commit: Commit | None, action: str) -> Evidence:
        actor = f'{commit.short} "{commit.subject}" ({commit.date})' if commit else self.history.latest_change
        return Evidence(f"{actor} {action}", commit.id if commit else None)
