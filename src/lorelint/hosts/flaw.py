"""Something in a file that a host does not take as its author meant."""

from dataclasses import dataclass
from enum import Enum, auto

from lorelint.text.source import Span


class Harm(Enum):
    VOIDS = auto()
    """The host ignores the whole file."""
    BREAKS = auto()
    """The host drops or misreads a part."""
    LIKELY = auto()
    """The same, if the author meant what it seems, or if the documentation is right."""
    SLIGHT = auto()
    """It works, though less well or not everywhere."""


@dataclass(frozen=True)
class Flaw:
    span: Span
    harm: Harm
    cause: str
    effect: str
    """What the host does, as a clause."""
    remedy: str
