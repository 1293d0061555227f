"""The result of a run: all that an output format needs."""

import hashlib
from dataclasses import dataclass, replace

from lorelint.engine.finding import Fix, Severity, Unchecked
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
    evidence: tuple[Evidence, ...] = ()
    fix: Fix | None = None
    subject: str = ""
    excerpt: str = ""
    """The span's first line."""
    basis: str = ""
    doubts: tuple[str, ...] = ()
    cause: str | None = None
    related: tuple["Alert", ...] = ()
    """The other findings with this cause. `evidence` ends with a line for each, and `fix` mends them too."""
    is_personal: bool = False
    """It is in a personal file, or points at one."""

    @property
    def own_evidence(self) -> tuple[Evidence, ...]:
        """Without the lines for `related`."""
        return self.evidence[: len(self.evidence) - len(self.related)]

    @property
    def places(self) -> list[Span]:
        """Where it is, and all that its evidence and its fix point at."""
        edits = self.fix.edits if self.fix else []
        return [self.span, *(item.span for item in self.evidence if item.span), *(edit.span for edit in edits)]

    @property
    def identity(self) -> tuple[str, str, str]:
        """What baselines, `--since`, SARIF and the agent's hook know it by."""
        return self.rule.name, self.span.path, self.subject

    @property
    def fingerprint(self) -> str:
        # Stored baselines and open code-scanning alerts hold this digest, so its input may not change.
        return hashlib.sha256("\0".join((*self.identity, "1")).encode(errors="replace")).hexdigest()[:16]


@dataclass(frozen=True)
class Report:
    alerts: tuple[Alert, ...]
    rules: tuple[Rule, ...]
    """Those that ran."""
    files: tuple[str, ...]
    references: int
    unchecked: tuple[Unchecked, ...] = ()
    crashes: tuple[str, ...] = ()
    """One line for each rule that raised."""
    notices: tuple[str, ...] = ()
    """What lies outside this run without anything having failed."""
    unproven: str = ""
    """Why nothing could be proven from history, where none was to be had or asked for."""
    personal: frozenset[str] = frozenset()
    """Those of the paths in this report that are personal."""

    @property
    def is_complete(self) -> bool:
        return not self.unchecked and not self.crashes

    def shareable(self) -> "Report":
        """The report with no word from or about a personal file, for what is made to be passed on."""
        hidden = Unchecked("a personal file was not checked in full; `lorelint` names it")
        unchecked = (hidden if item.span and item.span.path in self.personal else item for item in self.unchecked)
        return replace(
            self,
            alerts=tuple(alert for alert in self.alerts if not alert.is_personal),
            files=tuple(path for path in self.files if path not in self.personal),
            unchecked=tuple(dict.fromkeys(unchecked)),
            notices=tuple(notice for notice in self.notices if not any(path in notice for path in self.personal)),
            personal=frozenset(),
        )
