"""What a rule reports."""

from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass, fields
from enum import IntEnum
from typing import Any, get_args, get_origin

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


class _TypeChecked:
    """A value of the wrong type fails here, inside the rule that made it, and not later in a format."""

    __slots__ = ()

    def __post_init__(self: Any) -> None:
        for field in fields(self):
            if not _has_type(getattr(self, field.name), field.type):
                raise TypeError(f"the `{field.name}` of a {type(self).__name__} has the wrong type")


def _has_type(value: object, wanted: Any) -> bool:
    if get_origin(wanted) not in (Sequence, Collection):
        return isinstance(value, wanted)
    if isinstance(value, str) or not isinstance(value, Collection):
        return False
    return all(isinstance(item, get_args(wanted)) for item in value)


@dataclass(frozen=True, slots=True, order=True)
class Edit(_TypeChecked):
    """Puts `text` in place of `span`, which may be empty or in another file."""

    span: Span
    text: str


@dataclass(frozen=True, slots=True)
class Fix(_TypeChecked):
    """An edit, and perhaps `more` that are made with it or not at all. Offer one only when it is certain."""

    span: Span
    text: str
    description: str
    more: Sequence[Edit] = ()

    @property
    def edits(self) -> list[Edit]:
        return [Edit(self.span, self.text), *self.more]


@dataclass(frozen=True, slots=True)
class Finding(_TypeChecked):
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


@dataclass(frozen=True, slots=True)
class Unchecked(_TypeChecked):
    """What a run was asked to check and could not. It ends the run with status 2, and no filter hides it."""

    reason: str
    """The cause and, where there is one, the cure."""
    span: Span | None = None
    subject: str | None = None
    """A mention that resolves to nothing and cannot be judged. Under `--since`, an old one is not the change's."""
