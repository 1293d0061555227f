"""What one directive says, as plain data."""

from enum import IntEnum
from typing import NamedTuple

from lorelint.analysis.directives.words import Role
from lorelint.repo.facts.ranges import Range


class Force(IntEnum):
    SHOWN = 1  # by a command, and never said
    IN_PASSING = 2
    PLAIN = 3
    ABSOLUTE = 4  # said to allow no exception


class Statement(NamedTuple):
    """`start:end` is the sentence or command; `unit` is where its paragraph, table row or code block starts.

    A `subject` that the catalogue lacks is an action, and has no value. `scope` holds the words that narrow it,
    and `titles` the unknown words of the headings above it, which may do so too.
    """

    start: int
    end: int
    unit: int
    subject: str = ""
    value: str = ""
    versions: Range | None = None
    positive: bool = True
    force: Force = Force.PLAIN
    scope: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()
    condition: tuple[tuple[Role, str], ...] = ()

    @property
    def stance(self) -> tuple[str, Range | None, bool]:
        return self.value, self.versions, self.positive
