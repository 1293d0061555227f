"""A mention that does not hold, with what is known about why."""

import posixpath
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from lorelint.repo.snapshot import is_outside
from lorelint.text.document import Document
from lorelint.text.evidence import Evidence
from lorelint.text.mentions.cues import Cue, cues_for
from lorelint.text.mentions.mention import Mention, Place
from lorelint.text.source import Span


class Basis(Enum):
    """What shows that a reference is dead, strongest first."""

    WENT_STALE = auto()
    """It held when its line was written."""
    BY_NAME = auto()
    """The same, for a bare name that had to be searched for."""
    REWORDED = auto()
    """It held when the words around it were written; another part of the line was edited since."""
    MOVED = auto()
    """It held exactly when written, and now only if one searches for it."""
    WRONG_CASE = auto()
    UNTRACKED = auto()
    """It holds on this machine alone."""
    ONCE_EXISTED = auto()
    """It had gone, though not long ago, when the words around it were written. They may be about its going."""
    MISPLACED = auto()
    """It never held, but the name is found in another folder."""
    NEVER_EXISTED = auto()


@dataclass(frozen=True)
class DeadReference:
    document: Document
    span: Span
    text: str
    """The mention as written."""
    place: Place
    cues: Cue
    basis: Basis
    problem: str
    """Completes a sentence that starts with the mention, such as "no longer exists"."""
    evidence: tuple[Evidence, ...] = ()
    replacement: str | None = None
    """Text for the span, given only where it is certain."""
    replaced: Span | None = None
    """What `replacement` stands in for, where that is more than the span."""
    vague: bool = False
    """The mention may mean something other than what history matched it with."""


@dataclass(frozen=True, eq=False)
class Site:
    """A mention in its document."""

    document: Document
    mention: Mention

    @property
    def folder(self) -> str:
        """Where its relative paths start. A file outside the project speaks of the project's root."""
        return "" if is_outside(self.document.path) else posixpath.dirname(self.document.path)

    @cached_property
    def place(self) -> tuple[Document, Span]:
        return self.document, self.document.span(self.mention.start, self.mention.end)

    @property
    def diagram(self) -> tuple[Document, int]:
        return self.document, self.mention.diagram

    @cached_property
    def cues(self) -> Cue:
        return self.document.remember(_cues, Cue, self.mention)[0]

    def dead(
        self,
        basis: Basis,
        problem: str,
        evidence: tuple[Evidence, ...] = (),
        replacement: str | None = None,
        *,
        vague: bool = False,
    ) -> DeadReference:
        text = " ".join(self.mention.text.replace("\\\n", " ").split())
        return DeadReference(
            *self.place, text, self.mention.place, self.cues, basis, problem, evidence, replacement, vague=vague
        )


def _cues(document: Document, mention: Mention) -> list[int]:
    return [cues_for(document, mention).value]
