"""What a rule reports."""

from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import IntEnum
from typing import Any

from lorelint.text.evidence import Evidence
from lorelint.text.source import Span


class Severity(IntEnum):
    NOTE = 1
    """Advice, or weak evidence."""
    WARNING = 2
    """Likely: real at least nine times in ten."""
    ERROR = 3
    """Proven, and it matters."""

    def __str__(self) -> str:
        return self.name.lower()


@dataclass(frozen=True, slots=True, order=True)
class Edit:
    """Puts `text` in place of `span`, which may be empty or in another file."""

    span: Span
    text: str

    def __post_init__(self) -> None:
        _require(self, span=Span, text=str)


@dataclass(frozen=True, slots=True)
class Fix:
    """An edit, and perhaps `more` that are made with it or not at all. Offer one only when it is certain."""

    span: Span
    text: str
    description: str
    more: Sequence[Edit] = ()

    def __post_init__(self) -> None:
        _require(self, span=Span, text=str, description=str)
        _require_items(self, "more", Edit)

    @property
    def edits(self) -> list[Edit]:
        return [Edit(self.span, self.text), *self.more]


@dataclass(frozen=True, slots=True)
class Finding:
    span: Span
    message: str
    severity: Severity = Severity.ERROR
    """Can only lower what the rule and its grades give."""
    evidence: Sequence[Evidence] = ()
    fix: Fix | None = None
    subject: str | None = None
    """With the rule and the file, the finding's identity. The default is the text of the span."""
    _: KW_ONLY
    basis: str | None = None
    """The kind of evidence: a row of the rule's grades. It may be left out where there is only one."""
    doubts: Collection[str] = ()
    """What speaks against the finding. Those that the rule's grades do not name are dropped."""
    cause: str | None = None
    """A rule's findings in one file with the same cause are reported as one."""

    def __post_init__(self) -> None:
        _require(self, span=Span, message=str, severity=Severity, fix=Fix | None)
        _require(self, subject=str | None, basis=str | None, cause=str | None)
        _require_items(self, "evidence", Evidence)
        _require_items(self, "doubts", str)


@dataclass(frozen=True, slots=True)
class Unchecked:
    """What a run was asked to check and could not. It ends the run with status 2, and no filter hides it."""

    reason: str
    """The cause and, where there is one, the cure."""
    span: Span | None = None
    subject: str | None = None
    """A mention that resolves to nothing and cannot be judged. Under `--since`, an old one is not the change's."""

    def __post_init__(self) -> None:
        _require(self, reason=str, span=Span | None, subject=str | None)


def _require(owner: object, **types: Any) -> None:
    """A wrong type fails here, inside the rule that made it, and not later in a format."""
    for name, wanted in types.items():
        if not isinstance(value := getattr(owner, name), wanted):
            raise TypeError(f"the `{name}` of a {type(owner).__name__} cannot be a {type(value).__name__}")


def _require_items(owner: object, name: str, wanted: type) -> None:
    items = getattr(owner, name)
    if isinstance(items, str) or not isinstance(items, Collection) or not all(isinstance(i, wanted) for i in items):
        raise TypeError(f"the `{name}` of a {type(owner).__name__} must be a list of {wanted.__name__}")
