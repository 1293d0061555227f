"""What a finding rests on."""

from dataclasses import dataclass

from lorelint.text.source import Span


@dataclass(frozen=True, slots=True)
class Evidence:
    """One line under a finding. It may name a commit by its full id, and point at another place."""

    message: str
    commit: str | None = None
    span: Span | None = None

    def __post_init__(self) -> None:
        if not (
            isinstance(self.message, str) and isinstance(self.commit, str | None) and isinstance(self.span, Span | None)
        ):
            raise TypeError("Evidence takes a message, a commit's id and a Span")
