"""What one directive says, as plain data."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple


class Force(IntEnum):
    IMPLIED = 1
    """Shown by a command, and never said."""
    PLAIN = 2
    ABSOLUTE = 3
    """Said to allow no exception."""


class Statement(NamedTuple):
    """`start:end` is the sentence or command, and statements with one `block` are said in one breath.

    An action or a switch has the value "". A version's value is a range, such as "18..18" or "3.10..".
    `scope` holds the words that narrow it, and `condition` those that say when it holds.
    """

    subject: str
    value: str
    positive: bool
    scope: tuple[str, ...]
    condition: tuple[str, ...]
    force: Force
    start: int
    end: int
    block: int

    @classmethod
    def revive(cls, row: Sequence[Any]) -> "Statement":
        """From a statement that has been through JSON."""
        subject, value, positive, scope, condition, force, start, end, block = row
        return cls(subject, value, positive, tuple(scope), tuple(condition), Force(force), start, end, block)
