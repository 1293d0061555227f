"""The result of a run: all that an output format needs."""

from dataclasses import dataclass

from lorelint.engine.finding import Fix, Severity
from lorelint.engine.rule import Rule
from lorelint.text.evidence import Evidence
from lorelint.text.source import Span


@dataclass(frozen=True)
class Alert:
    """A finding as it is reported. Secrets are masked in all its text; control characters are not."""

    rule: Rule
    severity: Severity
    span: Span
    message: str
    evidence: tuple[Evidence, ...]
    fix: Fix | None
    subject: str
    fingerprint: str
    excerpt: str
    """The span's first line."""


@dataclass(frozen=True)
class Report:
    alerts: tuple[Alert, ...]
    rules: tuple[Rule, ...]
    """The rules that were selected."""
    files: tuple[str, ...]
    references: int
    crashes: tuple[str, ...] = ()
    """One line for each rule that raised."""
