"""What history says about a path that is gone."""

from dataclasses import dataclass

from lorelint.text.evidence import Evidence


@dataclass(frozen=True)
class Loss:
    evidence: tuple[Evidence, ...]
    moved_to: str | None = None
    """Where git says that the file is now, through every rename."""
