"""What a rule reports."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from lorelint.text.evidence import Evidence
from lorelint.text.source import Span


class Severity(IntEnum):
    NOTE = 1
    """Advice, or weak evidence."""
    WARNING = 2
    """Likely: right at least nine times in ten on real repositories."""
    ERROR = 3
    """Proven."""

    def __str__(self) -> str:
        return self.name.lower()


@dataclass(frozen=True, slots=True)
class Fix:
    """Puts `text` in place of `span`, which may be empty or in another file. Offer one only when it is certain."""

    span: Span
    text: str
    description: str


@dataclass(frozen=True, slots=True)
class Finding:
    """`severity` can only lower the rule's own. `subject` identifies the finding within its rule
    and file, for baselines and alerts; by default it is the text of the span.
    """

    span: Span
    message: str
    severity: Severity = Severity.ERROR
    evidence: Sequence[Evidence] = ()
    fix: Fix | None = None
    subject: str | None = None
